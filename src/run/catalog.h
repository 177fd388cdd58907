/* Finding arenas: the game's own files, the built-in arenas, and the rules of past releases.
 *
 * A built-in arena has a name such as "sortie", which opens assets/arenas/sortie.ini. The name
 * "sortie@2.0" opens that arena as release 2.0 had it. assets/releases/digests.txt lists the arenas
 * of each release, and an arena whose rules have changed since is kept as
 * assets/releases/VERSION/NAME.ini. See "Past rules" in docs/replays.md. */
#ifndef RUN_CATALOG_H
#define RUN_CATALOG_H

#include "arena/mistakes.h"
#include "arena/reader.h"
#include "base/problem.h"

/* Gives the path of a file in the assets folder, whether or not that file exists. The folder is
 * found from the program's own place, in a build tree or an installed one. If it is missing, the
 * problem lists the places that were tried. */
bool assets_path(const char *relative, char path[PATH_SIZE], Problem *problem);

/* Finds the folder of the example arenas in the same way. Returns false if it is missing. */
bool examples_folder(char path[PATH_SIZE]);

/* What a menu needs to know of one arena file. */
typedef struct {
    char name[TEXT_SIZE]; /* the file's name, without ".ini" */
    char path[PATH_SIZE];
    char title[TEXT_SIZE];
    char about[TEXT_SIZE]; /* the arena's description or, if it is broken, the error message */
    int order;             /* its place in menus; lower comes first */
    int most_players;      /* the most ships that people can fly in it */
    bool lesson, trial, challenge, broken;
    bool names_files; /* it has sprites or sounds, which the catalog does not check */
} CatalogEntry;

/* The arena files in one folder. Free it with catalog_free. */
typedef struct {
    int count;
    CatalogEntry *entries; /* sorted by order, then by name */
} Catalog;

/* Lists the arenas in a folder, and in the folders directly inside it. A folder that cannot be read
 * gives an empty list. */
Catalog catalog_of_folder(const char *folder);
bool catalog_built_in(Catalog *catalog, Problem *problem);
void catalog_free(Catalog *catalog);

/* The series of built-in arenas, each of which is meant to be played in order. */
typedef enum {
    SERIES_LESSONS,
    SERIES_TRIALS,
    SERIES_CHALLENGES
} Series;

/* Like catalog_built_in, for the arenas of one series. */
bool catalog_of_series(Catalog *catalog, Series series, Problem *problem);

/* Finds the arena of a series that comes after the one at `path`. Returns false if there is none.
 */
bool catalog_next_in_series(Series series, const char *path, CatalogEntry *next);

/* Returns a number that changes when a file is added, saved or removed, in any place that
 * catalog_of_folder looks in. */
uint64_t catalog_stamp(const char *folder);

/* Marks an entry as broken, and makes the problem's message its description. */
void catalog_mark_broken(CatalogEntry *entry, const Problem *problem);

/* Finds the file of a built-in arena, from NAME or NAME@VERSION. The name may come from a stranger:
 * the path is always one of the game's own files. */
bool catalog_find_built_in(const char *name, char path[PATH_SIZE]);

/* Whether a path is one that catalog_find_built_in gives. */
bool catalog_is_built_in(const char *path);

/* Finds the file that the user means by a name: a built-in arena if there is one, or else a path.
 */
bool catalog_resolve(const char *name, char path[PATH_SIZE], Problem *problem);

/* The reverse of catalog_resolve. It gives NAME or NAME@VERSION for a built-in arena's file, and
 * the path for any other. */
void catalog_name_of(const char *path, char name[PATH_SIZE]);

/* These are arena_load and arena_parse for an arena that may start from a built-in `base`. */
Arena *catalog_load(const char *path, Overrides overrides, Problem *problem);
Arena *catalog_parse(const char *text, const char *path, Overrides overrides, Problem *problem);

/* Like mistakes_find, for such an arena's file. It also returns NULL if the file cannot be read. */
Mistakes *catalog_find_mistakes(const char *path, Overrides overrides);

/* Gives the base that an arena was read with as NAME@VERSION, even if its file says only NAME. */
void catalog_pin_base(const Arena *arena, char pinned[NAME_SIZE]);

/* Returns the digest of a built-in arena's rules with these overrides, or 0 if it cannot be loaded
 * with them. */
uint64_t catalog_digest(const char *name, Overrides overrides);

/* Looks for the version of a built-in arena that has the digest `rules` with these overrides. The
 * present version is tried first. On success, `found` is NAME or NAME@VERSION. Any version in
 * `name` is ignored. */
bool catalog_find_rules(const char *name, Overrides overrides, uint64_t rules,
                        char found[PATH_SIZE]);

/* Looks for the version of a base with which an arena's text has the digest `rules`. The present
 * version is tried first. On success, it sets overrides->base. Any version in `base` is ignored. */
bool catalog_find_base_rules(const char *text, const char *base, Overrides *overrides,
                             uint64_t rules);

/* A release's version, such as "2.0". */
typedef struct {
    char text[16];
} ReleaseName;

/* Returns the last release in which a built-in arena had the rules with this digest, which may be a
 * legacy digest. The text is empty if no release had those rules, or if the arena still has them
 * with these overrides. */
ReleaseName catalog_release_of_past_rules(uint64_t rules, Overrides overrides);

/* Whether an arena's legacy digest (the weak hash of releases 1.0 and 2.0) equals that of a
 * released built-in arena whose rules are different. Such a collision is common after a small
 * change to a long file, such as a rebalance of Sortie. */
bool catalog_legacy_digest_is_taken(const Arena *arena);

/* Compares two versions such as "2.0" and "3.0.1", as strcmp does. A missing part counts as 0. */
int version_compare(const char *a, const char *b);

#endif
