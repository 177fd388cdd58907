/* How times, vectors and angles are written on the screen. */
#ifndef VIEW_NOTATION_H
#define VIEW_NOTATION_H

#include "arena/arena.h"
#include "shortarc/angle.h"
#include "text/number.h"

NumberText notation_time(int ticks);               /* 1:07.25 */
NumberText notation_vector(sa_vec2 v, int places); /* (3.5, -2.0) */

/* A compass heading in another convention. */
float notation_angle(float heading, Convention convention);

#endif
