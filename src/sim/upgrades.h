/* Upgrades. Between two waves each player is offered up to three, and chooses one by flying through
 * its gate. The next wave waits until the choice is made.
 *
 * Taking an upgrade adds its perks to Player.perks. A perk is a number that another rule reads, so
 * search for "perks." and "perks->" to find where each one takes effect. */
#ifndef SIM_UPGRADES_H
#define SIM_UPGRADES_H

#include "sim/world.h"

/* Gives a player the upgrades that are marked `owned`, at the start of the game. */
void upgrades_begin(World *world, Player *player);

/* Offers each player some upgrades that the player does not yet have. Returns false if there are
 * none left to offer. */
bool choices_open(World *world);

/* Whether any player has been offered upgrades and has not yet chosen. */
bool choices_are_open(const World *world);

/* Gives each choosing player the upgrade whose gate the ship crossed in this tick. A player who has
 * not chosen after CHOICE_TICKS gets the first upgrade on offer. */
void choices_resolve(World *world);

/* Whether a player's gates have been visible for long enough to be flown through. */
bool choice_is_ready(const Player *player);

#endif
