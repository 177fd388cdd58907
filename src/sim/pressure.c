#include "sim/pressure.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* The push is STRENGTH times the kind's `pressure` times the slope of the density. A crowd that
 * chases at speed v therefore settles into a cone of density with the slope v / (STRENGTH *
 * pressure). At pressure 1 and speed 2, 100,000 bodies make a disc with a radius of 576 pixels. */
static const float STRENGTH = 4000;
/* The smallest side of a cell, in pixels. With smaller cells, a crowd of 100,000 would shudder. */
static const float MIN_CELL_SIDE = 30;
/* The strongest push, as a multiple of a body's speed. It is just enough to overcome the chase. */
static const float MAX_PUSH = 1.25f;
enum {
    /* Blurring multiplies the counts by this, because each of four passes has the weights 1, 2,
     * 1. The result for 2,000,000 bodies still fits in an int. */
    BLUR_WEIGHT = 256,
    /* The lattice has about this many cells, plus one for every 8 bodies, if MIN_CELL_SIDE
     * allows. */
    MIN_CELLS = 12000
};

bool pressure_create(Pressure *pressure, const Arena *arena)
{
    int bodies = 0;
    for (int i = 0; i < arena->kind_count; i++)
        bodies += arena->kinds[i].pressure > 0 ? arena->kinds[i].pool : 0;
    *pressure = (Pressure){.wraps = arena->edges == EDGES_WRAP};
    if (bodies == 0)
        return true;

    float side =
        fmaxf(MIN_CELL_SIDE, sqrtf(arena->width * arena->height / (MIN_CELLS + (float)bodies / 8)));
    int columns = (int)ceilf(arena->width / side);
    int rows = (int)ceilf(arena->height / side);
    size_t cells = (size_t)columns * (size_t)rows;
    pressure->lattice =
        (Lattice){columns, rows, {(float)columns / arena->width, (float)rows / arena->height}};
    pressure->counts = malloc(MAX_WORKERS * cells * sizeof(int));
    pressure->scratch = malloc(cells * sizeof(int));
    pressure->downhill = calloc(cells, sizeof(sa_vec2));
    return pressure->counts && pressure->scratch && pressure->downhill;
}

void pressure_destroy(Pressure *pressure)
{
    free(pressure->counts);
    free(pressure->scratch);
    free(pressure->downhill);
}

/* Maps a column or row that may be one step outside the lattice to one inside it. Unless the
 * arena wraps, that is the border line itself, so the border neither pulls nor pushes a crowd. */
static int beside(const Pressure *pressure, int line, int lines)
{
    if (line < 0)
        return pressure->wraps ? lines - 1 : 0;
    if (line == lines)
        return pressure->wraps ? 0 : lines - 1;
    return line;
}

typedef struct {
    int left, right, above, below;
} Neighbours;

static inline Neighbours neighbours_of(const Pressure *pressure, int column, int row)
{
    int columns = pressure->lattice.columns;
    int rows = pressure->lattice.rows;
    return (Neighbours){row * columns + beside(pressure, column - 1, columns),
                        row * columns + beside(pressure, column + 1, columns),
                        beside(pressure, row - 1, rows) * columns + column,
                        beside(pressure, row + 1, rows) * columns + column};
}

/* Blurs the counts along one axis, with the weights 1, 2, 1. */
static void blur(const Pressure *pressure, const int *from, int *restrict to, bool across)
{
    const Pressure fixed = *pressure;
    for (int row = 0, cell = 0; row < fixed.lattice.rows; row++) {
        for (int column = 0; column < fixed.lattice.columns; column++, cell++) {
            Neighbours near = neighbours_of(&fixed, column, row);
            to[cell] = 2 * from[cell] + (across ? from[near.left] + from[near.right]
                                                : from[near.above] + from[near.below]);
        }
    }
}

/* Computes the downhill slope of each cell from the difference between its neighbours' counts. */
static void find_slopes(Pressure *pressure)
{
    const int *counts = pressure->counts;
    sa_vec2 per_pixel = pressure->lattice.per_pixel;
    sa_vec2 scale = sa_scale(per_pixel, per_pixel.x * per_pixel.y / (2 * BLUR_WEIGHT));
    for (int row = 0, cell = 0; row < pressure->lattice.rows; row++) {
        for (int column = 0; column < pressure->lattice.columns; column++, cell++) {
            Neighbours near = neighbours_of(pressure, column, row);
            pressure->downhill[cell] =
                sa_vec((float)(counts[near.left] - counts[near.right]) * scale.x,
                       (float)(counts[near.above] - counts[near.below]) * scale.y);
        }
    }
}

static size_t cells_of(const Pressure *pressure)
{
    return (size_t)pressure->lattice.columns * (size_t)pressure->lattice.rows;
}

typedef struct {
    const Pressure *pressure;
    const Kernels *kernels;
    Pool *pool;
} CountJob;

static void count_part(void *context, int part, int worker)
{
    const CountJob *job = context;
    int *counts = job->pressure->counts + (size_t)worker * cells_of(job->pressure);
    Batch batch;
    for (batch_begin_part(&batch, job->pool, part); batch_next(&batch);) {
        job->kernels->scatter_cells(&batch, job->pressure->lattice, job->pressure->jitter);
        for (int i = 0, lanes = batch.count; i < lanes; i++)
            counts[batch.cell[i]]++;
    }
}

void pressure_measure(Pressure *pressure, const Kernels *kernels, Workers *workers, Pool *pools,
                      int pool_count)
{
    int *counts = pressure->counts;
    size_t cells = cells_of(pressure);
    if (!counts)
        return;
    memset(counts, 0, (size_t)workers_count(workers) * cells * sizeof *counts);
    for (Pool *pool = pools; pool < pools + pool_count; pool++)
        if (pool->kind->pressure > 0)
            workers_share(workers, batch_parts(pool), count_part,
                          &(CountJob){pressure, kernels, pool});
    for (int worker = 1; worker < workers_count(workers); worker++)
        for (size_t cell = 0; cell < cells; cell++)
            counts[cell] += counts[(size_t)worker * cells + cell];
    for (int pass = 0; pass < 2; pass++) {
        blur(pressure, counts, pressure->scratch, true);
        blur(pressure, pressure->scratch, counts, false);
    }
    find_slopes(pressure);
}

void pressure_push(const Pressure *pressure, const Kernels *kernels, Batch *batch)
{
    assert(pressure->downhill);
    kernels->scatter_cells(batch, pressure->lattice, pressure->jitter);
    const sa_vec2 *downhill = pressure->downhill;
    for (int i = 0, lanes = batch->count; i < lanes; i++)
        batch->slope[i] = downhill[batch->cell[i]];
    kernels->push(batch, STRENGTH * batch->pool->kind->pressure, MAX_PUSH);
}
