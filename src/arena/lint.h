/* Finds things in an arena that are allowed but cannot be what its author meant, such as a key that
 * does nothing or a goal that can never be met. Each becomes a warning.
 *
 * The reader passes in every variant of the file: each difficulty, each hull, and the one that will
 * be played. Every draft must have been through draft_resolve. */
#ifndef ARENA_LINT_H
#define ARENA_LINT_H

#include "arena/draft.h"

enum {
    REASON_SIZE = 160
};

/* What the checks have found so far. A variant is the arena as it is at one difficulty or with one
 * hull, and the checks see each in turn. Initialise the struct to zero. */
typedef struct {
    Warnings warnings;
    /* For each section and key: whether the key has an effect in at least one variant. */
    bool has_effect[MAX_SECTIONS + 2][MAX_KEYS];
    /* For each section and key: the line or option that sets the key, if the key has no effect in
     * some variant. */
    Origin unused_at[MAX_SECTIONS + 2][MAX_KEYS];
    /* For each section: whether its rule can fire, or its upgrade can be taken, with at least one
     * choice of difficulty and hull. If not, `why_unused` has the reason for the warning. */
    bool is_used[MAX_SECTIONS + 2];
    char why_unused[MAX_SECTIONS + 2][REASON_SIZE];
    /* For each section: whether a kind in its rule's `only` appears in at least one variant. */
    bool finds_bodies[MAX_SECTIONS + 2];
} Lint;

/* For each key that the draft sets, records whether the key has any effect on the game. Call it
 * once for each difficulty and hull. */
void lint_note_keys(Lint *lint, Draft *draft);

/* Warns of each key that has no effect in any variant. Call it after the last lint_note_keys. */
void lint_report_unused_keys(Lint *lint, const Draft *draft);

/* Records which rules can fire in this variant of the file, and which upgrades can be taken. */
void lint_note_rules(Lint *lint, const Draft *draft);

/* Warns of each rule that can never fire, and each upgrade that can never be taken, in any variant.
 * Call it after the last lint_note_rules. */
void lint_report_rules(Lint *lint, const Draft *draft);

/* Whether the arena has anything that could kill a kind of chaser. */
bool lint_can_be_killed(const Arena *arena, const Kind *victim);

/* Warns of waves that never end, goals that cannot be met, and bodies that cannot spawn as the file
 * asks. */
void lint_game(Warnings *warnings, const Draft *draft);

#endif
