#include "screens/menus/modes.h"

#include <stdlib.h>

#include "base/strings.h"

/* Moves the arenas that allow several ships from `more` to the end of a catalog, and frees `more`.
 */
static void add_arenas(Catalog *catalog, Catalog more, const char *prefix)
{
    for (const CatalogEntry *entry = more.entries; entry < more.entries + more.count; entry++) {
        CatalogEntry *entries =
            entry->most_players > 1
                ? realloc(catalog->entries, (size_t)(catalog->count + 1) * sizeof *entries)
                : NULL;
        if (!entries)
            continue;
        CatalogEntry *added = &entries[catalog->count++];
        catalog->entries = entries;
        *added = *entry;
        added->name[0] = '\0';
        str_append(added->name, sizeof added->name, "%s%s", prefix, entry->name);
    }
    catalog_free(&more);
}

static void list_arenas(Catalog *catalog, const Profile *profile)
{
    Catalog built_in;
    Problem problem;
    char folder[PATH_SIZE] = "";
    if (!catalog_built_in(&built_in, &problem))
        notices_add(profile->notices, problem.message);
    add_arenas(catalog, built_in, "");
    if (examples_folder(folder))
        add_arenas(catalog, catalog_of_folder(folder), "examples/");
    folder[0] = '\0';
    if (profile->folder[0] && str_append(folder, sizeof folder, "%sarenas", profile->folder))
        add_arenas(catalog, catalog_of_folder(folder), "arenas/");
}

static bool differs_in_length(const char *path, const Arena *arena, const char *difficulty)
{
    Problem ignored;
    Arena *other = catalog_load(path, (Overrides){.usual_difficulty = difficulty}, &ignored);
    const bool differs = other && other->first_to != arena->first_to;
    free(other);
    return differs;
}

/* Loads a mode, at the difficulty that was last chosen here or else in the settings. If its file
 * has been broken since it was listed, a notice says so, and the chosen arena stays. */
static void choose(Modes *modes, const Profile *profile, int index)
{
    Problem problem;
    const char *difficulty =
        profile->lineup.difficulty[0]
            ? profile->lineup.difficulty
            : SETTINGS[SETTING_DIFFICULTY].words[profile->settings.values[SETTING_DIFFICULTY]];
    Arena *arena = catalog_load(modes->catalog.entries[index].path,
                                (Overrides){.usual_difficulty = difficulty}, &problem);
    modes->chosen = index;
    if (!arena) {
        notices_add(profile->notices, problem.message);
        return;
    }
    free(modes->arena);
    modes->arena = arena;
    modes->sets_length = false;
    for (int i = 0; arena->first_to > 0 && !modes->sets_length && i < arena->difficulty_count; i++)
        modes->sets_length =
            differs_in_length(modes->catalog.entries[index].path, arena, arena->difficulties[i]);
    modes->difficulty = 0;
    for (int i = 0; i < arena->difficulty_count; i++)
        if (str_same(arena->difficulties[i], arena->difficulty[0] ? arena->difficulty : "normal"))
            modes->difficulty = i;
}

bool modes_open(Modes *modes, const Profile *profile)
{
    int remembered = 0;
    *modes = (Modes){0};
    list_arenas(&modes->catalog, profile);
    for (int i = 0; i < modes->catalog.count; i++)
        if (str_same(modes->catalog.entries[i].name, profile->lineup.mode))
            remembered = i;
    if (modes->catalog.count > 0)
        choose(modes, profile, remembered);
    return modes->arena != NULL;
}

void modes_free(Modes *modes)
{
    catalog_free(&modes->catalog);
    free(modes->arena);
}

void modes_step(Modes *modes, Profile *profile, int way)
{
    choose(modes, profile, (modes->chosen + way + modes->catalog.count) % modes->catalog.count);
    str_copy(profile->lineup.mode, sizeof profile->lineup.mode,
             modes->catalog.entries[modes->chosen].name);
}

void modes_step_difficulty(Modes *modes, Profile *profile, int way)
{
    const int count = modes->arena->difficulty_count;
    modes->difficulty = (modes->difficulty + way + count) % count;
    str_copy(profile->lineup.difficulty, sizeof profile->lineup.difficulty,
             modes_difficulty(modes));
    choose(modes, profile, modes->chosen);
}

const char *modes_difficulty(const Modes *modes)
{
    return modes->arena->difficulties[modes->difficulty];
}
