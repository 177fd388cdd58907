/* --verify: marks hand-ins without a window. See docs/marking.md. */
#ifndef REPLAY_VERIFY_H
#define REPLAY_VERIFY_H

#include "run/run.h"

/* Prints a row of CSV for each file. The reason for any fault, the notes and a report on each quiz
 * go to standard error. Fails with STATUS_DIFFERS unless every file is ok. */
bool verify_files(const char *const *paths, int count, RunSetup setup, Problem *problem);

#endif
