/* Whom each body hunts. A chaser takes the nearest of the player and the allies; an ally or a
 * homing shot of the player's, the nearest chaser; a link of a tail, the link before it. */
#ifndef SIM_RULES_TARGETS_H
#define SIM_RULES_TARGETS_H

#include "sim/world.h"

/* How many bodies a tick may look at to find targets: about a third of a second's work. It is a
 * count and not a time, so every machine agrees. */
enum {
    MAX_LOOKS = 300000000
};

/* The pool is NULL if there is nobody to hunt. */
Body target_of(const World *world, const Pool *pool, int index);

/* The same for the rules, which pay for it. Once the tick's looks are spent, a chaser takes the
 * player, and an ally or a shot has no target. */
Body target_seek(World *world, const Pool *pool, int index);

/* The link before this one in its tail, if that is alive. It is paid for in the same way. */
Body leader_seek(World *world, const Pool *pool, int index);

/* In pixels, the short way across a seam; zero if there is no target. */
sa_vec2 offset_to(const World *world, const Pool *pool, int index, Body target);

/* The pixels that a body really covered in this tick: against a wall, less than its step. */
sa_vec2 velocity_of(Body body);

/* The first step of steering a batch. It fills `dx` and `dy` with the way to each target, `keep`
 * with that target's radius (STAY_PUT if there is none) and, for `intercept`, `vx` and `vy` with
 * its velocity. A link is `picked` if its target is its leader. */
void targets_locate(World *world, Batch *batch);

#endif
