/* Code that must be fast in a large crowd processes a pool in batches of consecutive bodies. A
 * Batch holds one temporary value of each sort for each of its bodies, and the kernels (see
 * kernels.h) fill and read those values with vector instructions. A lane is a body's position in
 * its batch, so lane i is the body at pool index `first + i`.
 *
 *     Batch batch;
 *     for (batch_begin(&batch, pool); batch_next(&batch);)
 *         world->kernels->move(&batch, arena_size);
 *
 * To use several threads, a pool is divided into parts, and each thread runs such a loop over one
 * part at a time. A Selection does this for the common task of finding bodies that pass a test. */
#ifndef SIM_BATCH_H
#define SIM_BATCH_H

#include "platform/workers.h"
#include "sim/pool.h"

enum {
    /* The bodies in a batch. It is small enough for the next batch to be prefetched from memory
     * while this one is processed. */
    BATCH_SIZE = 128,
    PART_SIZE = 128 * BATCH_SIZE, /* The number of bodies that a thread takes at a time. */
    MAX_PARTS = MAX_BODIES / PART_SIZE + 1
};

/* A stop distance that keeps a body where it is, because every target is nearer than this. */
#define STAY_PUT 1e18f

/* A stop distance that lets a body take its full step however near its target is. */
#define NEVER_STOP (-1.0f)

typedef struct {
    Pool *pool;
    int first, count;   /* The range of pool indexes in the current batch. */
    int end;            /* The pool index at which the iteration stops. */
    float longest_step; /* An upper bound on the steps taken in the batches so far, in pixels. */

    /* The vector from each body to its target. */
    _Alignas(64) float dx[BATCH_SIZE];
    float dy[BATCH_SIZE];
    /* The velocity of each body's target. It is filled only when a behaviour or brain needs it. */
    float vx[BATCH_SIZE], vy[BATCH_SIZE];
    float want[BATCH_SIZE];           /* The heading that each body wants to turn toward. */
    float stop_distance[BATCH_SIZE];  /* How near to its target each body stops, in pixels. */
    sa_vec2 slope[BATCH_SIZE];        /* The downhill slope of the crowd's density at each body. */
    int cell[BATCH_SIZE];             /* The Lattice cell that each body is in. */
    unsigned char picked[BATCH_SIZE]; /* 1 for each body that passed the latest test, else 0. */
} Batch;

/* Starts an iteration over a whole pool. Call batch_next to get the first batch. */
void batch_begin(Batch *batch, Pool *pool);

/* Starts an iteration over one part of a pool. `part` runs from 0 to batch_parts(pool) - 1. */
void batch_begin_part(Batch *batch, Pool *pool, int part);

/* Advances to the next batch of bodies. Returns false when there are no more. */
bool batch_next(Batch *batch);

/* The number of parts into which a pool is divided for sharing among threads. */
static inline int batch_parts(const Pool *pool)
{
    return (pool->count + PART_SIZE - 1) / PART_SIZE;
}

/* Prefetches the next batch's bodies, so that a pool too large for the cache is hardly slower. */
void batch_prefetch(const Batch *batch);

/* Prefetches for a pass that reads only the bodies' start positions. Such a pass is so fast that
 * the prefetch must reach several batches ahead. */
void batch_prefetch_starts(const Batch *batch);

/* Returns the pool index of the first picked body after pool index `index`, or -1 if the batch has
 * no more. Pass -1 to get the first. */
int batch_next_picked(const Batch *batch, int index);

/* Writes the pool indexes of all the picked bodies to `list`, in order, and returns their number.
 * It is faster than batch_next_picked when many bodies are picked. */
int batch_list_picked(const Batch *batch, int *list);

/* The pool indexes of the bodies that passed a test. They are in increasing order however many
 * threads ran the test, so code that goes through them gives the same result on any machine. */
typedef struct {
    int count;
    int *list;
} Selection;

/* A test for selection_make, which fills batch->picked. It may run on several threads at once, so
 * it must change nothing except the batch. */
typedef void Picker(const void *context, Batch *batch);

/* Allocates room for the largest pool of an arena. Returns false if memory has run out. */
bool selection_create(Selection *selection, const Arena *arena);
void selection_destroy(Selection *selection);

/* Replaces the contents of the selection with the bodies of `pool` that `picker` picks. */
void selection_make(Selection *selection, Workers *workers, Pool *pool, Picker *picker,
                    const void *context);

#endif
