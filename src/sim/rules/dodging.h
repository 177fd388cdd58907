/* `dodge`: stepping out of a shot's way. */
#ifndef SIM_RULES_DODGING_H
#define SIM_RULES_DODGING_H

#include "sim/world.h"

/* A body in the line of an enemy shot wants a heading square to that line, and will not stop. */
void dodge_shots(const World *world, Batch *batch);

#endif
