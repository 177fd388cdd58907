/* What keeps a crowd from collapsing into a dot. Bodies are counted in cells, and each is pushed
 * down the slope of that density; no body ever looks at another. The counts are integers, so their
 * order cannot change the result. */
#ifndef SIM_PRESSURE_H
#define SIM_PRESSURE_H

#include "sim/kernels.h"

/* Empty if no kind has pressure. */
typedef struct {
    Lattice lattice;
    bool wraps;
    /* Moves every body's offset from its cell. If it changes in each tick, a body feels the mean of
     * the slopes round it, and a crowd at rest shows no trace of the cells. */
    uint32_t stir;
    int *counts; /* a set of cells for each worker, added up into the first */
    int *scratch;
    sa_vec2 *downhill; /* for each cell, in bodies a cubic pixel */
} Pressure;

bool pressure_create(Pressure *pressure, const Arena *arena);
void pressure_destroy(Pressure *pressure);

void pressure_measure(Pressure *pressure, const Kernels *kernels, Workers *workers, Pool *pools,
                      int pool_count);

/* Adds the push to the steps of a batch.  */
void pressure_push(const Pressure *pressure, const Kernels *kernels, Batch *batch);

#endif
