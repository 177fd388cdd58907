/* Between two waves the player takes an upgrade, by flying through one of three gates. */
#ifndef SIM_RULES_UPGRADES_H
#define SIM_RULES_UPGRADES_H

#include "sim/world.h"

/* Gives those that are `owned`. */
void upgrades_begin(World *world);

/* Opens the gates, if any upgrade is left to be had. Returns whether it has. */
bool choice_open(World *world);

/* Returns true in the tick in which the player has chosen, or the game has for them. */
bool choice_settle(World *world);

/* Whether the gates can be flown through yet. */
bool choice_is_ready(const World *world);

#endif
