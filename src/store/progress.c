#include "store/progress.h"

#include <SDL.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "run/catalog.h"
#include "store/storefile.h"
#include "text/choice.h"
#include "text/number.h"

/* The start of the stored name of an arena that is not built in. */
#define OWN "own-"

/* The keys that hold numbers, in the order that number_of() uses. */
static const char *const NUMBERS[] = {"reached", "won", "learned", "round", NULL};

static int *number_of(ArenaProgress *entry, int index)
{
    int *numbers[] = {&entry->reached, &entry->won, &entry->learned, &entry->round};
    return numbers[index];
}

/* Makes a stored name from a file's name: in lower case, without ".ini", and with no punctuation.
 */
static void name_from_path(const char *path, char name[NAME_SIZE])
{
    str_copy(name, NAME_SIZE, path_file_name(path));
    if (str_ends_with(name, ".ini"))
        name[strlen(name) - strlen(".ini")] = '\0';
    str_make_printable(name);
    for (char *c = name; *c; c++) {
        bool is_ascii = (unsigned char)*c < 0x80;
        *c = (char)(!is_ascii || char_is_letter(*c) || char_is_digit(*c) ? char_lower(*c) : '-');
    }
}

ArenaProgress progress_of(const Progress *progress, const char *arena)
{
    ArenaProgress entry = {""};
    name_from_path(arena, entry.arena);
    for (int i = 0; i < progress->count; i++)
        if (strcmp(progress->list[i].arena, entry.arena) == 0)
            return progress->list[i];
    return entry;
}

static bool lists_hull(const ArenaProgress *progress, const char *name)
{
    ArenaProgress copy = *progress;
    for (char *cursor = copy.earned, *word; (word = str_next_word(&cursor));)
        if (str_same(word, name))
            return true;
    return false;
}

/* Adds hulls, given as names with spaces between, to those that are earned. */
static void add_hulls(ArenaProgress *progress, const char *names)
{
    char copy[sizeof progress->earned];
    str_copy(copy, sizeof copy, names);
    for (char *cursor = copy, *name; (name = str_next_word(&cursor));)
        if (!lists_hull(progress, name) &&
            strlen(progress->earned) + 1 + strlen(name) < sizeof progress->earned)
            str_append(progress->earned, sizeof progress->earned, "%s%s",
                       progress->earned[0] ? " " : "", name);
}

static bool has_reached(const ArenaProgress *progress, const Hull *hull)
{
    return !hull_is_earned_by_rule(hull) && hull->earned_at <= progress->reached;
}

void progress_earn_hull(ArenaProgress *progress, const Hull *hull)
{
    add_hulls(progress, hull->name);
}

bool progress_has_hull(const ArenaProgress *progress, const Hull *hull)
{
    return has_reached(progress, hull) || lists_hull(progress, hull->name);
}

void progress_earn_hulls(ArenaProgress *progress, const Arena *arena)
{
    for (const Hull *hull = arena->hulls; hull < arena->hulls + arena->hull_count; hull++)
        if (has_reached(progress, hull))
            progress_earn_hull(progress, hull);
}

static void add_achievements(ArenaProgress *entry, const ArenaProgress *more)
{
    entry->reached = SDL_max(entry->reached, more->reached);
    entry->won = SDL_max(entry->won, more->won);
    entry->learned = SDL_max(entry->learned, more->learned);
    add_hulls(entry, more->earned);
}

static uint64_t hash_text(uint64_t hash, const char *text)
{
    do
        hash = random_scramble(hash + 1 + (unsigned char)*text);
    while (*text++);
    return hash;
}

OwnArena own_arena_identify(const char *path, const char *text)
{
    OwnArena own = {""};
    char full_path[PATH_SIZE];
    char file_name[PATH_SIZE] = "";
    Arena *arena = catalog_parse(text, path, (Overrides){0}, &(Problem){0});
    uint64_t place = hash_text(0, path_in_full(path, full_path) ? full_path : path);
    str_append(own.name, NAME_SIZE, OWN "%016" PRIx64, hash_text(place, arena ? arena->title : ""));
    str_append(file_name, sizeof file_name, OWN "%s", path_file_name(path));
    name_from_path(file_name, own.legacy_name);
    own.rules = arena ? arena->rules : 0;
    free(arena);
    return own;
}

ArenaProgress progress_of_own(const Progress *progress, const OwnArena *own)
{
    ArenaProgress all = {.rules = own->rules};
    str_copy(all.arena, sizeof all.arena, own->name);
    for (const ArenaProgress *entry = progress->list; entry < progress->list + progress->count;
         entry++)
        if (strcmp(entry->arena, own->name) == 0 || strcmp(entry->arena, own->legacy_name) == 0 ||
            (own->rules && entry->rules == own->rules))
            add_achievements(&all, entry);
    return all;
}

/* Merges one arena's progress into the list. Returns false if the list is full. */
static bool merge_progress(void *contents, const void *added)
{
    Progress *progress = contents;
    const ArenaProgress *news = added;
    ArenaProgress *entry = progress->list;
    while (entry < progress->list + progress->count && strcmp(entry->arena, news->arena) != 0)
        entry++;
    if (entry == progress->list + MAX_PROGRESS_ARENAS)
        return false;
    progress->count += entry == progress->list + progress->count;
    str_copy(entry->arena, sizeof entry->arena, news->arena);
    add_achievements(entry, news);
    entry->rules = news->rules ? news->rules : entry->rules;
    entry->round = news->round > 0 ? news->round : entry->round;
    if (news->hull[0])
        str_copy(entry->hull, sizeof entry->hull, news->hull);
    if (news->difficulty[0])
        str_copy(entry->difficulty, sizeof entry->difficulty, news->difficulty);
    return true;
}

static bool read_progress_line(void *contents, IniLine line)
{
    char *dot = strrchr(line.name, '.');
    if (!dot)
        return false;
    *dot = '\0';
    ArenaProgress entry = progress_of(contents, line.name);
    const ArenaProgress before = entry;
    Problem ignored;
    int number = 0;
    int index = choice_find(NUMBERS, dot + 1);
    if (index >= 0 && number_read_whole(line.value, "", 0, 1000000000, &number, &ignored))
        *number_of(&entry, index) = number;
    else if (strcmp(dot + 1, "rules") == 0 && strspn(line.value, "0123456789abcdef") == 16)
        entry.rules = strtoull(line.value, NULL, 16);
    else if (strcmp(dot + 1, "earned") == 0)
        add_hulls(&entry, line.value);
    else if (strcmp(dot + 1, "difficulty") == 0 && strlen(line.value) < sizeof entry.difficulty)
        str_copy(entry.difficulty, sizeof entry.difficulty, line.value);
    else if (strcmp(dot + 1, "hull") != 0 || !str_copy(entry.hull, sizeof entry.hull, line.value))
        return false;
    /* Choices that could not be saved are newer than those in the file. */
    const Progress *progress = contents;
    return merge_progress(contents, &entry) &&
           (!progress->unsaved || merge_progress(contents, &before));
}

static void write_progress_lines(const void *contents, const char *old, Buffer *out)
{
    const Progress *progress = contents;
    (void)old;
    for (int i = 0; i < progress->count; i++) {
        ArenaProgress entry = progress->list[i];
        buffer_print(out, "\n");
        for (int index = 0; NUMBERS[index]; index++)
            if (*number_of(&entry, index) > 0)
                buffer_print(out, "%s.%s = %d\n", entry.arena, NUMBERS[index],
                             *number_of(&entry, index));
        if (entry.earned[0])
            buffer_print(out, "%s.earned = %s\n", entry.arena, entry.earned);
        if (entry.hull[0])
            buffer_print(out, "%s.hull = %s\n", entry.arena, entry.hull);
        if (entry.difficulty[0])
            buffer_print(out, "%s.difficulty = %s\n", entry.arena, entry.difficulty);
        if (entry.rules)
            buffer_print(out, "%s.rules = %016" PRIx64 "\n", entry.arena, entry.rules);
    }
}

/* Version 1 of the file did not list the earned hulls, but only the furthest wave. This lists the
 * hulls that release 2.0 gave for that wave. Sortie was its only built-in arena with hulls. */
static void list_hulls_of_version_1(Progress *progress)
{
    const int moth_wave = 5;
    const int comet_wave = 10;
    ArenaProgress sortie = progress_of(progress, "sortie");
    if (sortie.earned[0] || sortie.reached == 0)
        return;
    add_hulls(&sortie, "kestrel");
    add_hulls(&sortie, sortie.reached >= moth_wave ? "moth" : "");
    add_hulls(&sortie, sortie.reached >= comet_wave ? "comet" : "");
    merge_progress(progress, &sortie);
}

/* Merges new progress into the file's contents. A file of version 1 gets its list of hulls first,
 * so that new waves do not earn hulls by the old rules. */
static bool merge_progress_news(void *contents, const void *news)
{
    list_hulls_of_version_1(contents);
    return merge_progress(contents, news);
}

void progress_update(Progress *progress, const char *folder, const ArenaProgress *news,
                     Problem *notice)
{
    static const StoreFormat FORMAT = {"progress.ini", 2, read_progress_line, write_progress_lines,
                                       merge_progress_news};
    storefile_update(folder, &FORMAT, progress, news, &progress->unsaved, notice);
    list_hulls_of_version_1(progress);
}
