/* Flying a ship: try a few dozen simple manoeuvres in a forecast, and take the best. */
#ifndef PILOT_FLIGHT_H
#define PILOT_FLIGHT_H

#include "pilot/pilot.h"

/* Given the actions that are already on their way, chooses those that follow. */
void flight_plan(const World *world, bool break_away, const Actions pending[REACTION_TICKS],
                 Actions plan[TICKS_PER_PLAN]);

#endif
