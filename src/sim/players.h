/* The steps of a tick that concern one player's ship: moving, firing, collecting pickups, and being
 * hurt by the chasers that it touches. world_tick calls them for each player. The Player struct is
 * defined in state.h, and the functions that only read a Player are in world.h. */
#ifndef SIM_PLAYERS_H
#define SIM_PLAYERS_H

#include "sim/world.h"

/* Turns and moves a ship according to its `control`, within the walls and its edge rule. */
void player_move(World *world, Player *player, Actions actions);

/* Fires the ship's weapon if it has reloaded and fire is held. A weapon with `charge` fires when
 * fire is released instead. It also reports the ship's firing, turning, braking and bumping to the
 * arena's [rule] sections. */
void player_fire(World *world, Player *player, Actions actions);

/* Collects the pickups that a ship touched in this tick. */
void pickups_resolve(World *world, Player *player);

/* Hurts a player whose ship touched a harmful chaser or a wire in this tick. The first chaser that
 * touched is removed, unless it is a boss. While `ram` is active, the chasers are damaged
 * instead. */
void touches_resolve(World *world, Player *player);

/* If the player lost a life in this tick, removes the chasers within the ship's `blast` distance,
 * except for bosses. Call it after everything that can cost a life. */
void blast_resolve(World *world, const Player *player);

/* Makes a Player as it is at the start of a game. `body` is its ship's index in their pool. */
void player_begin(const Arena *arena, Player *player, int body);

/* Adds lives, up to the ship's `most-lives`. A player who has no lives left gets none. */
void player_give_lives(World *world, Player *player, int lives);

#endif
