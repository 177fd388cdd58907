/* A game as text: an input script whose comments make it a replay. See docs/replays.md. */
#ifndef REPLAY_RECORD_H
#define REPLAY_RECORD_H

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

#endif
