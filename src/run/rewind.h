/* Moving a run through time: back by its history, and on again to an end that it has had. */
#ifndef RUN_REWIND_H
#define RUN_REWIND_H

#include "run/run.h"

bool run_can_rewind(const Run *run);

/* Goes back to a tick, or as near to it as the history reaches. What came after is forgotten. */
void run_rewind(Run *run, int tick);

/* For a run that a script plays: goes to a snapshot that another run of that script has left. */
void run_jump(Run *run, const void *snapshot);

/* After the first of these, the game may be rewound and stepped, and the second then plays it to
 * the same end again. That fails if the history no longer reaches back to where the two part. */
void run_keep_ending(Run *run);
bool run_return_to_ending(Run *run);
void run_forget_ending(Run *run);

#endif
