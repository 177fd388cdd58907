/* The one simulation. It knows nothing of SDL, files or clocks, and a tick allocates nothing.
 * The same arena, seed and actions always give the same World.
 *
 * world_tick calls the phases in sim/rules, in the order that docs/arenas.md gives. */
#ifndef SIM_SIMULATION_H
#define SIM_SIMULATION_H

#include "sim/world.h"

/* Returns NULL if there is not enough memory. The arena must outlive the World. */
World *world_create(const Arena *arena, uint64_t seed);
void world_destroy(World *world);

/* Does nothing but clear the events once the game has ended. */
void world_tick(World *world, Actions actions);

#endif
