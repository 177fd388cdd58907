/* The replay of the game being played, saved every few seconds so that a crash loses little.
 *
 * The lines so far are kept as text, and the file is written on another thread, so no frame waits.
 */
#ifndef REPLAY_JOURNAL_H
#define REPLAY_JOURNAL_H

#include <SDL.h>

#include "run/run.h"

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
