/* `spin-out`: a hunter that misses the ship closely flies straight for a while, with no shield and
 * no harm to the player. wrecks.h has what it does to the others. */
#ifndef SIM_RULES_SPIN_OUTS_H
#define SIM_RULES_SPIN_OUTS_H

#include "sim/world.h"

/* Counts each spin down by a tick, and begins one for each hunter that has just missed. */
void spin_outs_advance(World *world);

/* Spins out every hunter, but a boss, within reach of a place. */
void spin_outs_within(World *world, Player *player, sa_vec2 centre, float reach);

#endif
