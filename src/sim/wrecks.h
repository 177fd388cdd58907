/* What chasers do to each other: the blows of a spun hunter, and `collide`. */
#ifndef SIM_RULES_WRECKS_H
#define SIM_RULES_WRECKS_H

#include "sim/world.h"

/* All the blows of a tick land together, so two hunters that meet wreck each other. */
void wrecks_settle(World *world);

#endif
