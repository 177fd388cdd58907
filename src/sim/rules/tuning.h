/* Live tuning: another speed or turn for a kind, or one of the classic mistakes in its steering. */
#ifndef SIM_RULES_TUNING_H
#define SIM_RULES_TUNING_H

#include "sim/kernels.h"

/* Takes the tuning in these actions, for the pool's living bodies and for those born later. */
void tuning_change(Pool *pool, Actions actions);

/* Gives a body that has just been born its pool's tuning. */
void tuning_apply(Pool *pool, int index);

/* The heading that the mistaken code would ask for. The turn that follows is the usual one. */
float mistaken_want(Mistake mistake, float heading, float want, float turn);

/* Replaces each wanted heading with the one that the pool's mistaken code would ask for. */
void mistake_make(Batch *batch);

#endif
