/* Shots in flight. In each tick a shot may curve, home on a target, or be changed by wind and drag,
 * and then it moves. Its whole path is tested against the paths of the other team's bodies, so even
 * a very fast shot cannot jump over one. weapons.h creates the shots. */
#ifndef SIM_SHOTS_H
#define SIM_SHOTS_H

#include "sim/world.h"

/* Moves every shot and applies its hits, the oldest shot first. Call it after everything else has
 * moved in the tick. */
void shots_fly(World *world);

#endif
