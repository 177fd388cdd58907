#include "store/replay_folder.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"

static const char *const PREFIXES[] = {[REPLAY_OF_SCORE] = "score-", [REPLAY_RECENT] = "recent-"};

typedef enum {
    WORTH_NOTHING,
    WORTH_A_PLACE,
    WORTH_KEEPING
} Worth;

typedef struct {
    ReplayType sort;
    uint64_t id, size;
    Worth worth;
} Kept;

static bool name_of(ReplayType sort, uint64_t id, char *name, size_t size)
{
    return str_append(name, size, "%s%016" PRIx64 ".txt", PREFIXES[sort], id);
}

static bool folder_of(const char *folder, char path[PATH_SIZE])
{
    return *folder && str_copy(path, PATH_SIZE, folder) && str_append(path, PATH_SIZE, "replays/");
}

bool replays_path(const char *folder, ReplayType sort, uint64_t id, char path[PATH_SIZE])
{
    if (!folder_of(folder, path))
        return false;
    folder_make(path);
    return name_of(sort, id, path, PATH_SIZE);
}

static bool add_if_ours(void *list, const char *name)
{
    for (int sort = 0; sort < COUNT_OF(PREFIXES); sort++) {
        char ours[NAME_SIZE] = "";
        if (!str_starts_with(name, PREFIXES[sort]))
            continue;
        Kept kept = {(ReplayType)sort, strtoull(name + strlen(PREFIXES[sort]), NULL, 16)};
        if (name_of(kept.sort, kept.id, ours, sizeof ours) && strcmp(name, ours) == 0)
            buffer_add(list, &kept, sizeof kept);
    }
    return true;
}

static int dearest_first(const void *left, const void *right)
{
    const Kept *a = left;
    const Kept *b = right;
    return a->worth != b->worth ? (int)b->worth - (int)a->worth : (a->id < b->id) - (a->id > b->id);
}

/* Newest first, for the caller to free. */
static Kept *list_all(const char *folder, size_t *count)
{
    char path[PATH_SIZE];
    Buffer list = {0};
    if (folder_of(folder, path))
        folder_list(path, add_if_ours, &list);
    *count = list.size / sizeof(Kept);
    if (*count > 0)
        qsort(list.bytes, *count, sizeof(Kept), dearest_first);
    return (void *)list.bytes;
}

int replays_list_recent(const char *folder, uint64_t ids[RECENT_REPLAYS])
{
    size_t count = 0;
    Kept *list = list_all(folder, &count);
    int found = 0;
    for (size_t i = 0; i < count && found < RECENT_REPLAYS; i++)
        if (list[i].sort == REPLAY_RECENT)
            ids[found++] = list[i].id;
    free(list);
    return found;
}

static Worth worth_of(const Scores *scores, uint64_t id)
{
    for (const Score *score = scores->list; score < scores->list + scores->count; score++)
        if (score->id == id)
            return score == scores->list || !scores_share_a_table(score, score - 1) ? WORTH_KEEPING
                                                                                    : WORTH_A_PLACE;
    return WORTH_NOTHING;
}

void replays_prune(const char *folder, const Scores *scores, uint64_t most_bytes)
{
    char path[PATH_SIZE];
    size_t count = 0;
    Kept *list = list_all(folder, &count);
    uint64_t total = 0;
    int recent = 0;
    for (Kept *kept = list; count > 0 && kept < list + count; kept++) {
        replays_path(folder, kept->sort, kept->id, path);
        if (kept->sort == REPLAY_RECENT && ++recent > RECENT_REPLAYS)
            file_remove(path);
        kept->size = file_size(path);
        total += kept->size;
    }
    if (total > most_bytes) {
        for (Kept *kept = list; kept < list + count; kept++)
            kept->worth = kept->sort == REPLAY_RECENT ? WORTH_KEEPING : worth_of(scores, kept->id);
        qsort(list, count, sizeof(Kept), dearest_first);
    }
    for (; total > most_bytes; total -= list[count].size) {
        count--;
        replays_path(folder, list[count].sort, list[count].id, path);
        file_remove(path);
    }
    free(list);
}
