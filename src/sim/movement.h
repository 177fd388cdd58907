/* Moving bodies by their steps, within the bounds of the arena. The bounds are the walls and any
 * border that stops or bounces the body. Ships, chasers, allies and shots choose their steps in
 * different ways, and then all use these functions. */
#ifndef SIM_MOVEMENT_H
#define SIM_MOVEMENT_H

#include "sim/world.h"

/* Moves each body of a batch by its step, as far as the walls allow, and applies its edge rule. */
void batch_move(const World *world, Batch *batch);

/* Corrects the position of one body that has just been moved without regard to walls or borders.
 * Returns the result of edges_apply. */
float body_meet_bounds(const World *world, Pool *pool, int index);

/* Whether a body ran into a wall, or a border that stops or bounces it, in this tick. */
bool body_met_bounds(const Pool *pool, int index);

/* Picks the bodies of a batch for which body_met_bounds is true. */
void batch_pick_met_bounds(const World *world, Batch *batch);

/* Returns a body's real velocity in this tick, in pixels per tick. If the border stopped the body,
 * this is less than its step. It is zero for no body. */
sa_vec2 velocity_of(Body body);

#endif
