/* `wake`: the path that the ship has just flown, and the loops that it closes. */
#ifndef SIM_RULES_WAKE_H
#define SIM_RULES_WAKE_H

#include "sim/world.h"

/* Adds this tick's step. If that closes a loop, it strikes all inside, and the wake is spent. */
void wake_advance(World *world);

/* What a step of the ship's, to this place, must do to close a loop. */
Closing wake_closing(const World *world, sa_vec2 to);

#endif
