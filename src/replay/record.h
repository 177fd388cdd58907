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

/* Writes the replay for --record. The first game replaces the output file. Each later game goes to
 * a new file beside it (PATH.2, PATH.3 and so on), and never replaces one. */
bool recording_write(Output *output, const Run *run, Problem *problem);

/* Saves the game that is being played every few seconds. The file is written on another thread, so
 * no frame waits for the disk. A Journal starts as all zeros, and must not be moved, because that
 * thread points to it. */
typedef struct {
    char path[PATH_SIZE]; /* the file to write; empty while no game is being saved */
    Buffer lines;         /* the action lines so far, kept so that they are made only once */
    int stretches;        /* how many stretches of the run's history are in `lines` */
    int rewinds;          /* Run.rewinds when `lines` was made; a later rewind makes them stale */
    int ticks_to_wait;    /* until the next save */

    SDL_Thread *writer;
    SDL_atomic_t is_written; /* the writer has finished */
    Buffer text;             /* the whole file; only the writer may use it while it runs */
} Journal;

/* Starts saving a new game to `path`, and stops saving any earlier one. */
void journal_begin(Journal *journal, const char *path);

/* Starts a save in the background if one is due. Call it after each tick. */
void journal_tick(Journal *journal, const Run *run);

/* Saves the game now, and returns when that is done. If it fails, errno says why. */
bool journal_save(Journal *journal, const Run *run);

/* Stops saving, waits for any save in progress, and frees the journal's memory. */
void journal_end(Journal *journal);

#endif
