/* Reads the angles, numbers and points that people type into the lab and its quizzes. A value may
 * be a plain number (see text/number.h) or an expression (see text/expression.h).
 *
 * In every function, `what` names the value in error messages, and the result is stored only if the
 * text is valid. */
#ifndef LAB_TYPED_H
#define LAB_TYPED_H

#include "shortarc/angle.h"
#include "text/number.h"

enum {
    MAX_ANGLE = 1000000, /* degrees, in either direction */
    MAX_TYPED_LENGTH = 128
};

/* Reads an angle such as 45, -30°, 2,5, pi/4, 3π/2 or 0.6 rad, and gives it in degrees. A number
 * without a unit is taken as radians if `radians` is set, and otherwise as degrees. */
bool typed_angle(const char *text, const char *what, bool radians, float *degrees,
                 Problem *problem);

/* Whether a lower-case text contains a degree sign or a word for degrees. */
bool typed_says_degrees(const char *text);

/* Reads a number such as 2.5, 2,5, 1/2, −√3/2, 2 sqrt(5) or 1/root 3. */
bool typed_number(const char *text, const char *what, NumberRule rule, double *value,
                  Problem *problem);

/* Reads an x and a y, such as "3,4", "(3, 4)", "3 4" or "2,5; 3,5". A comma that is the only
 * separator divides x from y, and is not a decimal comma. */
bool typed_pair(const char *text, const char *what, NumberRule rule, sa_vec2 *pair,
                Problem *problem);

/* Whether a text is clearly a pair, for a field that accepts either a number or a pair. There,
 * "2,5" is one number, but "2, 5" is a pair. */
bool typed_is_pair(const char *text);

#endif
