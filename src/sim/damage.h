/* Damage and death: what happens when a ship, a chaser or an ally is hit, and what a dead body
 * leaves behind. In the functions that damage a body, `player` is the one who gets the points.
 *
 * A body that dies keeps its index. The caller must call pool_remove_dead or world_remove_dead when
 * it has finished looping over the bodies. */
#ifndef SIM_DAMAGE_H
#define SIM_DAMAGE_H

#include "sim/world.h"

/* How a body was damaged, which decides the bonus for a kill and the rules that fire. */
typedef struct {
    Cause cause;
    int with; /* The kind of the shot or body that did the damage, or NO_KIND. */
    bool from_behind;
    bool is_narrow; /* The damage is from a loop that is not wide: see wide_loop_area. */
    int factor;     /* For a shared loop, what it multiplies a `weak-damage` by. Otherwise 0. */
} Blow;

/* What hurt a ship. */
typedef struct {
    HarmType type;
    const Kind *kind;     /* The kind to blame, or NULL. */
    const Player *player; /* The player to blame, or NULL. */
} Harm;

/* Takes lives from a player's side, even if the ship is protected. It also resets the multiplier
 * and takes away any weapon from a pickup. A grace period then begins, in which the ship is safe.
 */
void player_lose_lives(World *world, Player *player, int lives, Harm harm);

/* Applies a hit to a player who is not in a grace period. A guard absorbs the hit. Otherwise the
 * player loses a life, or the ship is out (see beacons.h). */
void player_hurt(World *world, Player *player, Harm harm);

/* Applies a shot's hit to a ship, a chaser or an ally. */
void body_hit_by_shot(World *world, Body body, Body shot);

/* Takes health from a chaser or an ally, and kills it if none is left. Returns whether it died. A
 * chaser with `weak-to` takes only the damage that its armour lets through. */
bool body_damage(World *world, Player *player, Body body, int damage, Blow blow);

/* Like body_damage, for the damage of a loop, a wreck or a rule. After one such hit, a body with
 * `recovery` is immune to further ones for that many ticks. */
bool body_strike(World *world, Player *player, Body body, int damage, Blow blow);

/* Adds to the damage that damage_deal_pending will deal to a body. Damage that is added up first
 * counts as one strike, and does not depend on the order in which it was found. */
void damage_add_pending(Body body, int damage);

/* Strikes every body that has pending damage. If `player` is NULL, each kill goes to the owner of
 * the hunter that wrecked the body, or else to the player who is credited with the body. */
void damage_deal_pending(World *world, Player *player, Blow blow);

/* Kills a body, scores it if it is a chaser, and spawns its `split` and its `drop`. */
void body_die(World *world, Player *player, Body body, Blow blow);

/* Removes a body without any score, split or drop, and reports it with an event of type `how`. A
 * kind with `respawn` still gets a replacement. */
void body_remove(World *world, Body body, EventType how);

/* Removes a body as body_remove does, and tells the rules that it has vanished. */
void body_vanish(World *world, Player *player, Body body);

/* Removes all the bodies of a pool, and cancels those that are queued. The rules are not told. The
 * caller must drop any spawn warnings of the pool. */
void bodies_dismiss(World *world, Pool *pool);

/* Closes the armour of each chaser whose `recovery` has ended. */
void openings_close(World *world);

/* Removes the bodies whose `stay` time has run out. The time is paused while the AI is off. */
void lifetimes_expire(World *world);

#endif
