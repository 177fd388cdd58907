/* When two moving circles first touch, however fast they move and whatever edges bend their paths.
 */
#ifndef SIM_COLLIDE_SWEEP_H
#define SIM_COLLIDE_SWEEP_H

#include "sim/pool.h"

/* One tick of a circle's travel: from + step * t for t in [0, 1], as the edge rule bends it. */
typedef struct {
    sa_vec2 from, step;
    float radius;
    Edges edges;
} Path;

#define SWEEP_NEVER 2.0

/* A straight part of a path. Where the path wraps, it goes on outside the arena. */
typedef struct {
    double x, y, x2, y2;
    double until; /* the moment at which it ends; 1 for the last */
} Straight;

/* The one that begins at a moment: 0, or the end of the one before. */
Straight path_straight(const Arena *arena, const Path *path, double from);

/* The path of a body in this tick. One that met no wall is straight, and says EDGES_OPEN. */
static inline Path path_of(const Pool *pool, int index)
{
    Path path = {pool_start(pool, index), pool_step(pool, index), pool_radius(pool, index),
                 pool->kind->edges};
    sa_vec2 end = sa_add(path.from, path.step);
    if (path.edges != EDGES_WRAP && end.x == pool->x[index] && end.y == pool->y[index])
        path.edges = EDGES_OPEN;
    return path;
}

/* The first moment in [0, until] at which the circles touch, or SWEEP_NEVER. What bent and wrapped
 * paths took is added to *work, in units of roughly a nanosecond. */
double sweep(const Arena *arena, const Path *a, const Path *b, double until, int64_t *work);

#endif
