/* The one idea of the game: take a bearing, turn along the shorter arc, move by sine and cosine.
 * A behaviour only picks the heading that a body wants; turning and moving are shared. */
#ifndef SIM_RULES_STEERING_H
#define SIM_RULES_STEERING_H

#include "sim/world.h"

/* Turns and moves every chaser and ally. While the AI is off, the chasers rest. */
void units_steer(World *world);

#endif
