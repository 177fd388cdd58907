/* What the ship runs into. There is only one ship, so it needs no grid. */
#ifndef SIM_COLLIDE_SHIP_HITS_H
#define SIM_COLLIDE_SHIP_HITS_H

#include "sim/world.h"

/* Adds the bodies of a pool that touch the ship at any moment of this tick, but for the spun. */
void ship_hits_find(const World *world, const Player *player, Pool *pool, Hits *hits);

#endif
