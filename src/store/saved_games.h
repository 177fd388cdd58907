/* The folder of unfinished games, which the title's Continue item can resume.
 *
 * Each game is one file, unfinished/game-ID.txt. The file is a replay with a preamble: a few lines
 * at its top that hold what a replay does not, such as whether the game is ranked. The window that
 * is playing a game holds a lease on it, and other windows leave that game alone. See "Unfinished
 * games" in docs/replays.md. */
#ifndef STORE_SAVED_GAMES_H
#define STORE_SAVED_GAMES_H

#include "base/buffer.h"
#include "platform/lease.h"
#include "sim/world.h"

enum {
    MAX_SAVED_GAMES = 10
};

typedef enum {
    SAVE_USABLE,
    SAVE_DAMAGED,
    SAVE_NEWER /* A newer version of the game wrote it. */
} SaveCondition;

/* What the preamble of a saved game says. */
typedef struct {
    uint64_t id;   /* The time at which the game began, in nanoseconds. It names the file. */
    uint64_t time; /* The time of the last save. Once the game has ended, it is the score's id. */
    SaveCondition condition;

    char title[TEXT_SIZE];
    int64_t ticks, wave, score;
    int64_t outcome; /* An Outcome. A game that has ended is kept until it has its initials. */
    char practice[TEXT_SIZE]; /* Why the game is not ranked. It is empty if the game is ranked. */
    bool is_daily, is_lesson;
    bool is_match;    /* The ships are rivals, so `wave` is the round of their match. */
    bool is_training; /* The game is in a training wave. */
    bool has_won;     /* The game counts as won, though it may still be going on. */
    bool is_recorded; /* The game has been played with --record. */
    bool is_idle;     /* The player has pressed nothing in this game, and has no points. */

    /* These say how Play again sets up the next game. */
    bool is_seeded;       /* The player chose the seed. */
    bool has_difficulty;  /* The player chose the difficulty, so the setting does not apply. */
    char file[PATH_SIZE]; /* The full path of the player's own arena file, or empty. */
} SavedGame;

/* In the functions below, `folder` is from store_folder. */

/* Gives the path of a saved game. Returns false if the user has no folder. */
bool saved_game_path(const char *folder, uint64_t id, char path[PATH_SIZE]);

void saved_game_write_preamble(Buffer *out, const SavedGame *game);

/* Reads a saved game's preamble, and returns the text of the whole file for the caller to free.
 * Returns NULL with a problem if the game is not usable; game->condition then says why. */
char *saved_game_read(const char *folder, uint64_t id, SavedGame *game, Problem *problem);

/* Takes the lease on a game, and makes the folder of saved games if it is missing. */
void saved_game_lease(const char *folder, uint64_t id, Lease *lease);

/* These two need the game's lease, and release it. saved_game_remove deletes a saved game.
 * saved_game_set_aside keeps a damaged one under another name, so that it is no longer offered, and
 * adds that name to the problem's message. */
void saved_game_remove(const char *folder, uint64_t id, Lease *lease);
void saved_game_set_aside(const char *folder, uint64_t id, Lease *lease, Problem *problem);

/* The saved games that no window is playing, in the order in which they are offered: the one that
 * was played last comes first, but practice comes after ranked games. Lessons come after both, then
 * idle games, and last of all saves from a newer version of the game. */
typedef struct {
    int count;
    SavedGame *list;
    uint64_t stamp; /* A hash that changes whenever the list would be different. */
} SavedGames;

/* Brings a list, which starts as all zeros, up to date. Returns whether it has changed. It reads
 * the files only if so, and can therefore be called every second. */
bool saved_games_update(SavedGames *games, const char *folder);
void saved_games_free(SavedGames *games);

#endif
