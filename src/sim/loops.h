/* The wake and its loops. The wake is the path that a ship has just flown. When the ship comes back
 * to its own wake it closes a loop, which damages every chaser inside it. The wakes of two partners
 * can also close a shared loop between them. This module also has the perks that build on the wake
 * and the loop. The geometry is in collide/geometry.h and collide/shared_loop.h. */
#ifndef SIM_LOOPS_H
#define SIM_LOOPS_H

#include "sim/collide/shared_loop.h"
#include "sim/world.h"

/* How long the `well` perk pulls chasers toward a loop's middle, and from how many pixels away. */
enum {
    WELL_TICKS = 3 * TICKS_PER_SECOND,
    WELL_RADIUS = 280
};

/* Returns the greatest length of a player's wake, in ticks. It is 0 if the ship has no wake, or
 * has lost it by circling for longer than its `stale-turn`. */
int wake_length(const World *world, const Player *player);

/* Returns the query to pass to loop_find to learn whether moving a ship to `to` closes a loop. */
LoopQuery wake_loop_query(const World *world, const Player *player, sa_vec2 to);

/* Whether a player can close a shared loop on another's wake. */
bool players_share_loops(const World *world, const Player *player, const Player *other);

/* Returns the query to pass to shared_loop_find to learn whether a player's ship, where it is now,
 * closes a loop with a partner's wake. It points into the two wakes. */
SharedLoopQuery shared_loop_query(const World *world, const Player *player, const Player *partner);

/* Returns the damage that a player's loop deals. `partner` is NULL unless the loop is shared. */
int loop_damage_of(const World *world, const Player *player, const Player *partner);

/* Returns the least area of a wide loop, which is half that of a circle of the arena's `loop-size`.
 * Only a wide loop meets a wave's goal or damages an armoured chaser, so that holding a turn does
 * neither. */
static inline float wide_loop_area(const Arena *arena)
{
    return SA_PI * arena->loop_size * arena->loop_size / 2;
}

/* Extends each wake with its ship's move in this tick. If the move closes a loop, the chasers
 * inside are damaged and the wake starts again from the ship. Shared loops close after that. */
void wakes_advance(World *world);

/* Damages every chaser that is inside a player's latest loop, and returns how many died. The caller
 * must remove the dead. `partner` is NULL unless this is the first strike of a shared loop. */
int loop_strike(World *world, Player *player, Player *partner);

/* Applies the `burn` perk: deals 1 damage to the first unshielded chaser that touches the wake. The
 * perk's value is the number of times that this can happen in a second. */
void wake_burn(World *world, Player *player);

/* Applies the `well` perk, by adding a pull toward the latest loop to the steps of a batch. */
void well_pull(const World *world, const Player *player, Batch *batch);

#endif
