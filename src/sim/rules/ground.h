/* Puts the arena's walls in their places, which may be drawn by the seed. */
#ifndef SIM_RULES_GROUND_H
#define SIM_RULES_GROUND_H

#include "sim/world.h"

void ground_build(World *world);

#endif
