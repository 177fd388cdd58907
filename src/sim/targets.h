/* Choosing what each body steers and aims at. A chaser or an enemy shot targets the ship or the
 * nearest ally, whichever is nearer. An ally or a player's shot targets the nearest chaser, and a
 * pickup targets the ship. Those are the usual targets. A body whose `target` key names a kind
 * takes the nearest body of that kind instead, while there is one. A link of a tail follows the
 * body in front of it, which is called its leader. Where there are several ships, "the ship" is the
 * one that player_hunted_by chooses. */
#ifndef SIM_TARGETS_H
#define SIM_TARGETS_H

#include "sim/world.h"

/* The number of bodies that one tick may examine while searching for targets, which takes about a
 * third of a second. It keeps thousands of allies among thousands of chasers from freezing the
 * game. The limit is a count and not a time, so that every machine gets the same result. */
enum {
    TARGET_SEARCH_BUDGET = 300000000
};

/* Returns a body's target, or no body if it has none. It does not use the search budget, so it is
 * for code that only reads the World. During a tick, call target_seek. */
Body target_of(const World *world, const Pool *pool, int index);

/* Returns a body's target, and takes the cost from this tick's search budget. Once the budget has
 * run out, an enemy targets the ship, and an ally or a player's shot has no target. */
Body target_seek(World *world, const Pool *pool, int index);

/* Like target_seek, but returns the body to fire at. If the `target` key names a friend or a
 * pickup, this returns the usual target instead, because a body fires only at enemies. */
Body target_seek_to_fire(World *world, const Pool *pool, int index);

/* Whether a pool's `target` key names a kind other than the ship, and there is such a body to
 * target. */
bool targets_other_than_ship(const World *world, const Pool *pool);

/* Whether targets_locate makes a separate search for each body of a pool. That uses the search
 * budget, so the pool must be steered on one thread. */
bool targets_are_sought_singly(const World *world, const Pool *pool);

/* Returns the leader of a link of a tail, and takes the cost from the search budget. It returns no
 * body if the leader is dead or the budget has run out. */
Body leader_seek(World *world, const Pool *pool, int index);

/* Returns the vector from a body to a target, across the seam if the body wraps and that is
 * shorter. It is zero if there is no target. */
sa_vec2 offset_to(const World *world, const Pool *pool, int index, Body target);

/* Finds the target of each body in a batch, which is the first step of steering. It fills:
 * - `dx` and `dy` with the vector to the target;
 * - `vx` and `vy` with the target's velocity, if the behaviour or a brain needs it;
 * - `stop_distance` with the target's radius, or STAY_PUT if there is no target;
 * - `picked`, for the links of a tail, with whether the target is the link's leader. */
void targets_locate(World *world, Batch *batch);

/* If the World's Probe is watching a body of this batch, records that body's target and the heading
 * that it wants. Call it before the batch is turned. */
void probe_record(const World *world, const Batch *batch);

#endif
