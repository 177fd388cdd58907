/* Dangers that are not bodies: deadly wakes, deadly walls and the closing border of versus. */
#ifndef SIM_HAZARDS_H
#define SIM_HAZARDS_H

#include "sim/world.h"

/* Hurts each ship that met a hazard in this tick. Call it after the ships have moved, and before
 * their wakes are extended, so that closing a loop cannot take a deadly wake away first. */
void hazards_resolve(World *world);

#endif
