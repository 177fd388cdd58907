/* Measures how far a ship still has to fly on a course of checkpoints, so that the pilot can
 * compare plans. Begin a Lap from the World, and then give lap_follow each place that a plan flies
 * through. */
#ifndef PILOT_COURSE_PROGRESS_H
#define PILOT_COURSE_PROGRESS_H

#include "sim/world.h"

typedef struct {
    int passed; /* How many checkpoints the ship has crossed. */
    sa_vec2 at; /* Where the ship is. */
    float
        credit; /* The reward, in pixels, for the checkpoints that were crossed since lap_begin. */
} Lap;

/* Whether the arena is won by flying a course, and a checkpoint is still to be crossed. */
bool course_is_ahead(const World *world, const Player *player);

Lap lap_begin(const World *world, const Player *player);

/* Moves the ship a short way, to `to`. Returns the pixels to the next checkpoint, less the credit
 * for those already crossed, so a lower result is better. A crossing counts only if it is well
 * clear of the checkpoint's ends, because the pilot's model is not exact. */
float lap_follow(Lap *lap, const Arena *arena, sa_vec2 to);

#endif
