/* Damage and death: what happens when a ship, a chaser or an ally is hit, and what a dead body
 * leaves behind. In the functions that damage a body, `player` is the one who gets the points.
 *
 * A body that dies keeps its index. The caller must call pool_remove_dead or world_remove_dead when
 * it has finished looping over the bodies. */
#ifndef SIM_DAMAGE_H
#define SIM_DAMAGE_H

#include "sim/world.h"

/* Applies a hit to a player who is not in a grace period. A guard absorbs the hit. Otherwise the
 * player loses a life, the multiplier and any borrowed weapon. A grace period then begins. */
void player_hurt(World *world, Player *player, HarmType harm, const Kind *by);

/* Applies a shot's hit to a ship, a chaser or an ally. */
void body_hit_by_shot(World *world, Body body, Body shot);

/* Takes health from a chaser or an ally, and kills it if none is left. Returns whether it died.
 * `bonus` is passed to score_kill. */
bool body_damage(World *world, Player *player, Body body, int damage, EventType bonus);

/* Like body_damage, for the damage of a loop or a wreck. After one such hit, a body with `recovery`
 * is immune to further ones for that many ticks. */
bool body_strike(World *world, Player *player, Body body, int damage, EventType bonus);

/* Kills a body, scores it if it is a chaser, and spawns its `split` and its `drop`. `bonus` is
 * passed to score_kill. */
void body_die(World *world, Player *player, Body body, EventType bonus);

/* Removes a body without any score, split or drop, and reports it with an event of type `how`. A
 * kind with `respawn` still gets a replacement. */
void body_remove(World *world, Body body, EventType how);

/* Removes the bodies whose `stay` time has run out. The time is paused while the AI is off. */
void lifetimes_expire(World *world);

#endif
