/* Formats the numbers in the lab's calculations, questions and generated C code. This includes the
 * exact values that a textbook gives, such as √3/2 and 5π/6. */
#ifndef LAB_FORMAT_H
#define LAB_FORMAT_H

#include "lab/lab.h"
#include "text/number.h"
#include "ui/calculation.h"

/* Formats an angle after wrapping it to the range 0 to 360. One that would round to 360 is 0. */
NumberText shown_angle(float angle, int places);

/* Formats a number that follows an operator. A negative number is put in brackets: 5 − (-3). */
NumberText shown_term(float value, int places);
#define TERM(value, places) shown_term(value, places).text

/* Adds a line such as "heading 400° wraps to 40°", if the angle is outside the range 0 to 360. */
void work_wrapping(Calculation *calculation, const char *name, float angle);

/* Adds the lines that calculate the turning radius from the lab's speed and turn. */
void work_turning_radius(Calculation *calculation, const Lab *lab);

/* Formats a C float literal, such as 2.5f, with the fewest decimals that give the same float. */
NumberText code_float(float value);

/* Appends the C declaration of a sa_vec2 variable with this name and value. */
void code_vector(Buffer *out, const char *name, sa_vec2 vector);

/* Formats a point or a vector as (x, y). */
NumberText shown_pair(sa_vec2 pair, int places);

/* The trigonometric functions. */
typedef enum {
    RATIO_SINE,
    RATIO_COSINE,
    RATIO_TANGENT,
    RATIO_COUNT
} Ratio;

extern const char *const RATIO_NAMES[RATIO_COUNT];

/* Returns the sine, cosine or tangent of an angle. The tangent of 90° or 270° is INFINITY. */
float ratio_of(Ratio ratio, float degrees);

/* The exact sine, cosine or tangent of a multiple of 30° or 45°, such as −√3/2. The text is empty
 * for any other angle, and where the tangent is undefined. */
NumberText exact_ratio(Ratio ratio, float degrees);

/* An angle in radians as a multiple of π, such as 5π/6. The text is empty unless the angle is a
 * whole number of degrees. */
NumberText exact_radians(float degrees);

#endif
