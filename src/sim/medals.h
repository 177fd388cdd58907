/* What a game of a trial is worth. A time counts only if the game was won; a score counts however
 * it ended. Whether the run was ranked is for the caller to ask. */
#ifndef SIM_MEDALS_H
#define SIM_MEDALS_H

#include "sim/world.h"

/* MEDAL_NONE while it is being played, and in an arena that is no trial. */
Medal medal_earned(const World *world);

/* The best medal that a time in ticks, or a score, is good for. */
Medal medal_for(const Arena *arena, int64_t result);

/* The least of the arena's medals that is better than this one, or MEDAL_NONE. */
Medal medal_after(const Arena *arena, Medal medal);

#endif
