/* How times, vectors and angles are written on the screen. */
#ifndef VIEW_NOTATION_H
#define VIEW_NOTATION_H

#include "arena/arena.h"
#include "shortarc/angle.h"
#include "sim/actions.h"
#include "text/number.h"

NumberText notation_time(int ticks);               /* 1:07.25 */
NumberText notation_vector(sa_vec2 v, int places); /* (3.5, -2.0) */

/* A compass heading in another convention. */
float notation_angle(float heading, Convention convention);

/* How a convention writes the two directions between an angle and a vector on the screen. */
typedef struct {
    const char *across, *down;  /* the parts of a unit vector: "sin", "−cos" */
    const char *first, *second; /* the arguments of atan2: "dx", "−dy" */
    float clockwise;            /* 1 if its angles grow that way, else -1 */
} Trigonometry;

Trigonometry notation_trigonometry(Convention convention);

/* Those two arguments, for a vector. */
sa_vec2 notation_atan2_arguments(sa_vec2 v, Convention convention);

const char *notation_mistake(Mistake mistake); /* "atan for atan2" */

#endif
