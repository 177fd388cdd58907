#include "run/catalog.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "text/choice.h"
#include "text/textfile.h"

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

/* ---- Lists of arenas ---- */

enum {
    MAX_ENTRIES = 500 /* the most arenas that are listed from one folder */
};

typedef Arena *Loader(const char *path, Overrides overrides, Problem *problem);

void catalog_mark_broken(CatalogEntry *entry, const Problem *problem)
{
    size_t folder = (size_t)(path_file_name(entry->path) - entry->path);
    bool starts_with_folder = strncmp(problem->message, entry->path, folder) == 0;
    str_copy(entry->about, sizeof entry->about,
             problem->message + (starts_with_folder ? folder : 0));
    entry->broken = true;
}

/* Loads an arena, and fills in its entry. `file` is the arena's path inside the folder. */
static void describe(CatalogEntry *entry, const char *folder, const char *file, Loader *load)
{
    const char *name = path_file_name(file);
    *entry = (CatalogEntry){0};
    str_append(entry->path, sizeof entry->path, "%s/%s", folder, file);
    str_append(entry->name, sizeof entry->name, "%.*s", (int)(strlen(name) - strlen(".ini")), name);
    str_make_printable(entry->name);

    Problem problem;
    Arena *arena = load(entry->path, (Overrides){0}, &problem);
    if (!arena) {
        str_copy(entry->title, sizeof entry->title, entry->name);
        catalog_mark_broken(entry, &problem);
        entry->order = INT32_MAX;
        return;
    }
    entry->names_files = arena->file_names[0];
    str_copy(entry->title, sizeof entry->title, arena->title);
    str_copy(entry->about, sizeof entry->about, arena->about);
    str_make_printable(entry->about);
    entry->order = arena->order;
    entry->most_players = arena_is_challenge(arena) ? 1 : arena->most_players;
    entry->lesson = arena->lesson[0];
    entry->trial = arena_is_trial(arena);
    entry->challenge = arena_is_challenge(arena);
    free(arena);
}

static int by_order(const void *left, const void *right)
{
    const CatalogEntry *a = left;
    const CatalogEntry *b = right;
    if (a->order != b->order)
        return a->order - b->order;
    return strcmp(a->name, b->name) != 0 ? strcmp(a->name, b->name) : strcmp(a->path, b->path);
}

/* A search for the arena files in a folder, and in the folders directly inside it. */
typedef struct {
    const char *folder;
    Loader *load;
    char inner[PATH_SIZE]; /* the inner folder that is being listed, with its slash, or empty */
    int count;
    uint64_t stamp;
    CatalogEntry *entries; /* the arenas found; NULL if only catalog_stamp is wanted */
} Search;

static bool visit_entry(void *context, const char *name)
{
    Search *search = context;
    char path[PATH_SIZE] = "";
    if (!str_append(path, sizeof path, "%s/%s%s", search->folder, search->inner, name))
        return true;
    search->stamp += file_stamp(path);
    if (str_ends_with(name, ".ini")) {
        if (search->entries)
            describe(&search->entries[search->count], search->folder,
                     path + strlen(search->folder) + 1, search->load);
        search->count++;
    } else if (!search->inner[0]) {
        str_append(search->inner, sizeof search->inner, "%s/", name);
        folder_list(path, visit_entry, search);
        search->inner[0] = '\0';
    }
    return search->count < MAX_ENTRIES;
}

static Catalog list_folder(const char *folder, Loader *load)
{
    Search search = {folder, load, .entries = calloc(MAX_ENTRIES, sizeof(CatalogEntry))};
    if (!search.entries)
        return (Catalog){0};
    folder_list(folder, visit_entry, &search);
    qsort(search.entries, (size_t)search.count, sizeof(CatalogEntry), by_order);
    return (Catalog){search.count, search.entries};
}

uint64_t catalog_stamp(const char *folder)
{
    Search search = {folder};
    folder_list(folder, visit_entry, &search);
    return search.stamp;
}

Catalog catalog_of_folder(const char *folder)
{
    return list_folder(folder, catalog_load);
}

bool examples_folder(char path[PATH_SIZE])
{
    static const char *const PLACES[] = {"", SHORTARC_DATA_FROM_BIN "/"};
    char *program_folder = SDL_GetBasePath();
    bool is_found = false;
    for (int i = 0; i < COUNT_OF(PLACES) && !is_found; i++) {
        snprintf(path, PATH_SIZE, "%s%sexamples/arenas", program_folder ? program_folder : "",
                 PLACES[i]);
        is_found = path_exists(path);
    }
    SDL_free(program_folder);
    return is_found;
}

bool catalog_built_in(Catalog *catalog, Problem *problem)
{
    char folder[PATH_SIZE];
    *catalog = (Catalog){0};
    if (!assets_path("arenas", folder, problem))
        return false;
    *catalog = list_folder(folder, arena_load); /* a built-in arena has no base */
    return true;
}

bool catalog_of_series(Catalog *catalog, Series series, Problem *problem)
{
    if (!catalog_built_in(catalog, problem))
        return false;
    int kept = 0;
    for (int i = 0; i < catalog->count; i++) {
        const CatalogEntry *entry = &catalog->entries[i];
        const bool is_in[] = {[SERIES_LESSONS] = entry->lesson,
                              [SERIES_TRIALS] = entry->trial,
                              [SERIES_CHALLENGES] = entry->challenge};
        if (is_in[series])
            catalog->entries[kept++] = *entry;
    }
    catalog->count = kept;
    return true;
}

bool catalog_next_in_series(Series series, const char *path, CatalogEntry *next)
{
    Catalog catalog;
    catalog_of_series(&catalog, series, &(Problem){0});
    int index = 1;
    while (index < catalog.count && strcmp(catalog.entries[index - 1].path, path) != 0)
        index++;
    const bool is_found = index < catalog.count;
    if (is_found)
        *next = catalog.entries[index];
    catalog_free(&catalog);
    return is_found;
}

void catalog_free(Catalog *catalog)
{
    free(catalog->entries);
    *catalog = (Catalog){0};
}

/* ---- Past releases ---- */

/* One line of digests.txt: an arena of one release, at one difficulty, hull and round. The texts
 * point into ReleaseList.text. */
typedef struct {
    const char *version, *arena;
    uint64_t rules;
    uint64_t legacy_rules; /* Arena.legacy_rules, or 0 for a release after 2.0 */
} Released;

/* All the lines of digests.txt, oldest release first. */
typedef struct {
    char *text;
    Buffer memory;
    const Released *rows;
    int count;
} ReleaseList;

/* Parses one line of digests.txt. Returns false for a comment or a blank line. */
static bool read_released(char *line, Released *row)
{
    enum {
        VERSION,
        ARENA,
        DIFFICULTY,
        HULL,
        ROUND,
        RULES,
        LEGACY_RULES,
        COLUMNS
    };
    const char *words[COLUMNS];
    for (int i = 0; i < COLUMNS; i++) {
        words[i] = str_next_word(&line);
        if (!words[i] || !char_is_digit(*words[VERSION]))
            return false;
    }
    *row = (Released){words[VERSION], words[ARENA], strtoull(words[RULES], NULL, 16),
                      strtoull(words[LEGACY_RULES], NULL, 16)};
    return true;
}

/* Reads digests.txt. The list is empty if the file cannot be read. */
static ReleaseList release_list_load(void)
{
    ReleaseList list = {0};
    char path[PATH_SIZE];
    Problem ignored;
    if (assets_path("releases/digests.txt", path, &ignored))
        list.text = textfile_read(path, 1, &ignored);
    Released row;
    for (char *cursor = list.text, *line; cursor && (line = textfile_next_line(&cursor));)
        if (read_released(line, &row))
            buffer_add(&list.memory, &row, sizeof row);
    list.rows = (void *)list.memory.bytes;
    list.count = (int)(list.memory.size / sizeof row);
    return list;
}

static void release_list_free(ReleaseList *list)
{
    buffer_free(&list->memory);
    free(list->text);
}

/* Reads one number of a version, and steps past the dot after it. */
static long next_version_part(const char **version)
{
    char *end = NULL;
    if (!char_is_digit(**version))
        return 0;
    long part = strtol(*version, &end, 10);
    *version = end + (*end == '.');
    return part;
}

static int compare_version_parts(const char *a, const char *b, int parts)
{
    for (int i = 0; i < parts; i++) {
        long a_part = next_version_part(&a);
        long b_part = next_version_part(&b);
        if (a_part != b_part)
            return a_part > b_part ? 1 : -1;
    }
    return 0;
}

int version_compare(const char *a, const char *b)
{
    return compare_version_parts(a, b, 3);
}

/* Rules never change in a patch release, so 2.0 and 2.0.1 count as the same release. */
static bool is_same_release(const char *a, const char *b)
{
    return a[strspn(a, "0123456789.")] == '\0' && compare_version_parts(a, b, 2) == 0;
}

static bool find_present_file(const char *arena, char path[PATH_SIZE])
{
    char relative[TEXT_SIZE] = "";
    Problem ignored;
    if (strpbrk(arena, "/\\:") || !str_append(relative, sizeof relative, "arenas/%s.ini", arena))
        return false;
    str_lower(relative);
    return assets_path(relative, path, &ignored) && path_exists(path);
}

/* Finds the old file that is kept for an arena of a release, if there is one. */
static bool find_kept_file(const Released *row, char path[PATH_SIZE])
{
    char relative[TEXT_SIZE] = "";
    Problem ignored;
    str_append(relative, sizeof relative, "releases/%s/%s.ini", row->version, row->arena);
    return assets_path(relative, path, &ignored) && path_exists(path);
}

/* Finds the file that has an arena's rules in a release. An old file is kept under the last release
 * that had its rules. So the file for a release is the first one that is kept from that release
 * onward, or else the present one. */
static bool find_released_file(const char *arena, const char *version, char path[PATH_SIZE])
{
    ReleaseList list = release_list_load();
    bool was_released = false;
    bool is_kept = false;
    for (int i = 0; i < list.count && !is_kept; i++) {
        if (!str_same(list.rows[i].arena, arena))
            continue;
        was_released |= is_same_release(version, list.rows[i].version);
        is_kept = was_released && find_kept_file(&list.rows[i], path);
    }
    release_list_free(&list);
    return is_kept || ((was_released || is_same_release(version, SHORTARC_VERSION)) &&
                       find_present_file(arena, path));
}

/* NAME@VERSION, in its two parts. */
typedef struct {
    char arena[TEXT_SIZE];
    const char *version; /* the release after the "@", or NULL if there is none */
} VersionedName;

static VersionedName split_name(const char *name)
{
    const char *at = strchr(name, '@');
    VersionedName parts = {.version = at ? at + 1 : NULL};
    str_append(parts.arena, sizeof parts.arena, "%.*s", (int)strcspn(name, "@"), name);
    return parts;
}

static uint64_t digest_of_file(const char *path, Overrides overrides)
{
    Problem ignored;
    Arena *arena = arena_load(path, overrides, &ignored);
    uint64_t rules = arena ? arena->rules : 0;
    free(arena);
    return rules;
}

uint64_t catalog_digest(const char *name, Overrides overrides)
{
    char path[PATH_SIZE];
    return catalog_find_built_in(name, path) ? digest_of_file(path, overrides) : 0;
}

/* The rules that a search through the versions of a built-in arena is looking for. */
typedef struct {
    const char *text; /* an arena that has the built-in one as its base, or NULL */
    Overrides overrides;
    uint64_t rules;
} WantedRules;

static bool has_rules(const char *name, WantedRules wanted)
{
    if (!wanted.text)
        return catalog_digest(name, wanted.overrides) == wanted.rules;
    Problem ignored;
    str_copy(wanted.overrides.base, sizeof wanted.overrides.base, name);
    Arena *arena = catalog_parse(wanted.text, name, wanted.overrides, &ignored);
    bool has = arena && arena->rules == wanted.rules;
    free(arena);
    return has;
}

static bool find_version(const char *name, WantedRules wanted, char found[PATH_SIZE])
{
    VersionedName parts = split_name(name);
    str_copy(found, PATH_SIZE, parts.arena);
    if (has_rules(found, wanted))
        return true;

    ReleaseList list = release_list_load();
    const char *tried = "";
    bool matches = false;
    for (int i = list.count - 1; i >= 0 && !matches; i--) {
        const Released *row = &list.rows[i];
        char path[PATH_SIZE];
        if (!str_same(row->arena, parts.arena) || str_same(row->version, tried))
            continue;
        tried = row->version;
        snprintf(found, PATH_SIZE, "%s@%s", row->arena, row->version);
        matches = find_kept_file(row, path) && has_rules(found, wanted);
    }
    release_list_free(&list);
    return matches;
}

bool catalog_find_rules(const char *name, Overrides overrides, uint64_t rules,
                        char found[PATH_SIZE])
{
    return find_version(name, (WantedRules){NULL, overrides, rules}, found);
}

bool catalog_find_base_rules(const char *text, const char *base, Overrides *overrides,
                             uint64_t rules)
{
    char found[PATH_SIZE];
    return find_version(base, (WantedRules){text, *overrides, rules}, found) &&
           str_copy(overrides->base, sizeof overrides->base, found);
}

ReleaseName catalog_release_of_past_rules(uint64_t rules, Overrides overrides)
{
    ReleaseName release = {""};
    ReleaseList list = release_list_load();
    int last = list.count - 1;
    while (last >= 0 && list.rows[last].rules != rules && list.rows[last].legacy_rules != rules)
        last--;
    char path[PATH_SIZE];
    /* With no old file kept, the rules are the present ones, and nothing needs to be loaded. */
    if (last >= 0 && find_kept_file(&list.rows[last], path) &&
        digest_of_file(path, overrides) != catalog_digest(list.rows[last].arena, overrides))
        str_copy(release.text, sizeof release.text, list.rows[last].version);
    release_list_free(&list);
    return release;
}

bool catalog_legacy_digest_is_taken(const Arena *arena)
{
    ReleaseList list = release_list_load();
    bool is_released = false;
    bool has_same_rules = false;
    for (int i = 0; i < list.count; i++) {
        if (list.rows[i].legacy_rules == arena->legacy_rules) {
            is_released = true;
            has_same_rules |= list.rows[i].rules == arena->rules;
        }
    }
    release_list_free(&list);
    return is_released && !has_same_rules;
}

/* ---- Names and paths ---- */

bool catalog_find_built_in(const char *name, char path[PATH_SIZE])
{
    VersionedName parts = split_name(name);
    return parts.version ? find_released_file(parts.arena, parts.version, path)
                         : find_present_file(name, path);
}

/* This game's version, without the number of its patch. */
static ReleaseName present_release(void)
{
    ReleaseName release = {SHORTARC_VERSION};
    *strrchr(release.text, '.') = '\0';
    return release;
}

/* Lists the versions that have a built-in arena, as in "1.0, 2.0, 3.0". Returns false if none has.
 */
static bool list_versions_of(const char *arena, char versions[TEXT_SIZE])
{
    ReleaseList list = release_list_load();
    const char *last = "";
    versions[0] = '\0';
    for (int i = 0; i < list.count; i++) {
        if (!str_same(list.rows[i].arena, arena) || str_same(list.rows[i].version, last))
            continue;
        last = list.rows[i].version;
        str_append(versions, TEXT_SIZE, "%s%s", *versions ? ", " : "", last);
    }
    char path[PATH_SIZE];
    if (!is_same_release(last, SHORTARC_VERSION) && find_present_file(arena, path))
        str_append(versions, TEXT_SIZE, "%s%s", *versions ? ", " : "", present_release().text);
    release_list_free(&list);
    return *versions;
}

/* Says why there is no built-in arena with this name. `what` begins the message, unless only the
 * version is wrong. */
static void explain_missing(const char *name, const char *what, Problem *problem)
{
    VersionedName parts = split_name(name);
    char versions[TEXT_SIZE];
    if (parts.version && list_versions_of(parts.arena, versions)) {
        problem_set(
            problem, STATUS_INPUT,
            "there is no release \"%.40s\" with this arena; the versions that have it are %s",
            parts.version, versions);
        return;
    }
    Catalog catalog;
    if (!catalog_built_in(&catalog, problem))
        return;
    const char *names[MAX_ENTRIES + 1] = {NULL};
    for (int i = 0; i < catalog.count; i++)
        names[i] = catalog.entries[i].name;
    const char *nearest = choice_nearest(names, parts.arena);
    if (nearest)
        problem_set(problem, STATUS_INPUT, "%s; did you mean \"%s\"?", what, nearest);
    else
        problem_set(problem, STATUS_INPUT, "%s; --list names the built-in ones", what);
    catalog_free(&catalog);
}

bool catalog_resolve(const char *name, char path[PATH_SIZE], Problem *problem)
{
    if (catalog_find_built_in(name, path) || (str_copy(path, PATH_SIZE, name) && path_exists(path)))
        return true;
    explain_missing(name, "no such arena or file", problem);
    return problem->status == STATUS_INPUT && problem_at(problem, name, 0);
}

/* Works out the name that a built-in arena at this path would have, and returns whether that name
 * really leads to the path. */
static bool built_in_name_of(const char *path, char name[PATH_SIZE])
{
    const char *file = path_file_name(path);
    char folder[PATH_SIZE] = "";
    char built_in[PATH_SIZE];
    str_append(folder, sizeof folder, "%.*s", file > path ? (int)(file - path) - 1 : 0, path);
    snprintf(name, PATH_SIZE, "%.*s", (int)strcspn(file, "."), file);
    if (char_is_digit(*path_file_name(folder))) /* as in releases/2.0/ */
        str_append(name, PATH_SIZE, "@%s", path_file_name(folder));
    return catalog_find_built_in(name, built_in) && strcmp(built_in, path) == 0;
}

bool catalog_is_built_in(const char *path)
{
    char name[PATH_SIZE];
    return built_in_name_of(path, name);
}

void catalog_name_of(const char *path, char name[PATH_SIZE])
{
    /* A path that starts with "-" would be taken for an option in a command. */
    if (!built_in_name_of(path, name))
        snprintf(name, PATH_SIZE, "%s%s", *path == '-' ? "./" : "", path);
}

/* ---- Arenas that have a base ---- */

static bool find_base(const char *name, char path[PATH_SIZE], Problem *problem)
{
    if (catalog_find_built_in(name, path))
        return true;
    char place[2 * TEXT_SIZE] = "";
    str_append(place, sizeof place, "base is \"%.80s\"", name);
    if (str_ends_with(name, ".ini") || strpbrk(name, "/\\"))
        return wrong_input(
            problem, "%s; it must be a built-in arena, such as sortie, and not a file", place);
    explain_missing(name, "no such built-in arena", problem);
    return problem_at(problem, place, 0);
}

Arena *catalog_parse(const char *text, const char *path, Overrides overrides, Problem *problem)
{
    return arena_parse_with_base(text, path, overrides, find_base, problem);
}

Arena *catalog_load(const char *path, Overrides overrides, Problem *problem)
{
    char *text = textfile_read(path, MAX_ARENA_MEGABYTES, problem);
    Arena *arena = text ? catalog_parse(text, path, overrides, problem) : NULL;
    free(text);
    return arena;
}

Mistakes *catalog_find_mistakes(const char *path, Overrides overrides)
{
    char *text = textfile_read(path, MAX_ARENA_MEGABYTES, &(Problem){0});
    Mistakes *mistakes = text ? mistakes_find(text, path, overrides, find_base) : NULL;
    free(text);
    return mistakes;
}

void catalog_pin_base(const Arena *arena, char pinned[NAME_SIZE])
{
    str_copy(pinned, NAME_SIZE, arena->base);
    if (!strchr(pinned, '@'))
        str_append(pinned, NAME_SIZE, "@%s", present_release().text);
}
