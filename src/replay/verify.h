/* --verify: plays replays without a window, and says of each whether its result is true and whether
 * the player had help. See "Marking homework" in docs/replays.md. */
#ifndef REPLAY_VERIFY_H
#define REPLAY_VERIFY_H

#include "run/run.h"

/* Prints a row of CSV for each file, and the reason for any fault to standard error. Fails with
 * STATUS_DIFFERS unless every file is ok. */
bool verify_files(const char *const *paths, int count, RunSetup setup, Problem *problem);

#endif
