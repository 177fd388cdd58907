#include <stdlib.h>

#include "fuzz/support.h"
#include "text/textfile.h"

static const char ARENA[] = "[arena]\nmost-players = 4\n[player]\nweapon = gun\n[weapon "
                            "gun]\n[chaser blue]\ncount = 3\n[ally pal]\n";
static const char *const CONTROLS[] = {"player.control=rotate",   "player.control=cruise",
                                       "player.control=throttle", "player.control=four-way",
                                       "player.control=pointer",  "player.control=aim",
                                       "player.control=orders"};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Problem problem;
    Arena *arena = arena_parse(ARENA, "fuzz.ini",
                               (Overrides){NULL, &CONTROLS[size % COUNT_OF(CONTROLS)], 1,
                                           .players = 1 + (int)(size % MAX_PLAYERS)},
                               &problem);
    REQUIRE(arena);
    char *text = textfile_decode(data, size, "fuzz.txt", &problem);
    Script *script = text ? script_parse(text, "fuzz.txt", &problem) : NULL;
    if (script && script_fits(script, arena, &problem)) {
        fuzz_play(arena, script);
    } else {
        fuzz_refused(&problem);
        free(arena);
    }
    script_free(script);
    free(text);
    return 0;
}
