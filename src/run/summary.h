/* A game in one line. See docs/command-line.md. */
#ifndef RUN_SUMMARY_H
#define RUN_SUMMARY_H

#include "run/run.h"

/* The summary's key=value pairs, without a line end. The second leaves out the hash, which takes
 * longer than a frame in a crowd. */
void run_summarize(const Run *run, Buffer *out);
void run_summarize_quickly(const Run *run, Buffer *out);

const char *run_outcome(const Run *run);

#endif
