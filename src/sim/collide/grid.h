/* Finds the bodies of one pool that a shot might hit, without trying them all.
 *
 * It is built anew in each tick, in three steps: grid_begin, grid_want for each shot, grid_fill.
 * Only bodies in wanted cells are sorted in, so a few shots among a million bodies cost little.
 * Each pool has a grid of its own, whose size follows its count: a few large or fast bodies are
 * thus listed apart, and do not widen the search through a crowd of small ones. */
#ifndef SIM_COLLIDE_GRID_H
#define SIM_COLLIDE_GRID_H

#include "sim/collide/hits.h"
#include "sim/selection.h"

typedef struct {
    int index;
    uint32_t id;
} GridEntry;

typedef struct {
    const Arena *arena;
    Pool *pool;
    Lattice lattice;
    float reach; /* no part of a body gets further than this from its start */
    unsigned char *wanted;
    int *cell_start;
    int *places; /* of the chosen bodies: first their cells, and then where they are sorted to */
    GridEntry *entries; /* in order of their cells */
    Course *courses;    /* likewise */
    const Kernels *kernels;
} Grid;

bool grid_create(Grid *grid, const Arena *arena, Pool *pool);
void grid_destroy(Grid *grid);

void grid_begin(Grid *grid);
void grid_want(Grid *grid, const Path *path);
/* It uses up the selection. */
void grid_fill(Grid *grid, const Kernels *kernels, Workers *workers, Selection *selection);

/* Asks for the memory that a search will soon need. Its rows lie far apart, and would otherwise be
 * waited for one after another. */
void grid_prefetch(const Grid *grid, const Path *path);

/* Tries the living bodies near a path. With `frozen`, they stand where they began the tick.
 * It gives up once the hits' work is over `max_work`. */
void grid_search(const Grid *grid, const Path *path, bool frozen, int64_t max_work, Hits *hits);

#endif
