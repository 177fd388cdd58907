/* Pressure keeps a crowd that chases one target from collapsing into a dot. In each tick,
 * pressure_measure counts the bodies in each cell of a lattice, and pressure_push then pushes each
 * body toward lower density. No body is compared with another, so the cost is linear in the size
 * of the crowd. The counts are integers, so threads can add them up in any order. */
#ifndef SIM_PRESSURE_H
#define SIM_PRESSURE_H

#include "sim/kernels.h"

/* If no kind in the arena has `pressure`, the arrays are NULL. */
typedef struct {
    Lattice lattice;
    bool wraps;
    /* The `jitter` that is passed to the scatter_cells kernel. In a `fluid` arena it changes in
     * each tick, so that over time a body feels the mean slope of the cells around it, and a crowd
     * at rest shows no stripes. */
    uint32_t jitter;
    int *counts;       /* One array of cell counts for each thread. The first receives the total. */
    int *scratch;      /* One more array of cell counts, for blurring. */
    sa_vec2 *downhill; /* For each cell, the negative gradient of the density of bodies. */
} Pressure;

/* Allocates the cells that an arena needs. Returns false if memory has run out. */
bool pressure_create(Pressure *pressure, const Arena *arena);
void pressure_destroy(Pressure *pressure);

/* Measures the density of the bodies whose kind has `pressure`. Call it before they are steered. */
void pressure_measure(Pressure *pressure, const Kernels *kernels, Workers *workers, Pool *pools,
                      int pool_count);

/* Adds a push toward lower density to the step of each body in a batch. */
void pressure_push(const Pressure *pressure, const Kernels *kernels, Batch *batch);

#endif
