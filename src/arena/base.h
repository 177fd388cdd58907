/* A file can start from a built-in arena, which is called its base. The reader reads the base's
 * lines first and then the file's own, so the result is the same as that of an edited copy.
 *
 * The `base` key can appear anywhere in a file, and a section that the file removes must never be
 * read at all. base_open therefore looks through the file for both before the reading begins. Only
 * this folder uses this header. */
#ifndef ARENA_BASE_H
#define ARENA_BASE_H

#include "arena/draft.h"
#include "arena/reader.h"

/* A section of the file that says `remove = yes`. */
typedef struct {
    SectionType type;
    char name[NAME_SIZE];
    int line;      /* the section's first line, or 0 for a rule that is removed with its upgrade */
    bool is_found; /* the base has the section */
} Removal;

/* A file's base, and the sections that the file removes from it. Initialise the struct to zero, and
 * free `text` afterwards. */
typedef struct {
    char name[TEXT_SIZE]; /* NAME or NAME@VERSION; empty if the file has no base */
    char path[PATH_SIZE];
    int line;   /* the file's line that names the base */
    char *text; /* the base's text, or NULL if the file has no base */
    int removal_count;
    Removal removals[MAX_SECTIONS];
} Base;

/* Finds the base and the removals in a file's text, and loads the base's text. `pinned` is empty,
 * or is NAME@VERSION to choose the base's version. If the function fails, the mistake is on
 * base->line. */
bool base_open(Base *base, const char *text, const char *pinned, BaseFinder *find,
               Problem *problem);

/* Returns the file's removal of the base's section [type name], and marks it as found. Returns NULL
 * if the file does not remove that section. */
const Removal *base_leaves_out(Base *base, const char *type, const char *name);

/* Whether a change such as "dart.speed" names a section that the file has removed. */
bool base_lacks_section_of(const Base *base, const char *change);

/* Returns the removal whose section begins on this line of the file, or NULL. */
const Removal *base_removal_at(const Base *base, int line);

/* Fails if the section that a removal names is not one that the base has. */
bool base_check_removal(const Base *base, const Removal *removal, Draft *draft, Problem *problem);

/* Fails if a key of the base still names a section that has been removed. */
bool base_check_links(const Base *base, Draft *draft, Problem *problem);

#endif
