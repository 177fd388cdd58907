/* What keeps a chaser from turning as its behaviour asks. */
#ifndef SIM_RULES_HANDLING_H
#define SIM_RULES_HANDLING_H

#include "sim/world.h"

#define SHY_BERTH 170.0f /* how far beside the ship a `shy` hunter aims, in pixels */

/* Changes `want` and `keep`. Call it just before the turn. */
void handling_apply(World *world, Batch *batch);

#endif
