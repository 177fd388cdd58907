/* The border of the arena. Each kind of body has an edge rule, its `edges` key: it stops at the
 * border, bounces off it, wraps round to the opposite side, or flies out through it.
 *
 * Where bodies wrap, the border is called the seam. The shortest way between two points may then
 * cross the seam, so use edges_offset instead of subtracting positions. */
#ifndef SIM_EDGES_H
#define SIM_EDGES_H

#include "base/clamp.h"
#include "sim/pool.h"

/* Applies a body's edge rule after it has moved. It normally returns 0. A body that began the tick
 * overlapping the border is first moved inside, and the function then returns the whole distance
 * that it travelled, so that the collision grid can allow for the jump. */
float edges_apply(const Arena *arena, Pool *pool, int index);

/* Returns the arena's size if `edges` is EDGES_WRAP, and otherwise the zero vector. Functions with
 * a `seam` parameter expect this value. */
sa_vec2 edges_seam(const Arena *arena, Edges edges);

/* Wraps a point into the arena, by taking each coordinate modulo the arena's size. */
sa_vec2 edges_wrap(const Arena *arena, sa_vec2 point);

/* Returns where an edge rule allows a circle to be that is put at a point: wrapped into the arena,
 * moved inside a closed border, or left where it is. */
sa_vec2 edges_confine(const Arena *arena, Edges edges, sa_vec2 point, float radius);

/* Returns the vector from one point to another. If `edges` wraps, it takes the shortest way, which
 * may cross the seam. */
sa_vec2 edges_offset(const Arena *arena, Edges edges, sa_vec2 from, sa_vec2 to);

/* Returns the shortest equivalent of an offset along an axis that wraps every `side` pixels. */
static inline float edges_short_way(float offset, float side)
{
    /* A float as large as 1.5 * 2^23 has no bits left for a fraction, so adding it and subtracting
     * it again rounds to a whole number. Unlike roundf, this can be vectorised. */
    const float rounder = 12582912.0f;
    float laps = (offset / side + rounder) - rounder;
    return offset - side * laps;
}

/* Returns the point nearest to `point` at which a circle lies completely inside the arena. */
static inline sa_vec2 edges_inside(const Arena *arena, sa_vec2 point, float radius)
{
    return sa_vec(clamp(point.x, radius, arena->width - radius),
                  clamp(point.y, radius, arena->height - radius));
}

#endif
