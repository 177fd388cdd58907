/* Puts the arena's walls in their places, which may be drawn by the seed. */
#ifndef SIM_RULES_GROUND_H
#define SIM_RULES_GROUND_H

#include "sim/world.h"

/* Builds those that belong to no act, and so stand for the whole game. */
void ground_begin(World *world);

/* Takes down the walls of the last act, and builds those of this one, which may be NO_KIND. Any
 * body that is then inside a wall is moved out. */
void ground_change(World *world, int act);

#endif
