/* Shots: swept along their paths, and spent on the first body that they touch. */
#ifndef SIM_RULES_SHOTS_H
#define SIM_RULES_SHOTS_H

#include "sim/world.h"

/* Moves every shot and settles its hits, the oldest shot first. Call it after all else has moved.
 */
void shots_fly(World *world);

#endif
