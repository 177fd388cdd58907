/* The steps of a tick that concern the players' ships: moving, firing, collecting pickups, and
 * being hurt by the chasers that they touch. The Player struct is defined in state.h, and the
 * functions that only read a Player are in world.h. */
#ifndef SIM_PLAYERS_H
#define SIM_PLAYERS_H

#include "sim/ship_control.h"
#include "sim/world.h"

/* Turns and moves a ship according to its `control`, within the walls and its edge rule. */
void player_move(World *world, Player *player, Actions actions);

/* Turns a ship as player_move would, but leaves it where it is. */
void player_turn_on_the_spot(World *world, Player *player, Actions actions);

/* Makes the move that a ShipControl has worked out, and then corrects it for walls and borders. */
void ship_move(const World *world, Body ship, const ShipControl *control);

/* Fires the ship's weapon if it has reloaded and fire is held. A weapon with `charge` fires when
 * fire is released instead. It also reports the ship's firing, turning, braking and bumping to the
 * arena's [rule] sections. */
void player_fire(World *world, Player *player, Actions actions);

/* Collects the pickups that the ships touched in this tick. Two ships that touch one both get it.
 */
void pickups_resolve(World *world);

/* Hurts each player whose ship touched a harmful chaser or a wire in this tick. The first chaser
 * that touched is removed, unless it is a boss. While `ram` is active, the chasers are damaged
 * instead. */
void touches_resolve(World *world);

/* Removes the chasers within a ship's `blast` distance, except for bosses. */
void ship_blast(World *world, const Player *player);

/* Makes a Player as it is at the start of a game. `body` is its ship's index in their pool. */
void player_begin(const Arena *arena, Player *player, int body);

/* Adds lives to a player's side, up to the ship's `most-lives`. A side with none left gets none. */
void player_give_lives(World *world, Player *player, int lives);

/* Calls player_give_lives once for each side. */
void sides_give_lives(World *world, int lives);

#endif
