/* Upgrades. A player is offered up to three, and chooses one by flying through its gate. An offer
 * that comes between two waves holds up the next wave. An offer from a rule does not pause the
 * fight. With several ships, each player has an offer of their own, and takes it through the same
 * row of gates.
 *
 * An upgrade acts in three ways. It changes numbers and makes rules active, which is the player's
 * Loadout. It also adds its perks to Player.perks. A perk is a number for a force that acts in
 * every tick, so search for "perks." and "perks->" to find where each one takes effect. */
#ifndef SIM_UPGRADES_H
#define SIM_UPGRADES_H

#include "sim/world.h"

/* Gives a player each `owned` upgrade whose requirements are met, if it is not held already. */
void upgrades_take_owned(World *world, Player *player);

/* Opens a choice for each player who is owed one (see player_earn_offer) and has none open. */
void choices_open(World *world);

/* Whether any player has been offered upgrades and has not yet chosen. */
bool choices_are_open(const World *world);

/* Gives each choosing player the upgrade whose gate the ship crossed in this tick. A player who has
 * not chosen after CHOICE_TICKS gets gate_by_default. Any choice that is owed then opens. Choices
 * wait while the AI is off. */
void choices_advance(World *world);

/* If one of a player's gates ends the game, such as Sortie's Go home, returns the first that does
 * not. Otherwise it returns -1. */
int gate_that_goes_on(const World *world, const Player *player);

/* Whether any of a player's partners has no choice left to make. */
bool partner_has_chosen(const World *world, const Player *player);

/* Returns the gate that a player gets when the time to choose has run out. It is the first, unless
 * that would end a game that a partner has chosen to go on with. */
int gate_by_default(const World *world, const Player *player);

/* Returns the player whose offer the screen shows: world_player, or another player who is still
 * choosing once that one has chosen. */
const Player *shown_chooser(const World *world);

/* Whether a player's gates have been visible for long enough to be flown through. */
bool choice_is_ready(const Player *player);

#endif
