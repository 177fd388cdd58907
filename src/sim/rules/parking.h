/* Points for standing still where a hunter cannot reach: inside one of its turning circles. */
#ifndef SIM_RULES_PARKING_H
#define SIM_RULES_PARKING_H

#include "sim/world.h"

/* Pays the `park-score` of each chaser in whose circle the ship stands. */
void parking_settle(World *world, Player *player);

#endif
