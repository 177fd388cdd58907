/* Says what the current wave asks of the player, in words and numbers for the screen. */
#ifndef VIEW_SCENE_OBJECTIVE_H
#define VIEW_SCENE_OBJECTIVE_H

#include "sim/world.h"

enum {
    NO_CLOCK = -1,
    COUNTED_SECONDS = 5 /* The last seconds of a clock are counted down inside the arena. */
};

typedef struct {
    char words[2 * TEXT_SIZE]; /* What to do, such as "Fly through 10 gates". It may be empty. */
    /* The progress, such as "3/10", and the same when the goal is met. Both are empty if no
     * progress is counted. */
    char count[NAME_SIZE], full_count[NAME_SIZE];
    float share;     /* The progress, from 0 to 1. */
    bool half_earns; /* Half of the goal earns an upgrade, even if the wave is missed. */
    bool is_lost;    /* The goal can no longer be met. */
    int ticks_left;  /* The ticks until the wave is missed, or NO_CLOCK. */
} Objective;

/* Whether some wave has a `goal`, or some boss of an arena with waves has armour. In any other
 * arena, no Objective has words. */
bool arena_has_objectives(const Arena *arena);

/* Returns the objective of the wave that is being played. Between waves, it has no words. */
Objective objective_of(const World *world);

/* Whether the wave's goal or a living chaser's armour calls for a wide loop. */
bool objective_needs_wide_loop(const World *world);

#endif
