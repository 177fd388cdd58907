/* What a hit does. A body that dies keeps its place in its pool until the phase that killed it
 * calls pool_remove_dead. */
#ifndef SIM_RULES_DAMAGE_H
#define SIM_RULES_DAMAGE_H

#include "sim/world.h"

/* A life is lost, with the multiplier and any borrowed weapon, and the time of grace begins. */
void player_hurt(World *world, Player *player, HarmType harm, const Kind *by);

/* Takes health, or a life from the player. A kill is from behind if the body flew the shot's way.
 */
void body_damage(World *world, Body body, Body shot);

/* The same for a chaser, where no shot is involved. Returns whether it has died. */
bool body_wound(World *world, Player *player, Body body, int damage, EventType bonus);

/* The same for a loop or a wreck, which `recovery` holds off. */
bool body_strike(World *world, Player *player, Body body, int damage, EventType bonus);

/* Kills it: it scores, and leaves its `split` and its `drop`. `bonus` is as for score_kill. */
void body_die(World *world, Player *player, Body body, EventType bonus);

/* Takes it away with no score and nothing left behind. `how` is the event that tells of it. */
void body_remove(World *world, Body body, EventType how);

#endif
