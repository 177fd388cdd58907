/* How the pilot flies where there are spin-outs, loops, walls or gates. It keeps one route, tries
 * some changes to it in a rehearsal, and flies the first step of the best. */
#ifndef PILOT_DOGFIGHT_H
#define PILOT_DOGFIGHT_H

#include "pilot/pilot.h"

bool dogfight_suits(const World *world);
void dogfight_plan(Pilot *pilot, const World *world, Actions plan[TICKS_PER_PLAN]);

#endif
