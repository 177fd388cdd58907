/* A Draft is an arena that is still being read. Beside the values, it records where each key was
 * set, so that a message can name the line. Only this folder uses it.
 *
 * The reader calls draft_begin, then draft_open and draft_set for the lines of the file, then
 * draft_override for each override, and finally draft_resolve. */
#ifndef ARENA_DRAFT_H
#define ARENA_DRAFT_H

#include "arena/keys.h"

/* Where a value was set. A positive number is a line of the file, -n is the nth --set option, and 0
 * means that the value was never set. Line n of the file's base is BASE_ORIGIN + n. */
typedef int Origin;

enum {
    BASE_ORIGIN = 1 << 30
};

static inline bool origin_is_in_base(Origin origin)
{
    return origin > BASE_ORIGIN;
}

typedef struct {
    SectionType type;
    char name[NAME_SIZE];
    int index;              /* the section's index in the Arena's array for its type */
    Origin origin;          /* the line on which the section begins */
    Origin given[MAX_KEYS]; /* where each key was set, by its index in KEYS */
} Section;

typedef struct {
    Arena arena;
    Section sections[MAX_SECTIONS + 2]; /* [arena] and [player] are always the first two */
    int section_count;
    Origin blamed;           /* the place to report if the current step fails */
    char missing[NAME_SIZE]; /* the name that draft_find has failed to find in this step */
    int base_line;           /* the file's line that names its base, or 0 */
} Draft;

/* Sets the arena's title to the name of its file. */
void draft_name_after(Draft *draft, const char *path);

/* Starts an arena in which every key has its default. The title is taken from the file's name. */
void draft_begin(Draft *draft, const char *path);

/* Starts the section [type_name name], with its defaults, or returns the base's section of that
 * name. Returns NULL with a problem if the type or the name is wrong. */
Section *draft_open(Draft *draft, const char *type_name, const char *name, Problem *problem);

/* Returns the struct that stores the section's keys: the Arena, a Kind, a Wave, and so on. */
void *draft_fields(Draft *draft, const Section *section);

/* Finds a section by its name and type, which may be ANY_SECTION or ANY_KIND. If
 * there is none, it returns NULL with a problem that suggests the nearest name. */
Section *draft_find(Draft *draft, const char *name, SectionType type, Problem *problem);

/* Sets a key of a section from text. It fails if one section of the file has the same key twice. */
bool draft_set(Draft *draft, Section *section, const char *name, const char *value, Origin origin,
               Problem *problem);

/* Like draft_set, for a key that is written as SECTION.KEY, as in --set and in a difficulty. */
bool draft_override(Draft *draft, const char *path, const char *value, Origin origin,
                    Problem *problem);

/* Returns the line or option that set a section's key, or 0 if nothing set it. */
Origin draft_given(const Section *section, const char *name);

/* Returns the line or option that set a section's key, or else the section's first line. */
static inline Origin draft_origin(const Section *section, const char *name)
{
    Origin origin = draft_given(section, name);
    return origin ? origin : section->origin;
}

/* Whether a key of a section, which was set at this origin, came to the section with `like`. The
 * copy may have no use for such a key, which is no mistake. */
static inline bool draft_is_copied(const Section *section, Origin origin)
{
    return origin > 0 && origin < draft_given(section, "like");
}

/* Makes the next error point at a key's line, or at its section's line if the key was not set. */
void draft_blame(Draft *draft, const Section *section, const char *name);

/* Returns the line or option that a message should show for an origin. The user cannot edit the
 * base, so a line of the base becomes the line of the user's file that has the `base` key. */
static inline Origin draft_line(const Draft *draft, Origin origin)
{
    return origin_is_in_base(origin) ? draft->base_line : origin;
}

/* Whether the section's keys are stored in a Kind. */
static inline bool section_is_kind(const Section *section)
{
    SectionType type = section->type;
    return type == SECTION_PLAYER || type == SECTION_CHASER || type == SECTION_ALLY ||
           type == SECTION_PICKUP || type == SECTION_WEAPON;
}

#define FOR_EACH_SECTION(section, draft)                                                           \
    for (const Section *section = (draft)->sections;                                               \
         (section) < (draft)->sections + (draft)->section_count; (section)++)

/* Whether a key is not set, or is set to its default value. This works only for keys that affect
 * the rules. */
bool draft_has_default(Draft *draft, const Section *section, const Key *key);

/* Hashes every key that affects the rules, for Arena.rules. */
uint64_t draft_digest_rules(Draft *draft);

/* Returns the digest that releases 1.0 and 2.0 used. It is needed to read what they stored. */
uint64_t draft_legacy_digest(Draft *draft);

/* Finishes an arena whose keys have all been set. It fills in the defaults that depend on other
 * keys, resolves the links between sections, sizes the pools, and checks the limits that involve
 * several keys. */
bool draft_resolve(Draft *draft, Problem *problem);

/* The step of draft_resolve that finishes the rules and the upgrades, once the links are followed.
 */
bool draft_resolve_rules(Draft *draft, Problem *problem);

/* The step of draft_resolve that fits the arena to its number of ships, once the rules are
 * finished. It raises the counts, targets and health that the `partner-` keys name. */
bool draft_resolve_players(Draft *draft, Problem *problem);

/* The step of draft_resolve that finishes a challenge, once the number of ships is known. */
bool draft_resolve_cases(Draft *draft, Problem *problem);

/* The last step of draft_resolve, which sets the `pool` of each kind and checks the totals. */
bool draft_resolve_pools(Draft *draft, Problem *problem);

/* The step of draft_resolve_rules that adds the rules and changes that an upgrade's shorthand keys,
 * such as `echo`, are short for. */
void draft_expand_short_forms(Draft *draft);

#endif
