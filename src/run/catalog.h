/* The arena files in a folder, and the way from an arena's name to its file. */
#ifndef RUN_CATALOG_H
#define RUN_CATALOG_H

#include "arena/arena.h"
#include "base/problem.h"

/* Where the game's own files are: beside the program in a build tree, or in an installed tree,
 * wherever that has been moved to. */

/* The path of something in the assets folder. If there is no such folder, the problem lists the
 * places that were tried. */
bool assets_path(const char *relative, char path[PATH_SIZE], Problem *problem);

typedef struct {
    char name[TEXT_SIZE]; /* the file's, without .ini */
    char path[PATH_SIZE];
    char title[TEXT_SIZE];
    char about[TEXT_SIZE]; /* or what is wrong with the file */
    int order;
    bool lesson, trial, broken;
} CatalogEntry;

typedef struct {
    int count;
    CatalogEntry *entries; /* by order, then by name */
} Catalog;

/* A folder that cannot be read is empty. */
Catalog catalog_of_folder(const char *folder);
bool catalog_built_in(Catalog *catalog, Problem *problem);
void catalog_free(Catalog *catalog);

/* Whatever the name is, this looks at no file but the game's own. */
bool catalog_find_built_in(const char *name, char path[PATH_SIZE]);
bool catalog_is_built_in(const char *path);

/* A built-in name or, failing that, a path. */
bool catalog_resolve(const char *name, char path[PATH_SIZE], Problem *problem);

/* The way back: a built-in arena's name, or else the path. */
void catalog_name_of(const char *path, char name[PATH_SIZE]);

#endif
