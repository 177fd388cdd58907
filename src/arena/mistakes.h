/* Lists the mistakes of an arena file, for --check. The reader stops at the first mistake, so this
 * blanks out the line that was refused and reads the text again, until the rest is accepted. */
#ifndef ARENA_MISTAKES_H
#define ARENA_MISTAKES_H

#include "arena/reader.h"

enum {
    MAX_MISTAKES = 50
};

typedef struct {
    int line; /* 0 or less if the mistake is not on a line of the file */
    Problem problem;
} ArenaMistake;

typedef struct {
    ArenaMistake list[MAX_MISTAKES]; /* in the order of their lines */
    int count;
    bool overflowed; /* the search stopped at its limit */
} Mistakes;

/* Finds the mistakes that do not merely follow from another. The caller frees the result, which is
 * NULL if memory runs out. */
Mistakes *mistakes_find(const char *text, const char *path, Overrides overrides, BaseFinder *find);

/* What the reader knows about a mistake, beside its message. */
typedef struct {
    int line;                /* as in ArenaMistake */
    bool is_base_line;       /* the line is the one that names the base */
    bool depends_on_keys;    /* the line is right in itself, but does not fit other keys */
    char missing[NAME_SIZE]; /* the name of a section that was not found, or empty */
} Blame;

/* Like arena_parse_with_base, but a failure also fills in `blame`. It is defined in reader.c. */
Arena *arena_parse_blaming(const char *text, const char *path, Overrides overrides,
                           BaseFinder *find, Blame *blame, Problem *problem);

#endif
