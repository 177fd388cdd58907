/* The first few bodies on a path: earliest first, and at the same moment, lowest id first. */
#ifndef SIM_COLLIDE_HITS_H
#define SIM_COLLIDE_HITS_H

#include <assert.h>

#include "sim/collide/sweep.h"

typedef struct {
    double time;
    uint32_t id;
    int index;
    Pool *pool;
} Hit;

typedef struct {
    int wanted, count;
    int64_t work;             /* spent on finding them, in units of roughly a nanosecond */
    Hit list[MAX_PIERCE + 1]; /* a heap with the latest on top, until hits_sort */
} Hits;

static inline void hits_begin(Hits *hits, int wanted)
{
    assert(wanted >= 1 && wanted <= MAX_PIERCE + 1);
    hits->wanted = wanted;
    hits->count = 0;
    hits->work = 0;
}

/* The hit that another must come before to be kept, or NULL while there is room. */
static inline const Hit *hits_to_beat(const Hits *hits)
{
    return hits->count == hits->wanted ? hits->list : NULL;
}

/* Sweeps a path against that of a body, and keeps the touch if it is among the first. */
void hits_try(Hits *hits, const Arena *arena, const Path *path, const Path *body, Pool *pool,
              int index);

void hits_sort(Hits *hits);

#endif
