/* Continuous collision detection for circles. To sweep two circles is to follow both through a tick
 * and find the first moment at which they touch. This works at any speed, and also when the border
 * stops, bounces or wraps them. A moment is a fraction of the tick, from 0 to 1.
 *
 * sweep is the exact test, and passes_clear is a cheaper test that rules out most pairs first. Hits
 * collects the earliest results when one path is swept against many bodies. */
#ifndef SIM_COLLIDE_SWEEP_H
#define SIM_COLLIDE_SWEEP_H

#include <assert.h>

#include "base/clamp.h"
#include "sim/pool.h"

/* The travel of a circle in one tick. At moment t it is at from + step * t, except where its edge
 * rule stops, bounces or wraps it. */
typedef struct {
    sa_vec2 from, step;
    float radius;
    Edges edges;
} Path;

/* A moment after the end of the tick, which is used to mean that there is no contact. */
#define SWEEP_NEVER 2.0

/* Returns the path of a body in this tick. If the body does not wrap and the border did not affect
 * it, the path has EDGES_OPEN, which lets sweep treat it as one straight line. */
static inline Path path_of(const Pool *pool, int index)
{
    Path path = {pool_start(pool, index), pool_step(pool, index), pool_radius(pool, index),
                 pool->kind->edges};
    sa_vec2 end = sa_add(path.from, path.step);
    if (path.edges != EDGES_WRAP && end.x == pool->x[index] && end.y == pool->y[index])
        path.edges = EDGES_OPEN;
    return path;
}

/* A straight part of a path, from (x, y) to (x2, y2). A path that wraps continues outside the
 * arena. */
typedef struct {
    double x, y, x2, y2;
    double until; /* The moment at which the leg ends. It is 1 for the last leg of the path. */
} PathLeg;

/* Returns the leg of a path that begins at the moment `from`. Pass 0 for the first leg, and then
 * the `until` of the previous leg. */
PathLeg path_leg(const Arena *arena, const Path *path, double from);

/* Returns the first moment from 0 to `until` at which two circles touch, or SWEEP_NEVER. Paths that
 * bend or wrap take longer, and their cost is added to *work, in units of roughly a nanosecond. */
double sweep(const Arena *arena, const Path *a, const Path *b, double until, int64_t *work);

/* ---- The quick test ---- */

/* The straight move of a body in one tick. */
typedef struct {
    sa_vec2 start;
    sa_vec2 step; /* NaN if the border bent the body's path, so that the quick test is not valid. */
} Motion;

/* The inputs of passes_clear that stay the same while one shot is tested against many bodies. */
typedef struct {
    Motion shot;
    float moving; /* 1 to let the bodies move, or 0 to hold them at their start positions. */
    float reach;  /* The greatest distance between centres that can be a hit. */
    float until;  /* Only this fraction of the tick, from its start, is tested. */
} QuickTest;

/* Returns true if a body certainly stays out of the shot's reach, and false if it must be swept.
 * `offset` is the vector from the shot's start to the body's start. A NaN step or an infinite reach
 * always gives false. */
static inline bool passes_clear(const QuickTest *test, sa_vec2 offset, sa_vec2 own_step)
{
    sa_vec2 step = sa_sub(sa_scale(own_step, test->moving), test->shot.step);
    float closest = clamp(-sa_dot(offset, step) / (sa_dot(step, step) + 1e-12f), 0, test->until);
    sa_vec2 gap = sa_add(offset, sa_scale(step, closest));
    return sa_dot(gap, gap) > test->reach * test->reach;
}

/* ---- The earliest hits ---- */

typedef struct {
    double time; /* The moment of first contact, as a fraction of the tick. */
    uint32_t id;
    int index;
    Pool *pool;
} Hit;

/* The first few bodies that a path touches. Of two that touch at the same moment, the one with the
 * lower id counts as earlier, so the result does not depend on the order of the search. Call
 * hits_begin, then hits_try for each body, and then hits_sort. */
typedef struct {
    int wanted, count;
    int64_t work; /* The cost of the search for hits so far, in units of roughly a nanosecond. */
    Hit list[MAX_PIERCE + 1]; /* Until hits_sort, this is a heap with the latest hit on top. */
} Hits;

/* Empties the list, and sets how many of the earliest hits it keeps. */
static inline void hits_begin(Hits *hits, int wanted)
{
    assert(wanted >= 1 && wanted <= MAX_PIERCE + 1);
    hits->wanted = wanted;
    hits->count = 0;
    hits->work = 0;
}

/* If the list is full, returns its latest hit, which a new hit must come before in order to be
 * kept. Otherwise returns NULL. */
static inline const Hit *hits_to_beat(const Hits *hits)
{
    return hits->count == hits->wanted ? hits->list : NULL;
}

/* Sweeps `path` against the path of one body, and keeps the hit if it is among the earliest. */
void hits_try(Hits *hits, const Arena *arena, const Path *path, const Path *body, Pool *pool,
              int index);

/* Sorts the list with the earliest hit first. No more hits may be tried afterwards. */
void hits_sort(Hits *hits);

#endif
