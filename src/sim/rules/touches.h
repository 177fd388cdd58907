/* `touch = hurt`: chasers that run into the ship. */
#ifndef SIM_RULES_TOUCHES_H
#define SIM_RULES_TOUCHES_H

#include "sim/world.h"

/* The first that touched the ship in this tick costs a life, and is spent unless it is a boss. */
void touches_settle(World *world, Player *player);

#endif
