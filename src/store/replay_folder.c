#include "store/replay_folder.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"

static const char *const PREFIXES[] = {[REPLAY_OF_SCORE] = "score-", [REPLAY_RECENT] = "recent-"};

/* When the folder is too large, the replays with the lowest priority are removed first. */
typedef enum {
    PRIORITY_LOW,    /* its score is no longer in any table */
    PRIORITY_MIDDLE, /* its score is in a table, below first place */
    PRIORITY_SHORT,  /* a recent game of under a minute */
    PRIORITY_HIGH    /* a first place, or a longer recent game */
} Priority;

typedef struct {
    ReplayType type;
    uint64_t id, size;
    Priority priority;
} KeptReplay;

static bool name_of(ReplayType type, uint64_t id, char *name, size_t size)
{
    return str_append(name, size, "%s%016" PRIx64 ".txt", PREFIXES[type], id);
}

static bool folder_of(const char *folder, char path[PATH_SIZE])
{
    return *folder && str_copy(path, PATH_SIZE, folder) && str_append(path, PATH_SIZE, "replays/");
}

bool replays_path(const char *folder, ReplayType type, uint64_t id, char path[PATH_SIZE])
{
    if (!folder_of(folder, path))
        return false;
    folder_make(path);
    return name_of(type, id, path, PATH_SIZE);
}

/* Adds a file to the list only if its name is exactly one that the game would have given it. */
static bool add_if_ours(void *list, const char *name)
{
    for (int type = 0; type < COUNT_OF(PREFIXES); type++) {
        char ours[NAME_SIZE] = "";
        if (!str_starts_with(name, PREFIXES[type]))
            continue;
        KeptReplay kept = {(ReplayType)type, strtoull(name + strlen(PREFIXES[type]), NULL, 16)};
        if (name_of(kept.type, kept.id, ours, sizeof ours) && strcmp(name, ours) == 0)
            buffer_add(list, &kept, sizeof kept);
    }
    return true;
}

static int by_priority_then_newest(const void *left, const void *right)
{
    const KeptReplay *a = left;
    const KeptReplay *b = right;
    return a->priority != b->priority ? (int)b->priority - (int)a->priority
                                      : (a->id < b->id) - (a->id > b->id);
}

/* Returns the game's own replays in the folder, newest first. The caller frees the list. */
static KeptReplay *list_all(const char *folder, size_t *count)
{
    char path[PATH_SIZE];
    Buffer list = {0};
    if (folder_of(folder, path))
        folder_list(path, add_if_ours, &list);
    *count = list.size / sizeof(KeptReplay);
    if (*count > 0)
        qsort(list.bytes, *count, sizeof(KeptReplay), by_priority_then_newest);
    return (void *)list.bytes;
}

int replays_list_recent(const char *folder, uint64_t ids[RECENT_REPLAYS])
{
    size_t count = 0;
    KeptReplay *list = list_all(folder, &count);
    int found = 0;
    for (size_t i = 0; i < count && found < RECENT_REPLAYS; i++)
        if (list[i].type == REPLAY_RECENT)
            ids[found++] = list[i].id;
    free(list);
    return found;
}

static Priority priority_of(const Scores *scores, uint64_t id)
{
    for (const Score *score = scores->list; score < scores->list + scores->count; score++)
        if (score->id == id)
            return score == scores->list || !scores_share_a_table(score, score - 1)
                       ? PRIORITY_HIGH
                       : PRIORITY_MIDDLE;
    return PRIORITY_LOW;
}

/* Reads the length of a game from the summary at the top of its replay. */
static bool is_short_game(const char *path)
{
    static const char SUMMARY[] = "\n# ticks=";
    char top[2 * PATH_SIZE] = "";
    FILE *file = file_open(path, "rb");
    if (!file)
        return false;
    top[fread(top, 1, sizeof top - 1, file)] = '\0';
    fclose(file);
    const char *summary = strstr(top, SUMMARY);
    return summary && strtol(summary + strlen(SUMMARY), NULL, 10) < LONG_GAME_TICKS;
}

void replays_prune(const char *folder, const Scores *scores, uint64_t most_bytes)
{
    char path[PATH_SIZE];
    size_t count = 0;
    KeptReplay *list = list_all(folder, &count);
    uint64_t total = 0;
    int recent[PRIORITY_HIGH + 1] = {0};
    for (KeptReplay *kept = list; count > 0 && kept < list + count; kept++) {
        replays_path(folder, kept->type, kept->id, path);
        if (kept->type == REPLAY_RECENT) {
            kept->priority = is_short_game(path) ? PRIORITY_SHORT : PRIORITY_HIGH;
            if (++recent[kept->priority] > RECENT_OF_EACH_LENGTH)
                file_remove(path);
        }
        kept->size = file_size(path);
        total += kept->size;
    }
    if (total > most_bytes) {
        for (KeptReplay *kept = list; kept < list + count; kept++)
            if (kept->type == REPLAY_OF_SCORE)
                kept->priority = priority_of(scores, kept->id);
        qsort(list, count, sizeof(KeptReplay), by_priority_then_newest);
    }
    for (; total > most_bytes; total -= list[count].size) {
        count--;
        replays_path(folder, list[count].type, list[count].id, path);
        file_remove(path);
    }
    free(list);
}
