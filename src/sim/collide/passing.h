/* The quick test for a hit, which rules out nearly every body before the exact sweep. */
#ifndef SIM_COLLIDE_PASSING_H
#define SIM_COLLIDE_PASSING_H

#include "base/clamp.h"
#include "shortarc/angle.h"

/* How a body moves in one tick. */
typedef struct {
    sa_vec2 start;
    sa_vec2 step; /* NaN if a wall bent its path */
} Course;

typedef struct {
    Course shot;
    float moving; /* 0 if the bodies stand still, else 1 */
    float reach;  /* infinite where the test does not hold */
    float until;  /* a share of the tick */
} Passing;

/* Whether a body, going straight from an offset to the shot, keeps out of reach. A NaN step makes
 * the answer no. */
static inline bool passes_clear(const Passing *passing, sa_vec2 offset, sa_vec2 own_step)
{
    sa_vec2 step = sa_sub(sa_scale(own_step, passing->moving), passing->shot.step);
    float closest = clamp(-sa_dot(offset, step) / (sa_dot(step, step) + 1e-12f), 0, passing->until);
    sa_vec2 gap = sa_add(offset, sa_scale(step, closest));
    return sa_dot(gap, gap) > passing->reach * passing->reach;
}

#endif
