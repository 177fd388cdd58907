/* Reads an arena file. This is the entry point of the folder: call arena_load to get an Arena, or a
 * message that gives the line and the cause of the first mistake. A file that loads may still have
 * warnings, which arena_warning lists. */
#ifndef ARENA_READER_H
#define ARENA_READER_H

#include "arena/arena.h"
#include "base/problem.h"

/* The user's changes to the file. The hull is applied first, then the difficulty, and then each
 * --set in order. A value of all zeros means no changes. */
typedef struct {
    const char *difficulty;  /* a difficulty that the arena must have, or NULL */
    const char *const *sets; /* each "SECTION.KEY=VALUE" */
    int set_count;
    const char *usual_difficulty; /* used if `difficulty` is NULL and the arena has this one */
    const char *hull;             /* a hull's name, or NULL for the first hull */
    int round;                    /* the round to play, from 1; 0 also means the first */
    int players;                  /* the number of ships, or 0 for the arena's usual number */
    /* NAME@VERSION, or empty. If the file has `base = NAME`, this version is used for it. */
    char base[NAME_SIZE];
} Overrides;

/* Finds the path of the built-in arena that a `base` key names, or fails with a problem. */
typedef bool BaseFinder(const char *name, char path[PATH_SIZE], Problem *problem);

/* Reads an arena from a file. Returns an Arena for the caller to free, or NULL with a problem. It
 * refuses a file that has a `base`, so use catalog_load for one that may be the user's. */
Arena *arena_load(const char *path, Overrides overrides, Problem *problem);

/* Like arena_load, for text that is in memory. `path` serves for messages and the default title. */
Arena *arena_parse(const char *text, const char *path, Overrides overrides, Problem *problem);

/* Like arena_parse, but the text may have a `base`, which `find` looks for. */
Arena *arena_parse_with_base(const char *text, const char *path, Overrides overrides,
                             BaseFinder *find, Problem *problem);

/* Formats the arena's warning number `index` into `said`, as "FILE:LINE: warning: ...". Returns
 * false when `index` is past the last warning. */
bool arena_warning(const Arena *arena, int index, const char *path, Overrides overrides,
                   Problem *said);

#endif
