/* How the pilot flies among a crowd that it can loop: it tries long curves on a `shoal`. */
#ifndef PILOT_HERDING_H
#define PILOT_HERDING_H

#include "pilot/pilot.h"

/* Whether the ship has a wake, and the arena has room for a crowd, and a border. */
bool herding_suits(const World *world);

void herding_plan(Pilot *pilot, const World *world, Actions plan[TICKS_PER_PLAN]);

#endif
