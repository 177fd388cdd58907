/* Geometry that the pilot's planners and models share. The functions are inline, because many of
 * the loops that call them must vectorise. */
#ifndef PILOT_GEOMETRY_H
#define PILOT_GEOMETRY_H

#include "base/clamp.h"
#include "pilot/pilot.h"
#include "shortarc/angle.h"

/* Returns the sine of the turn from the unit vector `course` to the vector `way`. The sine shrinks
 * again past 90°, so 1 is added to its size when `way` points backwards. A caller that clamps the
 * result then gets a full turn to the nearer side. */
static inline float turn_sine(sa_vec2 course, sa_vec2 way)
{
    float side = sa_cross(course, way) / (sqrtf(sa_dot(way, way)) + 0.1f);
    float whole_turn = side < 0 ? -1.0f : 1.0f;
    return side + (sa_dot(course, way) < 0 ? whole_turn : 0.0f);
}

/* Returns the sine of the angle that a body turns through in one step, at `turn` degrees a tick.
 * The angle is limited to less than 90°, where the sine still grows with it. */
static inline float sine_of_step(float turn)
{
    return sa_sin(clamp(turn * TICKS_PER_PLAN, -80, 80));
}

/* Turns a vector clockwise by the angle that has this sine and cosine. */
static inline sa_vec2 turned_by(sa_vec2 v, float sine, float cosine)
{
    return sa_vec(v.x * cosine - v.y * sine, v.y * cosine + v.x * sine);
}

/* Returns how much to widen a body by, to cover the link that swings round it on a wire. */
static inline float wire_swing(const Arena *arena, const Kind *kind)
{
    const Kind *link = kind->tail.count > 0 ? &arena->kinds[kind->tail.list[0].kind.index] : NULL;
    return link && link->wire ? link->range * 0.7f : 0;
}

/* Returns how near two bodies come while the offset between them changes by `closing`. */
static inline float closest_approach(sa_vec2 offset, sa_vec2 closing)
{
    float when = clamp(-sa_dot(offset, closing) / (sa_dot(closing, closing) + 0.01f), 0, 1);
    sa_vec2 nearest = sa_add(offset, sa_scale(closing, when));
    return sqrtf(sa_dot(nearest, nearest));
}

/* Adds 1 to crossings[i] if a ray that goes right from point i crosses the edge. When this has been
 * done for every edge of a loop, the points with an odd count are inside the loop. */
static inline void count_crossings(int *restrict crossings, const float *x, const float *y,
                                   int count, sa_vec2 from, sa_vec2 to)
{
    float slope = to.y == from.y ? 0 : (to.x - from.x) / (to.y - from.y);
    for (int i = 0; i < count; i++)
        crossings[i] +=
            ((from.y > y[i]) != (to.y > y[i])) & (x[i] < from.x + slope * (y[i] - from.y));
}

/* Returns the heading that circles a centre, which lies at the offset `to_centre`. `side` is 1 or
 * -1 for the two ways round. With a `lean` of 0 the heading is square to the centre. A positive
 * lean turns it that many degrees inward, and a negative one outward. */
static inline float orbit_heading(sa_vec2 to_centre, float side, float lean)
{
    return sa_heading(to_centre) - side * (90 - clamp(lean, -45, 70));
}

#endif
