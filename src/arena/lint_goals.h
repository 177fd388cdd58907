/* Warns of waves whose goal can never be met, of armour that nothing can get through, and of keys
 * that do nothing in a training wave. Like the other checks, it warns only of what is certain. */
#ifndef ARENA_LINT_GOALS_H
#define ARENA_LINT_GOALS_H

#include "arena/draft.h"

/* Checks one variant of a file. The draft must have been through draft_resolve. */
void lint_goals(Warnings *warnings, const Draft *draft);

/* Says why the move in a chaser's `weak-to` can never be made. Returns NULL if it can be. */
const char *lint_lack_for_weakness(const Arena *arena, const Kind *chaser);

#endif
