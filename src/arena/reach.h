/* Warns of what an arena asks for but puts out of the player's reach: a loop that cannot be flown,
 * a checkpoint behind a wall, a time limit that is too short. It is a part of lint.h.
 *
 * These checks warn only of what is certain. They assume the best for the player, such as a ship
 * that has every upgrade, and they leave out walls that are placed at random. */
#ifndef ARENA_REACH_H
#define ARENA_REACH_H

#include "arena/draft.h"

/* Warns of a goal, a time limit or an unlock that the arena's numbers make impossible, and of an
 * ally that seems meant to be defended but cannot be damaged. */
void reach_check_rules(Warnings *warnings, const Draft *draft);

/* Checks that the ship can get to each checkpoint past the walls. It makes a map of the arena, so
 * it is too slow to call for every difficulty and hull. */
void reach_check_walls(Warnings *warnings, const Draft *draft);

#endif
