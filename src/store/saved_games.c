#include "store/saved_games.h"

#include <inttypes.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "base/strings.h"
#include "input/script.h"
#include "platform/files.h"
#include "run/catalog.h"
#include "text/textfile.h"

enum {
    FORMAT = 1
};

#define FOLDER "unfinished/"
#define PREFIX "game-"

static bool file_of(const char *folder, uint64_t id, const char *ending, char path[PATH_SIZE])
{
    path[0] = '\0';
    return *folder &&
           str_append(path, PATH_SIZE, "%s" FOLDER PREFIX "%016" PRIx64 "%s", folder, id, ending);
}

bool saved_game_path(const char *folder, uint64_t id, char path[PATH_SIZE])
{
    return file_of(folder, id, ".txt", path);
}

/* ---- The preamble ---- */

typedef enum {
    FIELD_NUMBER,
    FIELD_FLAG,
    FIELD_TEXT
} FieldType;

/* One line of the preamble, "# KEY = VALUE", and the member of SavedGame that it holds. */
typedef struct {
    const char *key;
    FieldType type;
    size_t offset, size;
} Field;

#define MEMBER(name) offsetof(SavedGame, name), sizeof((SavedGame *)NULL)->name

static const Field FIELDS[] = {
    {"saved-at", FIELD_NUMBER, MEMBER(time)},
    {"title", FIELD_TEXT, MEMBER(title)},
    {"length", FIELD_NUMBER, MEMBER(ticks)},
    {"wave", FIELD_NUMBER, MEMBER(wave)},
    {"score", FIELD_NUMBER, MEMBER(score)},
    {"outcome", FIELD_NUMBER, MEMBER(outcome)},
    {"practice", FIELD_TEXT, MEMBER(practice)},
    {"daily", FIELD_FLAG, MEMBER(is_daily)},
    {"lesson", FIELD_FLAG, MEMBER(is_lesson)},
    {"match", FIELD_FLAG, MEMBER(is_match)},
    {"training", FIELD_FLAG, MEMBER(is_training)},
    {"won", FIELD_FLAG, MEMBER(has_won)},
    {"idle", FIELD_FLAG, MEMBER(is_idle)},
    {"recorded", FIELD_FLAG, MEMBER(is_recorded)},
    {"chosen-seed", FIELD_FLAG, MEMBER(is_seeded)},
    {"chosen-difficulty", FIELD_FLAG, MEMBER(has_difficulty)},
    {"file", FIELD_TEXT, MEMBER(file)},
};

void saved_game_write_preamble(Buffer *out, const SavedGame *game)
{
    buffer_print(out, "# An unfinished game. To go on with it, choose Continue on the title.\n");
    buffer_print(out, "# save-format = %d\n", FORMAT);
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        const void *member = (const char *)game + field->offset;
        char value[PATH_SIZE] = "";
        if (field->type == FIELD_NUMBER)
            str_append(value, sizeof value, "%" PRId64, *(const int64_t *)member);
        else if (field->type == FIELD_FLAG)
            str_copy(value, sizeof value, *(const bool *)member ? "yes" : "no");
        else
            str_copy(value, sizeof value, member);
        str_make_printable(value);
        buffer_print(out, "# %s = %s\n", field->key, value);
    }
}

/* Gives the value of the first line "# KEY = VALUE". Returns false if there is no such line. */
static bool find_value(const char *text, const char *key, char value[PATH_SIZE])
{
    char start[NAME_SIZE] = "";
    str_append(start, sizeof start, "\n# %s =", key);
    const char *found = strstr(text, start);
    value[0] = '\0';
    if (!found)
        return false;
    found += strlen(start);
    found += strspn(found, " ");
    size_t length = strcspn(found, "\n");
    while (length > 0 && strchr(" \t", found[length - 1]))
        length--;
    return str_append(value, PATH_SIZE, "%.*s", (int)length, found);
}

static bool read_field(const char *text, const Field *field, SavedGame *game)
{
    char value[PATH_SIZE];
    void *member = (char *)game + field->offset;
    char *end = value;
    if (!find_value(text, field->key, value))
        return false;
    if (field->type == FIELD_TEXT)
        return str_copy(member, field->size, value);
    if (field->type == FIELD_FLAG) {
        *(bool *)member = str_same(value, "yes");
        return str_same(value, "yes") || str_same(value, "no");
    }
    *(int64_t *)member = strtoll(value, &end, 10);
    return end > value && !*end;
}

static bool is_from_newer_version(const char *text)
{
    char value[PATH_SIZE];
    return (find_value(text, "save-format", value) && strtol(value, NULL, 10) > FORMAT) ||
           (find_value(text, "version", value) && version_compare(value, SHORTARC_VERSION) > 0);
}

static bool read_preamble(const char *text, SavedGame *game, Problem *problem)
{
    if (is_from_newer_version(text)) {
        game->condition = SAVE_NEWER;
        return wrong_input(problem, "it is from a newer version of the game than this one, which "
                                    "is " SHORTARC_VERSION ". It is kept for that version");
    }
    if (!*text)
        return wrong_input(problem, "its file is empty");
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++)
        if (!read_field(text, field, game))
            return wrong_input(problem, "its line for \"%s\" is missing or wrong", field->key);
    return (game->ticks >= 0 && game->ticks <= INT32_MAX) ||
           wrong_input(problem, "its line for \"length\" is wrong");
}

char *saved_game_read(const char *folder, uint64_t id, SavedGame *game, Problem *problem)
{
    char path[PATH_SIZE];
    *game = (SavedGame){.id = id, .time = id, .condition = SAVE_DAMAGED};
    saved_game_path(folder, id, path);
    char *text = textfile_read(path, MAX_REPLAY_FILE_MEGABYTES, problem);
    if (text && read_preamble(text, game, problem)) {
        game->condition = SAVE_USABLE;
        return text;
    }
    free(text);
    return NULL;
}

/* ---- Leases ---- */

void saved_game_lease(const char *folder, uint64_t id, Lease *lease)
{
    char path[PATH_SIZE] = "";
    str_append(path, sizeof path, "%s" FOLDER, folder);
    folder_make(path);
    file_of(folder, id, ".lock", path);
    lease_take(lease, path);
}

/* Releases a game's lease and deletes its lock file. The game's own file is gone by now, so a
 * window that takes the lease in between finds no game. */
static void end_lease(const char *folder, uint64_t id, Lease *lease)
{
    char path[PATH_SIZE];
    lease_release(lease);
    if (file_of(folder, id, ".lock", path))
        file_remove(path);
}

void saved_game_remove(const char *folder, uint64_t id, Lease *lease)
{
    char path[PATH_SIZE];
    if (saved_game_path(folder, id, path))
        file_remove(path);
    end_lease(folder, id, lease);
}

void saved_game_set_aside(const char *folder, uint64_t id, Lease *lease, Problem *problem)
{
    char path[PATH_SIZE];
    char aside[PATH_SIZE];
    saved_game_path(folder, id, path);
    int number = 1;
    do {
        file_of(folder, id, ".txt.damaged-", aside);
        str_append(aside, sizeof aside, "%d", number++);
    } while (path_exists(aside));
    bool is_moved = file_keep_as(path, aside) && file_remove(path);
    str_append(problem->message, sizeof problem->message, ". It is kept as " FOLDER "%s",
               path_file_name(is_moved ? aside : path));
    if (is_moved)
        end_lease(folder, id, lease);
    lease_release(lease);
}

/* ---- The list ---- */

typedef struct {
    const char *folder;
    Buffer ids; /* An array of uint64_t. */
    uint64_t stamp;
} Search;

/* Notes a file if its name is exactly that of a saved game, and no window is playing that game. */
static bool note_if_free(void *context, const char *name)
{
    Search *search = context;
    char path[PATH_SIZE];
    char lock[PATH_SIZE];
    if (!str_starts_with(name, PREFIX))
        return true;
    uint64_t id = strtoull(name + strlen(PREFIX), NULL, 16);
    if (saved_game_path(search->folder, id, path) && strcmp(name, path_file_name(path)) == 0 &&
        file_of(search->folder, id, ".lock", lock) && !lease_is_taken(lock)) {
        buffer_add(&search->ids, &id, sizeof id);
        search->stamp += random_scramble(id ^ file_stamp(path));
    }
    return true;
}

static int group_of(const SavedGame *game)
{
    if (game->condition == SAVE_NEWER)
        return 5;
    return game->is_idle ? 4 : 2 * game->is_lesson + (game->practice[0] != '\0');
}

static int by_offer(const void *left, const void *right)
{
    const SavedGame *a = left;
    const SavedGame *b = right;
    return group_of(a) != group_of(b) ? group_of(a) - group_of(b)
                                      : (a->time < b->time) - (a->time > b->time);
}

static void read_all(SavedGames *games, const Search *search)
{
    const uint64_t *ids = (const void *)search->ids.bytes;
    size_t count = search->ids.size / sizeof *ids;
    games->list = count > 0 ? calloc(count, sizeof *games->list) : NULL;
    if (!games->list)
        return;
    for (size_t i = 0; i < count; i++) {
        Problem ignored; /* The player is told when the game is chosen. */
        free(saved_game_read(search->folder, ids[i], &games->list[games->count++], &ignored));
    }
    qsort(games->list, count, sizeof *games->list, by_offer);
}

bool saved_games_update(SavedGames *games, const char *folder)
{
    char path[PATH_SIZE] = "";
    Search search = {folder};
    if (*folder && str_append(path, sizeof path, "%s" FOLDER, folder))
        folder_list(path, note_if_free, &search);
    bool has_changed = search.stamp != games->stamp;
    if (has_changed) {
        saved_games_free(games);
        games->stamp = search.stamp;
        read_all(games, &search);
    }
    buffer_free(&search.ids);
    return has_changed;
}

void saved_games_free(SavedGames *games)
{
    free(games->list);
    *games = (SavedGames){0};
}
