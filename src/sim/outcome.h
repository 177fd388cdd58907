/* The last phase of a tick: whether the game is won or lost. */
#ifndef SIM_RULES_OUTCOME_H
#define SIM_RULES_OUTCOME_H

#include "sim/world.h"

/* A game that is both won and lost in one tick is lost. */
void outcome_decide(World *world);

/* Whether the arena has a time limit, and this is its tick. */
bool time_is_up(const World *world);

#endif
