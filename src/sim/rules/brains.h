/* Chasers whose turn is given from outside. */
#ifndef SIM_RULES_BRAINS_H
#define SIM_RULES_BRAINS_H

#include "sim/world.h"

static inline bool brains_are_at_work(const World *world, const Pool *pool)
{
    return pool->kind->role == ROLE_CHASER &&
           (world->questions.asked == pool || world->questions.steers.count > 0);
}

/* Puts the tick's steers in the place of what a batch wants, and notes each as a Question. It needs
 * dx, dy, vx and vy. A chaser that is spun is left alone. */
void brains_steer(World *world, Batch *batch);

#endif
