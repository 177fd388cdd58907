/* Waves come in the file's order. Each only queues bodies; spawns.h brings them. */
#ifndef SIM_RULES_WAVES_H
#define SIM_RULES_WAVES_H

#include "sim/world.h"

void waves_begin(World *world);

/* Queues this tick's share of the wave, and begins the next when this one is cleared or out of
 * time. Waves wait while the AI is off. */
void waves_advance(World *world);

#endif
