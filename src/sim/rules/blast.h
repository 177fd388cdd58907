/* The player's `blast`: the room that a lost life clears. */
#ifndef SIM_RULES_BLAST_H
#define SIM_RULES_BLAST_H

#include "sim/world.h"

/* Call it once a tick, after all that can cost a life. */
void blast_settle(World *world, const Player *player);

#endif
