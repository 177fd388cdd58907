/* The folder in which the game keeps replays: one for each score in a table, and the last few
 * games.
 *
 * Each file is named by the time of its game, so two running games never write the same file. A
 * file with any other name belongs to the user, and is left alone. See "What is kept" in
 * docs/replays.md. */
#ifndef STORE_REPLAY_FOLDER_H
#define STORE_REPLAY_FOLDER_H

#include "store/scores.h"

enum {
    /* A game counts as long if it has at least LONG_GAME_TICKS. The folder keeps the latest
     * RECENT_OF_EACH_LENGTH long games, and the same number of short ones. */
    LONG_GAME_TICKS = 60 * TICKS_PER_SECOND,
    RECENT_OF_EACH_LENGTH = 20,
    RECENT_REPLAYS = 2 * RECENT_OF_EACH_LENGTH,

    MAX_REPLAY_MEGABYTES = 200,         /* the limit on the whole folder */
    MAX_REPLAY_MEGABYTES_IN_A_PAGE = 30 /* the limit in a browser, which holds them all in memory */
};

typedef enum {
    REPLAY_OF_SCORE, /* score-ID.txt, where the id is the score's */
    REPLAY_RECENT    /* recent-ID.txt, where the id is the time at which the game began */
} ReplayType;

/* Gives the path of a kept replay, and creates the folder of replays if it is missing. `folder` is
 * from store_folder. Returns false if the user has no such folder. */
bool replays_path(const char *folder, ReplayType type, uint64_t id, char path[PATH_SIZE]);

/* Fills `ids` with those of the recent games, newest first, and returns how many there are. */
int replays_list_recent(const char *folder, uint64_t ids[RECENT_REPLAYS]);

/* Removes the recent games beyond the last RECENT_OF_EACH_LENGTH long ones and as many short ones.
 * Then it removes replays until the folder holds `most_bytes` at most: first those whose score is
 * no longer in a top ten, then those of the lower places, then short games, and last the first
 * places and long games. Within each group the oldest go first. */
void replays_prune(const char *folder, const Scores *scores, uint64_t most_bytes);

#endif
