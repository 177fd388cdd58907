#include <stdlib.h>

#include "fuzz/support.h"
#include "run/catalog.h"
#include "text/textfile.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Problem problem;
    char *text = textfile_decode(data, size, "fuzz.ini", &problem);
    Arena *arena = text ? catalog_parse(text, "fuzz.ini", (Overrides){0}, &problem) : NULL;
    free(text);
    if (arena)
        fuzz_play(arena, NULL);
    else
        fuzz_refused(&problem);
    return 0;
}
