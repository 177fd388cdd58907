/* Resets the arena and the ships, so that a round of versus or a case of a challenge does not
 * depend on the one before it. */
#ifndef SIM_FRESH_START_H
#define SIM_FRESH_START_H

#include "sim/world.h"

/* Removes every body but the ships, the waiting effects, the act's walls and this tick's events. */
void world_clear_arena(World *world);

/* Gives a ship its first lives and weapon again. Its totals, upgrades and counters stay. */
void player_refit(World *world, Player *player);

#endif
