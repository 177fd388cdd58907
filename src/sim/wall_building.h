/* Builds the walls that an arena's [wall] sections describe. Their positions can be random, and are
 * then chosen from the game's seed. A wall that belongs to an act stands only during that act's
 * waves, and is placed anew for each of them. */
#ifndef SIM_WALL_BUILDING_H
#define SIM_WALL_BUILDING_H

#include "sim/world.h"

/* Builds the permanent walls, at the start of a game. These are the walls that have no `act` key,
 * and so do not come and go with the waves. */
void walls_begin(World *world);

/* Removes the walls of the previous act and builds those of `act`, which may be NO_KIND. Any body
 * that is then inside a wall is moved out. */
void walls_change_act(World *world, int act);

#endif
