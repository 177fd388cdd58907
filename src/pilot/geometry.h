/* What the pilot's two rough models of the enemy, the rehearsal and the shoal, have in common.
 * Both are called from loops that must vectorise. */
#ifndef PILOT_APPROACH_H
#define PILOT_APPROACH_H

#include "base/clamp.h"
#include "shortarc/angle.h"

/* The sine of the turn from a unit course to a way; beyond 1 if that way lies behind. */
static inline float approach_turn(sa_vec2 course, sa_vec2 way)
{
    float side = sa_cross(course, way) / (sqrtf(sa_dot(way, way)) + 0.1f);
    float whole_turn = side < 0 ? -1.0f : 1.0f;
    return side + (sa_dot(course, way) < 0 ? whole_turn : 0.0f);
}

/* The least length of an offset while it changes by `closing`. */
static inline float approach_distance(sa_vec2 offset, sa_vec2 closing)
{
    float when = clamp(-sa_dot(offset, closing) / (sa_dot(closing, closing) + 0.01f), 0, 1);
    sa_vec2 nearest = sa_add(offset, sa_scale(closing, when));
    return sqrtf(sa_dot(nearest, nearest));
}

#endif
