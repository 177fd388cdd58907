/* --record: each game that is played becomes an input script. See docs/teaching.md. */
#ifndef RUN_RECORDING_H
#define RUN_RECORDING_H

#include "run/run.h"

/* The first game goes to the output, which is open. Each later one goes to a new file beside it,
 * PATH.2, PATH.3 and so on, and never replaces a file. */
bool recording_write(Output *output, const Run *run, Problem *problem);

#endif
