/* `warning`: a chaser's place is shown for some ticks before it appears there. */
#ifndef SIM_RULES_SPAWN_WARNINGS_H
#define SIM_RULES_SPAWN_WARNINGS_H

#include "sim/world.h"

/* Keeps a slot of the pool for it meanwhile. Returns false if MAX_SPAWN_WARNINGS are showing. */
bool spawn_warnings_add(World *world, Pool *pool, sa_vec2 at, float heading, int ticks);

/* Counts them down by a tick, and brings the bodies that are due. */
void spawn_warnings_advance(World *world);

#endif
