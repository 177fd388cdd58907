/* The words that tell a learner about a classic mistake. */
#ifndef RUN_ADVICE_H
#define RUN_ADVICE_H

#include "sim/blunders.h"

/* Returns the blunder's name, a full stop, and how to mend it. The text starts with a small letter
 * and has no full stop at its end. It is empty for BLUNDER_NONE. */
const char *blunder_advice(Blunder blunder);

#endif
