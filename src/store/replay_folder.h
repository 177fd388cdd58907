/* The folder of replays: one for each score in a table, and the last few games.
 *
 * Each has a file of its own, named by a time, so two games never write the same one. Files of
 * other names are the user's, and are left alone. See docs/replays.md. */
#ifndef STORE_REPLAY_FOLDER_H
#define STORE_REPLAY_FOLDER_H

#include "store/scores.h"

enum {
    RECENT_REPLAYS = 20,
    MAX_REPLAY_MEGABYTES = 200,
    MAX_REPLAY_MEGABYTES_IN_A_PAGE = 3
};

typedef enum {
    REPLAY_OF_SCORE,
    REPLAY_RECENT
} ReplayType;

/* It makes the folder if need be. False if the user has none. */
bool replays_path(const char *folder, ReplayType sort, uint64_t id, char path[PATH_SIZE]);

/* Fills `ids` with the newest first, and returns how many there are. */
int replays_list_recent(const char *folder, uint64_t ids[RECENT_REPLAYS]);

/* Removes recent games beyond the last few. Then, while there are over `most_bytes`, it removes the
 * oldest: first those whose score has left its table, and last those in first place. */
void replays_prune(const char *folder, const Scores *scores, uint64_t most_bytes);

#endif
