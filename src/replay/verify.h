/* --verify: replays each file, and prints a row of CSV for it. See docs/replays.md. */
#ifndef REPLAY_VERIFY_H
#define REPLAY_VERIFY_H

#include "run/run.h"

/* What is wrong with a file goes to standard error. It fails with STATUS_DIFFERS unless all are ok.
 */
bool verify_files(const char *const *paths, int count, RunSetup setup, Problem *problem);

#endif
