/* Looks an arena over for what its author cannot have meant. It is shown each version of the file:
 * as written, at each difficulty, and as it will be played. */
#ifndef ARENA_LINT_H
#define ARENA_LINT_H

#include "arena/draft.h"

/* Starts as all zeros. */
typedef struct {
    Warnings warnings;
    /* For each key of each section: whether it has an effect in any version, and where it was given
     * in one in which it has none. */
    bool has_effect[MAX_SECTIONS + 2][MAX_KEYS];
    Origin unused_at[MAX_SECTIONS + 2][MAX_KEYS];
} Lint;

/* The draft must be settled. */
void lint_note_keys(Lint *lint, Draft *draft);
void lint_report_unused_keys(Lint *lint, const Draft *draft);
void lint_game(Warnings *warnings, const Draft *draft); /* how the game goes, and ends */

#endif
