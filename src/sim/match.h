/* Runs the rounds of a versus match. versus.h explains a match, and has the functions that read
 * one. Call these only if the arena is versus. */
#ifndef SIM_MATCH_H
#define SIM_MATCH_H

#include "sim/world.h"

/* Begins the first round. The ships must have been spawned, and no other body. */
void match_begin(World *world);

/* Plays one tick of a countdown, in which the ships can turn and nothing moves. */
void match_count_down(World *world, const TickActions *actions);

/* Puts out the ships that have no lives left, and ends the round or its pause when that is due.
 * Call it after everything that can hurt a ship, so that all the hits of one tick count alike. */
void match_advance(World *world);

/* Ends the round as a draw, if it is still being fought. */
void match_stop_round(World *world);

#endif
