/* Spawning: how new bodies enter the arena.
 *
 * Code that knows where a body belongs calls spawn_at. Any other code calls spawns_queue, and
 * spawns_arrive then chooses a safe position as soon as the pool has room. If the kind has a
 * `warning`, the position is marked for that many ticks before the body appears. */
#ifndef SIM_SPAWNS_H
#define SIM_SPAWNS_H

#include "sim/world.h"

/* Whether a pool has room for another body. Ids are never reused, so after about four billion
 * bodies every pool counts as full. */
bool spawn_has_room(const World *world, const Pool *pool);

/* Adds a body to a pool that has room, and returns its index. Its speed, turn rate and radius are
 * chosen at random from its kind's ranges, and the links of its `tail` are added with it. If it
 * overlaps a wall, it is moved out, but never through another wall. */
int spawn_at(World *world, Pool *pool, sa_vec2 at, float heading);

/* Like spawn_at, with the numbers of `kind`, which is the pool's kind as upgrades have changed it.
 */
int spawn_as(World *world, Pool *pool, const Kind *kind, sa_vec2 at, float heading);

/* Spawns a body at a position, after its kind's `warning`, with a heading from its kind's range.
 * If a wall lies between `source` and that position, the body appears at `source` instead. An ally,
 * or in versus a chaser, belongs to `owner`. Returns false if there is no room for it. */
bool spawns_place(World *world, Pool *pool, sa_vec2 source, sa_vec2 at, PlayerSet owner);

/* Puts a living body at a position, or as near to it as the walls and the border allow. */
void spawns_move(World *world, Body body, sa_vec2 to);

/* Like spawns_move, and also turns the body to the pose's heading. */
void spawns_pose(World *world, Body body, sa_pose pose);

/* Puts a living body where a new one of its kind would enter, with that one's heading and speed. */
void spawns_return(World *world, Body body);

/* Returns a random point in a disc. Every part of its area is equally likely. */
sa_vec2 random_in_disc(Random *random, sa_vec2 centre, float radius);

/* Asks for `count` more bodies in a pool. spawns_arrive adds them when there is room. */
void spawns_queue(Pool *pool, int count);

/* Returns where the ship with this index starts, given the start that a single ship would have. */
sa_pose formation_place(const Arena *arena, sa_pose start, int ship);

/* Spawns the ships, in their `formation`. */
void spawns_add_ships(World *world);

/* Spawns the `count` bodies that each kind but the ship's has when the game starts. */
void spawns_begin(World *world);

/* Advances the spawn warnings, and spawns the queued bodies for which there is room. Nothing spawns
 * while the AI is off. */
void spawns_arrive(World *world);

/* Counts down the timer of each body that has `launch`. When it runs out, the body sends out new
 * bodies, evenly spaced around it. */
void spawns_launch(World *world);

/* Spawns the bodies that a dying body splits into. Any that do not fit in their pool are queued. */
void spawns_split(World *world, const Squads *squads, sa_vec2 at);

/* May spawn a pickup where a body has died, according to its `drop` and `drop-chance`. */
void spawns_drop(World *world, Body from);

#endif
