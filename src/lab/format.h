/* The exact values that a textbook gives for multiples of 30° and 45°. Each is an empty text
 * where there is none. */
#ifndef LAB_FORMAT_H
#define LAB_FORMAT_H

#include "lab/lab.h"
#include "text/number.h"
#include "ui/calculation.h"

/* An angle as it is shown: wrapped, and never rounded up to 360. */
NumberText shown_angle(float angle, int places);

/* A number to follow a sign in a sum: in brackets if it is negative. */
NumberText shown_term(float value, int places);
#define TERM(value, places) shown_term(value, places).text

/* Says what an angle wraps to, unless that is itself. */
void work_wrapping(Calculation *calculation, const char *name, float angle);

void work_turning_radius(Calculation *calculation, const Lab *lab);

/* Float constants, for write_code. */
NumberText code_float(float value);
void code_vector(Buffer *out, const char *name, sa_vec2 vector);

NumberText shown_pair(sa_vec2 pair, int places);

typedef enum {
    RATIO_SINE,
    RATIO_COSINE,
    RATIO_TANGENT,
    RATIO_COUNT
} Ratio;

extern const char *const RATIO_NAMES[RATIO_COUNT];

/* Infinite for the tangent of 90°. */
float ratio_of(Ratio ratio, float degrees);

NumberText exact_ratio(Ratio ratio, float degrees); /* −√3/2 */
NumberText exact_radians(float degrees);            /* 5π/6; for any whole number of degrees */

#endif
