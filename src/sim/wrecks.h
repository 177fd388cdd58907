/* Spin-outs, wrecks and crashes: the ways in which flying alone destroys chasers.
 *
 * When a hunter with the `spin-out` key narrowly misses a ship, it spins out. Players call this
 * dodge a break. For some ticks the spun hunter flies straight, has no shield, and cannot hurt the
 * ship. It damages the chasers that it runs into, and a wall destroys it unless it is a boss. Such
 * a collision is a wreck. Chasers with the `collide` key wreck each other without a spin-out. */
#ifndef SIM_WRECKS_H
#define SIM_WRECKS_H

#include "sim/world.h"

/* Applies this tick's wrecks. It finds all the collisions before it applies any damage, so two
 * spun hunters that meet damage each other, whichever comes first in its pool. */
void wrecks_resolve(World *world);

/* Kills each body with the `crash` key that ran into a wall or a solid border in this tick. */
void crashes_resolve(World *world);

/* Counts down every spin-out, and starts one for each hunter that missed a ship in this tick. */
void spin_outs_advance(World *world);

/* Spins out a hunter as the effect of a rule. Unlike a dodge, this does not raise the multiplier.
 * The hunter's kind must have `spin-out`. */
void spin_out_by_rule(World *world, Player *player, Body hunter);

#endif
