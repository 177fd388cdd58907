/* Finds things in an arena that are allowed but cannot be what its author meant, such as a key that
 * does nothing or a goal that can never be met. Each becomes a warning.
 *
 * The reader passes in every variant of the file: each difficulty, each hull, and the one that will
 * be played. Every draft must have been through draft_resolve. */
#ifndef ARENA_LINT_H
#define ARENA_LINT_H

#include "arena/draft.h"

/* What has been found so far. Initialise it to zero. */
typedef struct {
    Warnings warnings;
    /* For each section and key: whether the key has an effect in at least one variant. */
    bool has_effect[MAX_SECTIONS + 2][MAX_KEYS];
    /* For each section and key: where it was given, if it has no effect in some variant. */
    Origin unused_at[MAX_SECTIONS + 2][MAX_KEYS];
} Lint;

/* Records which of the given keys have an effect in this variant of the file. */
void lint_note_keys(Lint *lint, Draft *draft);

/* Warns of each key that has no effect in any variant. Call it after the last lint_note_keys. */
void lint_report_unused_keys(Lint *lint, const Draft *draft);

/* Warns of waves that never end, goals that cannot be met, and spawns that go wrong. */
void lint_game(Warnings *warnings, const Draft *draft);

#endif
