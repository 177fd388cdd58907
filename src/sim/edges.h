/* What the border of the arena does to a body. */
#ifndef SIM_EDGES_H
#define SIM_EDGES_H

#include "base/clamp.h"
#include "sim/pool.h"

/* Applies the kind's edge rule to a body that has just moved. One that was born overlapping the
 * border jumps inside first: it then returns the length of its whole path, and otherwise 0. */
float edges_apply(const Arena *arena, Pool *pool, int index);

/* The arena's size if `edges` wraps, or else zero: the `seam` that the kernels take. */
sa_vec2 edges_seam(const Arena *arena, Edges edges);

/* A point modulo the arena. */
sa_vec2 edges_wrap(const Arena *arena, sa_vec2 point);

/* The way from one point to another; across the seam if `edges` wraps and that is shorter. */
sa_vec2 edges_offset(const Arena *arena, Edges edges, sa_vec2 from, sa_vec2 to);

/* An offset along one axis, the short way round. */
static inline float edges_short_way(float offset, float side)
{
    /* A float of this size, 1.5 * 2^23, has no bits left for a fraction. Adding it and taking it
     * off rounds to a whole number, and unlike roundf it vectorises. */
    const float rounder = 12582912.0f;
    float laps = (offset / side + rounder) - rounder;
    return offset - side * laps;
}

/* The nearest point at which a circle is wholly inside. */
static inline sa_vec2 edges_inside(const Arena *arena, sa_vec2 point, float radius)
{
    return sa_vec(clamp(point.x, radius, arena->width - radius),
                  clamp(point.y, radius, arena->height - radius));
}

#endif
