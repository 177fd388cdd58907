/* Things that the player collects by touching them. */
#ifndef SIM_RULES_PICKUPS_H
#define SIM_RULES_PICKUPS_H

#include "sim/world.h"

/* Collects all that the ship touched in this tick, in the order of touching. */
void pickups_settle(World *world, Player *player);

/* A chaser that is dying may leave one, by its `drop` and `drop-chance`. */
void pickups_drop(World *world, Body from);

#endif
