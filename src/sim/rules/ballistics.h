/* What changes a shot's course and speed. Nothing does before its first move. */
#ifndef SIM_RULES_BALLISTICS_H
#define SIM_RULES_BALLISTICS_H

#include "sim/world.h"

/* Adds the wind to each shot's velocity, and takes off the drag. */
void shots_bend(const World *world, Pool *shots);

/* Fills `want` for the shots that home; the others keep what is there. */
void shots_home(World *world, Batch *batch);

#endif
