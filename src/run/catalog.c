#include "run/catalog.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arena/reader.h"
#include "base/strings.h"
#include "platform/files.h"
#include "text/choice.h"

bool assets_path(const char *relative, char path[PATH_SIZE], Problem *problem)
{
    static const char *const PLACES[] = {"assets", SHORTARC_DATA_FROM_BIN};
    char base[PATH_SIZE];
    char *program_folder = SDL_GetBasePath();
    str_copy(base, sizeof base, program_folder ? program_folder : "");
    SDL_free(program_folder);

    char tried[PATH_SIZE] = "";
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        char arenas[PATH_SIZE] = "";
        str_append(arenas, sizeof arenas, "%s%s/arenas", base, PLACES[i]);
        str_append(tried, sizeof tried, "%s %s", i ? " and" : "", arenas);
        path[0] = '\0';
        str_append(path, PATH_SIZE, "%s%s/%s", base, PLACES[i], relative);
        if (path_exists(arenas))
            return true;
    }
    return machine_failed(problem, "the game's assets are missing; looked for%s", tried);
}

enum {
    MAX_ENTRIES = 500
};

static void describe(CatalogEntry *entry, const char *folder, const char *file)
{
    *entry = (CatalogEntry){0};
    str_append(entry->path, sizeof entry->path, "%s/%s", folder, file);
    str_append(entry->name, sizeof entry->name, "%.*s", (int)(strlen(file) - strlen(".ini")), file);

    str_make_printable(entry->name);

    Problem problem;
    Arena *arena = arena_load(entry->path, (Overrides){0}, &problem);
    if (!arena) {
        size_t skip = strlen(folder) + 1; /* the message need not repeat the folder */
        bool starts_with_folder = strncmp(problem.message, entry->path, skip) == 0;
        str_copy(entry->title, sizeof entry->title, entry->name);
        str_copy(entry->about, sizeof entry->about,
                 problem.message + (starts_with_folder ? skip : 0));
        entry->order = INT32_MAX;
        entry->broken = true;
        return;
    }
    str_copy(entry->title, sizeof entry->title, arena->title);
    str_copy(entry->about, sizeof entry->about, arena->about);
    str_make_printable(entry->about);
    entry->order = arena->order;
    entry->lesson = arena->lesson[0];
    entry->trial = arena_is_trial(arena);
    free(arena);
}

static int by_order(const void *left, const void *right)
{
    const CatalogEntry *a = left;
    const CatalogEntry *b = right;
    return a->order != b->order ? a->order - b->order : strcmp(a->name, b->name);
}

typedef struct {
    Catalog catalog;
    const char *folder;
} Listing;

static bool add_if_arena(void *context, const char *name)
{
    Listing *listing = context;
    Catalog *catalog = &listing->catalog;
    if (str_ends_with(name, ".ini"))
        describe(&catalog->entries[catalog->count++], listing->folder, name);
    return catalog->count < MAX_ENTRIES;
}

Catalog catalog_of_folder(const char *folder)
{
    Listing listing = {{0, calloc(MAX_ENTRIES, sizeof(CatalogEntry))}, folder};
    if (!listing.catalog.entries)
        return listing.catalog;
    folder_list(folder, add_if_arena, &listing);
    qsort(listing.catalog.entries, (size_t)listing.catalog.count, sizeof(CatalogEntry), by_order);
    return listing.catalog;
}

bool catalog_built_in(Catalog *catalog, Problem *problem)
{
    char folder[PATH_SIZE];
    *catalog = (Catalog){0};
    if (!assets_path("arenas", folder, problem))
        return false;
    *catalog = catalog_of_folder(folder);
    return true;
}

void catalog_free(Catalog *catalog)
{
    free(catalog->entries);
    *catalog = (Catalog){0};
}

static bool no_such_arena(const char *name, Problem *problem)
{
    Catalog catalog;
    if (!catalog_built_in(&catalog, problem))
        return false;
    const char *names[MAX_ENTRIES + 1] = {NULL};
    for (int i = 0; i < catalog.count; i++)
        names[i] = catalog.entries[i].name;
    const char *nearest = choice_nearest(names, name);
    if (nearest)
        problem_set(problem, STATUS_INPUT, "no such arena or file; did you mean \"%s\"?", nearest);
    else
        problem_set(problem, STATUS_INPUT, "no such arena or file; --list names the built-in ones");
    catalog_free(&catalog);
    return problem_at(problem, name, 0);
}

bool catalog_find_built_in(const char *name, char path[PATH_SIZE])
{
    char relative[TEXT_SIZE] = "";
    Problem ignored;
    if (strpbrk(name, "/\\:") || !str_append(relative, sizeof relative, "arenas/%s.ini", name))
        return false;
    str_lower(relative);
    return assets_path(relative, path, &ignored) && path_exists(path);
}

bool catalog_resolve(const char *name, char path[PATH_SIZE], Problem *problem)
{
    if (catalog_find_built_in(name, path))
        return true;
    return (str_copy(path, PATH_SIZE, name) && path_exists(path)) || no_such_arena(name, problem);
}

static void stem_of(const char *path, char stem[PATH_SIZE])
{
    str_copy(stem, PATH_SIZE, path_file_name(path));
    stem[strcspn(stem, ".")] = '\0';
}

bool catalog_is_built_in(const char *path)
{
    char name[PATH_SIZE];
    char built_in[PATH_SIZE];
    stem_of(path, name);
    return catalog_find_built_in(name, built_in) && strcmp(built_in, path) == 0;
}

void catalog_name_of(const char *path, char name[PATH_SIZE])
{
    if (catalog_is_built_in(path))
        stem_of(path, name);
    else
        snprintf(name, PATH_SIZE, "%s%s", *path == '-' ? "./" : "", path);
}
