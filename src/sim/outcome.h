/* How a game ends: whether it is won or lost, and which medal it earns. Only a trial has medals. A
 * trial is an arena with a fixed seed that is ranked by time or by score. */
#ifndef SIM_OUTCOME_H
#define SIM_OUTCOME_H

#include "sim/world.h"

/* Ends the game if it has been won or lost. This is the last step of a tick. A game that is both
 * won and lost in the same tick is lost. */
void outcome_decide(World *world);

/* Whether the arena has a time limit, and the game has reached it. */
bool time_is_up(const World *world);

/* Returns the medal that a finished trial has earned, and otherwise MEDAL_NONE. A time counts only
 * if the game was won, but a score counts however it ended. The caller must check that the run was
 * ranked. */
Medal medal_earned(const World *world);

/* Returns the best medal that a result earns. The result is a time in ticks or a score, depending
 * on how the arena is ranked. */
Medal medal_for(const Arena *arena, int64_t result);

/* Returns the next better medal that the arena offers, or MEDAL_NONE if there is none. */
Medal medal_after(const Arena *arena, Medal medal);

#endif
