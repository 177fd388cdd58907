/* The pilot where there is nothing to fly: it aims a turret, or gives orders. */
#ifndef PILOT_POINTING_H
#define PILOT_POINTING_H

#include "pilot/pilot.h"

void pointing_aim(const World *world, const Actions pending[REACTION_TICKS],
                  Actions plan[TICKS_PER_PLAN]);
void pointing_order(const World *world, Actions plan[TICKS_PER_PLAN]);

#endif
