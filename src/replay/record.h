/* Writing a game as a replay file. docs/replays.md describes the format.
 *
 * recording_compose and recording_write make the file once, from a Run's history. A Journal keeps
 * the file up to date while the game is being played, so that a crash loses only a few seconds. */
#ifndef REPLAY_RECORD_H
#define REPLAY_RECORD_H

#include <SDL.h>

#include "replay/replay.h"
#include "run/run.h"

/* Adds the whole replay of a run, as far as it has been played, to `out`. `path` is where the
 * replay will be saved, which the command in its header needs to know. */
void recording_compose(Buffer *out, const Run *run, const char *path);

/* Adds a replay's first two lines, which give the command that plays it from the file at `path`. */
void recording_add_command(Buffer *out, const ReplayCommand *command, const char *path);

/* Adds a copy of a replay's text to `out`, with another player's name, for a file at `path`. It
 * fails if the text cannot be read as a replay. */
bool recording_rename(Buffer *out, const char *text, const char *name, const char *path,
                      Problem *problem);

enum {
    NUMBERED_PATH_SIZE = PATH_SIZE + 16
};

/* Whether --record names an ordinary file. A stream, or a device such as /dev/null, takes every
 * recording, and needs no path to be chosen. */
bool recording_goes_to_file(const Output *output);

/* Chooses the file for the next recording, as recording_write describes. If an old file is kept,
 * `kept` gets its new path, and otherwise it is empty. */
bool recording_choose_path(const Output *output, bool is_attended, char path[NUMBERED_PATH_SIZE],
                           char kept[NUMBERED_PATH_SIZE], Problem *problem);

/* Writes the replay for --record, unless the game has no ticks. The first game goes to the output
 * file. Each later game goes to a new file beside it (PATH.2, PATH.3 and so on). A warning is
 * printed if the game could not read the file back.
 *
 * If `is_attended`, a person is playing and may start games by mistake. A file that the first game
 * replaces is then kept as PATH.old-N, and each file is named on standard error. */
bool recording_write(Output *output, const Run *run, bool is_attended, Problem *problem);

/* Saves the game that is being played every few seconds. The file is written on another thread, so
 * no frame waits for the disk. A Journal starts as all zeros, and must not be moved, because that
 * thread points to it. */
typedef struct {
    char path[PATH_SIZE];       /* the file to write; empty while no game is being saved */
    Buffer lines;               /* the action lines so far, kept so that they are made only once */
    int stretches[MAX_PLAYERS]; /* how many entries of each Track of the History are in `lines` */
    int rewinds;       /* Run.rewinds when `lines` was made; a later rewind makes them stale */
    int ticks_to_wait; /* the ticks until the next save */

    /* While the writer runs, nothing else may use the members below. */
    SDL_Thread *writer;
    SDL_atomic_t is_written;   /* the writer has finished */
    int error;                 /* the errno of the last save, or 0 if it worked */
    Buffer text;               /* the whole file */
    char copy_path[PATH_SIZE]; /* a second file that gets a copy of the replay, or empty */
    Buffer copy;
} Journal;

/* Starts saving a new game to `path`, and stops saving any earlier one. */
void journal_begin(Journal *journal, const char *path);

/* Counts a tick, and returns whether it is time to save. To save, call journal_wait, then
 * journal_compose, and then journal_write. */
bool journal_is_due(Journal *journal);

/* Waits for any save in progress. Returns false if the last save failed, and errno says why. */
bool journal_wait(Journal *journal);

/* Makes the file's text. Fails if the game has become too long for a replay. */
bool journal_compose(Journal *journal, const Run *run, Problem *problem);

/* Starts writing that text in the background. Unless `copy_path` is empty, a copy goes there first,
 * with `preamble` above it. */
void journal_write(Journal *journal, const char *copy_path, const Buffer *preamble);

/* Stops saving, waits for any save in progress, and frees the journal's memory. */
void journal_end(Journal *journal);

#endif
