#include "sim/batch.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "platform/memory.h"
#include "sim/kernels.h"

extern const Kernels kernels_plain, kernels_avx2, kernels_avx512;

/* This function cannot be in kernels.c, which is compiled once for each vector width. */
const Kernels *kernels_available(int index)
{
#ifdef SHORTARC_X86
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512dq") && index-- == 0)
        return &kernels_avx512;
    if (__builtin_cpu_supports("avx2") && index-- == 0)
        return &kernels_avx2;
#endif
    return index == 0 ? &kernels_plain : NULL;
}

void batch_begin(Batch *batch, Pool *pool)
{
    batch->pool = pool;
    batch->first = 0;
    batch->count = 0;
    batch->end = pool->count;
    batch->longest_step = 0;
    memset(batch->picked, 0, sizeof batch->picked);
}

void batch_begin_part(Batch *batch, Pool *pool, int part)
{
    batch_begin(batch, pool);
    batch->first = part * PART_SIZE;
    if (batch->first + PART_SIZE < batch->end)
        batch->end = batch->first + PART_SIZE;
}

bool batch_next(Batch *batch)
{
    batch->first += batch->count;
    int left = batch->end - batch->first;
    batch->count = left < BATCH_SIZE ? left : BATCH_SIZE;
    return left > 0;
}

static void prefetch(const Batch *batch, const float *column, int batches_ahead)
{
    int first = batch->first + batches_ahead * BATCH_SIZE;
    if (first + BATCH_SIZE > batch->end)
        return;
    for (int lane = 0; lane < BATCH_SIZE; lane += CACHE_LINE / CELL_SIZE)
        __builtin_prefetch(column + first + lane);
}

void batch_prefetch(const Batch *batch)
{
    /* Column 0 holds the ids, which most of the kernels do not read. */
    for (int column = 1; column < batch->pool->columns; column++)
        prefetch(batch, pool_column(batch->pool, column), 1);
}

void batch_prefetch_starts(const Batch *batch)
{
    prefetch(batch, batch->pool->from_x, 4);
    prefetch(batch, batch->pool->from_y, 4);
}

int batch_next_picked(const Batch *batch, int index)
{
    int lane = index < 0 ? 0 : index - batch->first + 1;
    const unsigned char *found = memchr(batch->picked + lane, 1, (size_t)(batch->count - lane));
    return found ? batch->first + (int)(found - batch->picked) : -1;
}

/* Packs 64 flags of one byte each into 64 bits. The multiplication moves the low bit of each of
 * eight bytes into the top byte of the product. */
static uint64_t bits_of(const unsigned char *flags)
{
    static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the first flag must be the low byte");
    uint64_t bits = 0;
    for (int lane = 0; lane < 64; lane += 8) {
        uint64_t eight;
        memcpy(&eight, flags + lane, sizeof eight);
        bits |= (eight & 0x0101010101010101u) * 0x0102040810204080u >> 56 << lane;
    }
    return bits;
}

int batch_list_picked(const Batch *batch, int *list)
{
    const int first = batch->first, lanes = batch->count;
    int count = 0;
    for (int lane = 0; lane < lanes; lane += 64) {
        uint64_t bits = bits_of(batch->picked + lane);
        if (lanes - lane < 64)
            bits &= ((uint64_t)1 << (lanes - lane)) - 1;
        for (; bits; bits &= bits - 1)
            list[count++] = first + lane + __builtin_ctzll(bits);
    }
    return count;
}

/* ---- Selections ---- */

bool selection_create(Selection *selection, const Arena *arena)
{
    int largest = 0;
    FOR_EACH_KIND (kind, arena)
        largest = kind->pool > largest ? kind->pool : largest;
    *selection = (Selection){.list = malloc(((size_t)largest + 1) * sizeof(int))};
    return selection->list != NULL;
}

void selection_destroy(Selection *selection)
{
    free(selection->list);
}

/* The work that selection_make shares among threads. Each part writes its results to its own
 * region of the list, which starts at the part's first pool index. The regions are joined
 * afterwards. */
typedef struct {
    Pool *pool;
    Picker *picker;
    const void *context;
    int *list;
    int counts[MAX_PARTS];
} SelectionJob;

static void select_in_part(void *context, int part, int worker)
{
    SelectionJob *job = context;
    int *list = job->list + part * PART_SIZE;
    int count = 0;
    Batch batch;
    (void)worker;
    for (batch_begin_part(&batch, job->pool, part); batch_next(&batch);) {
        job->picker(job->context, &batch);
        count += batch_list_picked(&batch, list + count);
    }
    job->counts[part] = count;
}

void selection_make(Selection *selection, Workers *workers, Pool *pool, Picker *picker,
                    const void *context)
{
    SelectionJob job = {pool, picker, context, selection->list};
    workers_share(workers, batch_parts(pool), select_in_part, &job);
    selection->count = 0;
    for (int part = 0; part < batch_parts(pool); part++) {
        memmove(selection->list + selection->count, selection->list + part * PART_SIZE,
                (size_t)job.counts[part] * sizeof(int));
        selection->count += job.counts[part];
    }
}
