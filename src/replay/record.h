/* A game as text: an input script whose comments make it a replay. See docs/replays.md. */
#ifndef REPLAY_RECORD_H
#define REPLAY_RECORD_H

#include <SDL.h>

#include "replay/replay.h"
#include "run/run.h"

/* `path` is where it will be kept. */
void recording_compose(Buffer *out, const Run *run, const char *path);

/* Its two parts. The lines are those of some stretches of the run's history. */
void recording_add_header(Buffer *out, const Run *run, const char *path, bool hashed);
void recording_add_lines(Buffer *out, const Run *run, int first, int end);

/* For --record. The first game replaces the output. Each later one goes to a new file
 * beside it, PATH.2, PATH.3 and so on, and never replaces a file. */
bool recording_write(Output *output, const Run *run, Problem *problem);

/* The replay of the game being played, saved every few seconds so that a crash loses little.
 *
 * The lines so far are kept as text, and the file is written on another thread, so no frame waits.
 */

/* Starts as all zeros, and must then stay where it is. */
typedef struct {
    char path[PATH_SIZE]; /* empty while no game is being kept */
    Buffer lines;
    int stretches; /* that those hold */
    int rewinds;   /* of the run, as they were written */
    int ticks_to_wait;

    SDL_Thread *writer;
    SDL_atomic_t is_written;
    Buffer text; /* the writer's, until it has been waited for */
} Journal;

void journal_begin(Journal *journal, const char *path);

/* Call after each tick. */
void journal_tick(Journal *journal, const Run *run);

/* Saves the game as it stands, and returns when that is done. If it fails, errno says why. */
bool journal_save(Journal *journal, const Run *run);

/* Keeps no game any more, and frees what it holds. */
void journal_end(Journal *journal);

#endif
