/* hash FILE TICKS: the hash of the pilot's game with seed 1. It needs no SDL, so it can be built
 * for another processor and compared with the game's own. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "arena/reader.h"
#include "pilot/pilot.h"
#include "sim/simulation.h"
#include "sim/snapshot.h"

int main(int argc, char **argv)
{
    Problem problem = {.message = "usage: hash FILE TICKS"};
    Arena *arena = argc == 3 ? arena_load(argv[1], (Overrides){0}, &problem) : NULL;
    World *world = arena ? world_create(arena, 1) : NULL;
    if (!world) {
        fprintf(stderr, "%s\n", arena ? "not enough memory" : problem.message);
        free(arena);
        return 1;
    }
    Pilot pilot = {0};
    for (long ticks = strtol(argv[2], NULL, 10); ticks > 0; ticks--)
        world_tick(world, pilot_act(&pilot, world));
    printf("hash=%016" PRIx64 "\n", world_hash(world));
    world_destroy(world);
    free(arena);
    return 0;
}
