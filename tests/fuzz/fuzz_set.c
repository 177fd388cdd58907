/* Each line is one --set, on an arena that has every type of section. */
#include "fuzz/support.h"

static const char ARENA[] =
    "[player]\nweapon = w\n[weapon w]\n[chaser c]\ncount = 5\ntouch = hurt\n"
    "[chaser d]\n[ally a]\ncount = 0\n[pickup p]\n[wave v]\nspawn = 2 d\n"
    "[difficulty hard]\nc.speed = 9\n";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Problem problem;
    Lines sets = fuzz_lines(data, size);
    Arena *arena =
        arena_parse(ARENA, "fuzz.ini", (Overrides){NULL, sets.list, sets.count}, &problem);
    if (arena)
        fuzz_play(arena, NULL);
    else
        fuzz_refused(&problem);
    return 0;
}
