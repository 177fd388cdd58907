/* The props of a wave's goal, which are the things that it puts into the arena: the gates of
 * `goal = gates`, and the ally of `goal = escort`. goals.h counts the progress. */
#ifndef SIM_GOAL_PROPS_H
#define SIM_GOAL_PROPS_H

#include "sim/world.h"

/* Call these when a wave has begun and its walls stand, and when it ends. */
void goal_begin(World *world);
void goal_end(World *world);

/* If a ship has just flown through the gate of `goal = gates`, counts it and places the next. */
void goal_gate_resolve(World *world, Player *player);

/* Whether a wall would stand on the route of the ally that the current wave escorts. */
bool goal_is_blocked_by(const World *world, Wall wall);

#endif
