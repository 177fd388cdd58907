/* Creating a World and advancing it. This is the entry point of the simulation: call world_create
 * once, then world_tick 60 times for each second of play, and read the result through world.h.
 *
 * The simulation uses no SDL, files or clocks, and a tick allocates no memory. The same arena, seed
 * and actions always give the same World, on every platform. */
#ifndef SIM_SIMULATION_H
#define SIM_SIMULATION_H

#include "sim/world.h"

/* Creates a game at tick 0, with Arena.players ships. Returns NULL if memory has run out. The arena
 * must outlive the World. */
World *world_create(const Arena *arena, uint64_t seed);
void world_destroy(World *world);

/* Advances the game by one tick, and replaces world->events with what happened in it. Once the game
 * has been won or lost, it only clears the events. */
void world_tick_all(World *world, const TickActions *actions);

/* Like world_tick_all, with actions for the first ship alone. */
static inline void world_tick(World *world, Actions actions)
{
    world_tick_all(world, &(TickActions){{actions}});
}

#endif
