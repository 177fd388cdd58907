/* The loops that every body goes through in every tick, over a batch of bodies at a time.
 *
 * kernels.c is compiled once for each width of vector, and a World takes the widest that the
 * processor has. Each lane does the same IEEE operations in the same order at any width, so the
 * choice changes the speed and never the result. */
#ifndef SIM_KERNELS_H
#define SIM_KERNELS_H

#include "platform/workers.h"
#include "sim/collide/passing.h"
#include "sim/pool.h"

/* Small enough for the next one to arrive while this one is worked on. */
enum {
    BATCH_SIZE = 128,
    PART_SIZE = 128 * BATCH_SIZE, /* what a thread takes at a time */
    MAX_PARTS = MAX_BODIES / PART_SIZE + 1,
    COURSES_AT_ONCE = 16
};

/* Two values of Batch.keep. */
#define STAY_PUT 1e18f /* every target is nearer than this */
#define NEVER_STOP (-1.0f)

/* A stretch of a pool, and what is worked out for it on the way. */
typedef struct {
    Pool *pool;
    int first, count;
    int end;                           /* where the last batch will stop */
    float longest_step;                /* as a Pool's, for the batches so far */
    _Alignas(64) float dx[BATCH_SIZE]; /* from each body to its target */
    float dy[BATCH_SIZE];
    float vx[BATCH_SIZE], vy[BATCH_SIZE]; /* the target's velocity; only for `intercept` */
    float want[BATCH_SIZE];               /* the heading that its behaviour asks for */
    float keep[BATCH_SIZE];               /* the distance from the target at which it stops */
    sa_vec2 slope[BATCH_SIZE];            /* of the pressure where it stands */
    int cell[BATCH_SIZE];
    unsigned char picked[BATCH_SIZE];
} Batch;

/* Square-ish cells over the arena. What lies outside falls in the border cells. */
typedef struct {
    int columns, rows;
    sa_vec2 per_pixel;
} Lattice;

typedef struct {
    const char *name;

    /* Fills dx and dy, from x and y columns. A `seam` of zero means that nothing wraps. */
    void (*locate)(Batch *batch, const float *x, const float *y, sa_vec2 target, sa_vec2 seam);

    /* The behaviours: each fills `want`. */
    void (*chase)(Batch *batch);
    void (*flee)(Batch *batch);
    void (*intercept)(Batch *batch);
    void (*hit_and_run)(Batch *batch, int tick);
    void (*orbit)(Batch *batch);
    void (*drift)(Batch *batch);

    /* Turns toward `want`, and sets a full step along the new heading. */
    void (*turn)(Batch *batch);

    /* Cuts each step short where it comes within `keep` of the target. */
    void (*stop_short)(Batch *batch);

    /* Makes the step, and picks the bodies that end near or past the border. */
    void (*move)(Batch *batch, sa_vec2 arena_size);

    /* Picks the bodies whose target is within a distance. */
    void (*pick_near)(Batch *batch, float distance);

    /* Adds to the picked bodies those whose step may have come within `reach` of a line. */
    void (*pick_near_line)(Batch *batch, sa_vec2 from, sa_vec2 to, float reach);

    /* Picks the bodies that did not end where their step led. */
    void (*pick_diverted)(Batch *batch);

    /* Fills `cell` with where each body began the tick. */
    void (*find_cells)(Batch *batch, Lattice lattice);

    /* Fills `cell` with where each body is, give or take half a cell by an amount that its id plus
     * `stir` fixes. Without that, a crowd would line up along the borders of the cells. A stir
     * other than 0 shifts all the cells too. */
    void (*scatter_cells)(Batch *batch, Lattice lattice, uint32_t stir);

    /* Adds `strength` times `slope` to each step, but at most `limit` times the body's speed. */
    void (*push)(Batch *batch, float strength, float limit);

    /* Whether all of COURSES_AT_ONCE courses pass clear, where nothing wraps. If not, it says which
     * do. */
    bool (*all_pass_clear)(const Passing *passing, const Course *courses, int *clear);
} Kernels;

/* The kernels that this processor can run, widest first; NULL past the last. */
const Kernels *kernels_available(int index);

/* Steps through a pool: for (batch_begin(&b, pool); batch_next(&b);) */
void batch_begin(Batch *batch, Pool *pool);
bool batch_next(Batch *batch);

/* Steps through one part of a pool, for a Job of `batch_parts` parts. */
void batch_begin_part(Batch *batch, Pool *pool, int part);

static inline int batch_parts(const Pool *pool)
{
    return (pool->count + PART_SIZE - 1) / PART_SIZE;
}

/* Asks for the next batch's cells, so that a pool too large for the cache is hardly slower. */
void batch_prefetch(const Batch *batch);

/* The same for a pass that reads only where the bodies began; being quick, it asks further ahead.
 */
void batch_prefetch_starts(const Batch *batch);

/* The pool index of the first picked body after `index`, or -1. Start from -1. */
int batch_next_picked(const Batch *batch, int index);

/* Writes the pool indexes of all the picked bodies, in order, and returns how many. It is the
 * quicker way where many are picked. */
int batch_list_picked(const Batch *batch, int *list);

static inline int lattice_line(float coordinate, float per_pixel, int lines)
{
    float line = coordinate * per_pixel;
    line = line > 0.0f ? line : 0.0f;
    return (int)(line < (float)(lines - 1) ? line : (float)(lines - 1));
}

static inline int lattice_cell(Lattice lattice, float x, float y)
{
    return lattice_line(y, lattice.per_pixel.y, lattice.rows) * lattice.columns +
           lattice_line(x, lattice.per_pixel.x, lattice.columns);
}

#endif
