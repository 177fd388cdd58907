/* Lines as a bot might answer them. */

#include "arena/reader.h"
#include "fuzz/support.h"
#include "run/bot.h"
#include "sim/simulation.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Arena *arena;
    Problem problem;
    arena = arena ? arena
                  : arena_parse("[player]\nwake = 9\n[wall w]\n[chaser blue]", "fuzz.ini",
                                (Overrides){0}, &problem);
    World *world = arena ? world_create(arena, 1) : NULL;
    REQUIRE(world);
    Lines lines = fuzz_lines(data, size);
    Buffer told = {0};
    for (int i = 0; i < lines.count; i++) {
        Actions actions;
        if (script_read_actions((char *)lines.list[i], arena, &actions, &problem))
            world_tick(world, actions);
        else
            fuzz_refused(&problem);
        briefing_of_tick(&told, world, world_player(world));
    }
    buffer_free(&told);
    world_destroy(world);
    return 0;
}
