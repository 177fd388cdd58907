/* The bodies of a pool that pass a test. The test is shared among threads, and the answer comes in
 * the pool's order, so a rule can then deal with them one by one. */
#ifndef SIM_SELECTION_H
#define SIM_SELECTION_H

#include "sim/kernels.h"

typedef struct {
    int count;
    int *list; /* of indexes */
} Selection;

/* Fills `picked`, and changes nothing but the batch. */
typedef void Picker(const void *context, Batch *batch);

/* With room for any pool of the arena. */
bool selection_create(Selection *selection, const Arena *arena);
void selection_destroy(Selection *selection);

void selection_make(Selection *selection, Workers *workers, Pool *pool, Picker *picker,
                    const void *context);

#endif
