/* The exact values that a textbook gives for multiples of 30° and 45°. Each is an empty text
 * where there is none. */
#ifndef LAB_EXACT_H
#define LAB_EXACT_H

#include "text/number.h"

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
