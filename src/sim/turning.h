/* The circles that a body flies when it turns as hard as it can. */
#ifndef SIM_TURNING_H
#define SIM_TURNING_H

#include "shortarc/angle.h"

/* The way from a body to the centre of its turning circle, on its left (-1) or right (1). Each step
 * is a chord, so the centre is half a tick's turn further round than square to the heading. */
static inline sa_vec2 turning_centre(float heading, float turn, float radius, int side)
{
    return sa_scale(sa_direction(heading + (float)side * (90 + fminf(turn, 180) / 2)), radius);
}

#endif
