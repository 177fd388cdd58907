/* An arena while it is being read: the values so far, and where each was given. */
#ifndef ARENA_DRAFT_H
#define ARENA_DRAFT_H

#include "arena/keys.h"

/* Where a value comes from: a line of the file if above 0, the nth --set if -n, nowhere if 0. */
typedef int Origin;

typedef struct {
    SectionType type;
    char name[NAME_SIZE];
    int index; /* in the arena's array for its type */
    Origin origin;
    Origin given[MAX_KEYS];
} Section;

typedef struct {
    Arena arena;
    Section sections[MAX_SECTIONS + 2]; /* [arena] and [player] are always the first two */
    int section_count;
    Origin blamed; /* for the last problem */
} Draft;

void draft_begin(Draft *draft, const char *path);

/* Starts a section, with its defaults. */
Section *draft_open(Draft *draft, const char *type_name, const char *name, Problem *problem);

/* The struct that the section's keys are stored in. */
void *draft_fields(Draft *draft, const Section *section);

/* Finds a section by name. A miss is a problem that names the nearest of that type. */
Section *draft_find(Draft *draft, const char *name, SectionType type, Problem *problem);
#define ANY_SECTION SECTION_TYPE_COUNT

/* Gives a key its value. Giving it twice in one section of the file is refused. */
bool draft_set(Draft *draft, Section *section, const char *name, const char *value, Origin origin,
               Problem *problem);

/* The same for SECTION.KEY, as --set and difficulties write it. */
bool draft_override(Draft *draft, const char *path, const char *value, Origin origin,
                    Problem *problem);

/* Where a key of a section was given, if it was. */
Origin draft_given(const Section *section, const char *name);

/* Points the next problem at a key, or at its section if the key was left out. */
void draft_blame(Draft *draft, const Section *section, const char *name);

static inline bool section_is_kind(const Section *section)
{
    SectionType type = section->type;
    return type == SECTION_PLAYER || type == SECTION_CHASER || type == SECTION_ALLY ||
           type == SECTION_PICKUP || type == SECTION_WEAPON;
}

#define FOR_EACH_SECTION(section, draft)                                                           \
    for (const Section *section = (draft)->sections;                                               \
         (section) < (draft)->sections + (draft)->section_count; (section)++)

/* Whether a key that changes the game is left out, or given the value that it would have anyway. */
bool draft_has_default(Draft *draft, const Section *section, const Key *key);

/* See Arena.rules. */
uint64_t draft_digest_rules(Draft *draft);

/* Fills in the defaults that depend on other keys, follows the links between sections, and checks
 * the limits that no single key can. */
bool draft_resolve(Draft *draft, Problem *problem);

#endif
