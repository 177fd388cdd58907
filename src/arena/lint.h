/* Looks an arena over for what its author cannot have meant. It is shown each version of the file:
 * as written, at each difficulty, and as it will be played. */
#ifndef ARENA_REVIEW_H
#define ARENA_REVIEW_H

#include "arena/draft.h"

/* Starts as all zeros. */
typedef struct {
    Warnings warnings;
    /* For each key of each section: whether it has an effect in any version, and where it was given
     * in one in which it has none. */
    bool has_effect[MAX_SECTIONS + 2][MAX_KEYS];
    Origin idle_at[MAX_SECTIONS + 2][MAX_KEYS];
} Review;

/* The draft must be settled. */
void review_keys(Review *review, Draft *draft);
void review_finish(Review *review, const Draft *draft);
void review_course(Warnings *warnings, const Draft *draft); /* how the game goes, and ends */

/* The part of that which is about time limits, checkpoints and medals. */
void review_trial(Warnings *warnings, const Draft *draft);

#endif
