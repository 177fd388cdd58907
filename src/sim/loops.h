/* `wake`: the path that the ship has just flown, and the loops that it closes. */
#ifndef SIM_RULES_WAKE_H
#define SIM_RULES_WAKE_H

#include "sim/world.h"

/* Adds this tick's step. If that closes a loop, it strikes all inside, and the wake is spent. */
void wake_advance(World *world, Player *player);

/* What a step of the ship's, to this place, must do to close a loop. */
Closing wake_closing(const World *world, const Player *player, sa_vec2 to);

int wake_length(const World *world, const Player *player); /* in ticks */

/* The newest point of the wake that a body touches, or -1. */
int wake_point_touched(const World *world, const Player *player, const Pool *pool, int index);

/* Strikes all that is inside the last loop now, and returns how many died. */
int loop_strike(World *world, Player *player);

enum {
    WELL_TICKS = 3 * TICKS_PER_SECOND,
    WELL_RADIUS = 280
};

#endif
