/* A spatial grid that finds the bodies of one pool that a path might hit, without testing them all.
 * A path may be that of a shot, a spun hunter or any other body, or the area of a rule. In each
 * tick, call grid_begin, then grid_want for every path, then grid_fill, and finally grid_search for
 * every path.
 *
 * Only the bodies in cells near a path are sorted into the grid, so a few shots among a million
 * bodies cost little. Each pool has its own grid, with a cell size that suits its number of bodies.
 * A few large or fast bodies therefore do not widen the search through a crowd of small ones. */
#ifndef SIM_COLLIDE_GRID_H
#define SIM_COLLIDE_GRID_H

#include "sim/collide/sweep.h"
#include "sim/kernels.h"

typedef struct {
    int index; /* The body's index in its pool. */
    uint32_t id;
} GridEntry;

typedef struct {
    const Arena *arena;
    Pool *pool;
    Lattice lattice;
    float reach; /* No part of any body gets further than this from its start in this tick. */
    /* For each cell, 1 if a path that will be tested comes near it, else 0. */
    unsigned char *wanted;
    int *cell_start; /* For each cell, the index in `entries` of its first body. */
    /* Used by grid_fill: each selected body's cell, and then its index in `entries`. */
    int *places;
    GridEntry *entries; /* The bodies in the wanted cells, sorted by cell. */
    Motion *motions;    /* The moves of those bodies, in the same order. */
    const Kernels *kernels;
} Grid;

/* Allocates a grid with room for a full pool. Returns false if memory has run out. */
bool grid_create(Grid *grid, const Arena *arena, Pool *pool);
void grid_destroy(Grid *grid);

/* Empties the grid and chooses its cell size. Call it after the pool's bodies have moved. */
void grid_begin(Grid *grid);

/* Marks the cells from which a body could touch this path, so that grid_fill includes them. */
void grid_want(Grid *grid, const Path *path);

/* Sorts the bodies of the marked cells into the grid. `selection` is overwritten. */
void grid_fill(Grid *grid, const Kernels *kernels, Workers *workers, Selection *selection);

/* Replaces the selection with the bodies that may be near a path, in the grid's order. It includes
 * all that touch the path, and some that do not or are dead. */
void grid_select(const Grid *grid, const Path *path, Selection *selection);

/* Prefetches the memory that grid_search will need for this path. The rows of cells lie far apart,
 * and the search would otherwise wait for each in turn. */
void grid_prefetch(const Grid *grid, const Path *path);

/* Sweeps a path against the living bodies near it, and adds the results to `hits`. If `frozen` is
 * set, the bodies are held where they began the tick. The search gives up when hits->work exceeds
 * `max_work`. */
void grid_search(const Grid *grid, const Path *path, bool frozen, int64_t max_work, Hits *hits);

#endif
