/* Steering the chasers, allies and pickups. This is the central idea of the game: a body takes the
 * bearing of its target, turns toward it along the shorter arc at a limited rate, and moves by the
 * sine and cosine of its heading.
 *
 * A behaviour only chooses the heading that a body wants, and all behaviours share the turning and
 * the moving. To follow one tick of steering, read steer() in steering.c. To add a behaviour, add
 * it to Behavior and to the arena's `behavior` key, write a kernel that fills Batch.want (see
 * kernels.h), and call it from pick_headings. */
#ifndef SIM_STEERING_H
#define SIM_STEERING_H

#include "sim/world.h"

/* How far to the side of the ship a `shy` hunter aims when it is in front of it, in pixels. */
#define SHY_CLEARANCE 170.0f

/* Turns and moves every chaser, ally and moving pickup. While the AI is off, only allies move. */
void units_steer(World *world);

/* Returns the heading to turn toward in order to imitate a steering bug. `want` is the correct
 * heading, `turn` is the body's turn rate, and `mistake` must not be MISTAKE_NONE. */
float mistaken_want(Mistake mistake, float heading, float want, float turn);

#endif
