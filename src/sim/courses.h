/* The lines of a course, which the ship's centre must cross in order. */
#ifndef SIM_RULES_CHECKPOINTS_H
#define SIM_RULES_CHECKPOINTS_H

#include "sim/world.h"

/* Follows the ship's path through this tick, and passes each checkpoint that it crosses in its
 * turn, in either direction. To arrive on a line is to cross it; to leave it is not. */
void checkpoints_settle(World *world, Player *player);

/* The one to cross now, or NULL. */
const Checkpoint *checkpoint_next(const World *world, const Player *player);

static inline Segment checkpoint_line(const Checkpoint *checkpoint)
{
    return (Segment){{checkpoint->x, checkpoint->y}, {checkpoint->x2, checkpoint->y2}};
}

#endif
