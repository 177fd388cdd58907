/* The search for an arena file's mistakes, as --check needs it. It is defined in catalog.c, which
 * knows where to find a base. */
#ifndef RUN_CHECK_H
#define RUN_CHECK_H

#include "arena/mistakes.h"

/* Like mistakes_find, for a file. It also returns NULL if the file cannot be read. */
Mistakes *check_arena_file(const char *path, Overrides overrides);

#endif
