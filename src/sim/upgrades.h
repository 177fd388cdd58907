/* Between two waves the player takes an upgrade, by flying through one of three gates. */
#ifndef SIM_RULES_UPGRADES_H
#define SIM_RULES_UPGRADES_H

#include "sim/world.h"

/* Gives those that are `owned`. */
void upgrades_begin(World *world, Player *player);

/* Opens the gates, if any upgrade is left to be had. Returns whether it has. */
bool choices_open(World *world);

/* Whether any player has yet to choose. */
bool choices_are_open(const World *world);

/* Gives each player the upgrade whose gate the ship has crossed. */
void choices_settle(World *world);

/* Whether the gates can be flown through yet. */
bool choice_is_ready(const Player *player);

#endif
