/* The player's part of a tick: the ship moves, and then it fires. */
#ifndef SIM_RULES_PLAYER_H
#define SIM_RULES_PLAYER_H

#include "sim/world.h"

/* Turns and moves the ship as its `control` says, and applies its edge rule. */
void player_move(World *world, Player *player, Actions actions);

/* Fires if the trigger is held, or a charge is let go, and the weapon has reloaded. */
void player_fire(World *world, Player *player, Actions actions);

/* None comes to a player who has just lost the last one. */
void player_give_lives(World *world, Player *player, int lives);

#endif
