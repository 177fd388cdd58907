/* Turns an arena file into an Arena, or into a message with the line and the cause. */
#ifndef ARENA_READER_H
#define ARENA_READER_H

#include "arena/arena.h"
#include "base/problem.h"

/* What the user lays over the file: first the hull and the difficulty, then each --set in order. */
typedef struct {
    const char *difficulty;  /* or NULL */
    const char *const *sets; /* each "SECTION.KEY=VALUE" */
    int set_count;
    const char *usual_difficulty; /* applied if there is no other, and the arena has it */
    const char *hull;             /* or NULL for the first */
    int round;                    /* or 0 for the first */
} Overrides;

/* Both return an Arena for the caller to free, or NULL with a problem. */
Arena *arena_load(const char *path, Overrides overrides, Problem *problem);
Arena *arena_parse(const char *text, const char *path, Overrides overrides, Problem *problem);

/* Puts one of an arena's warnings in `said`, as "FILE:LINE: warning: ...". False past the last. */
bool arena_warning(const Arena *arena, int index, const char *path, Overrides overrides,
                   Problem *said);

#endif
