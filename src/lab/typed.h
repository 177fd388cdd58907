/* Angles, numbers and points as people type them. `what` names the value in messages. Nothing is
 * stored unless the text is right. */
#ifndef LAB_TYPED_H
#define LAB_TYPED_H

#include "shortarc/angle.h"
#include "text/number.h"

enum {
    MAX_ANGLE = 1000000,
    MAX_TYPED_LENGTH = 128
};

/* 45, -30°, 2,5, pi/4, 3π/2, 0.6 rad. A bare number is in the unit asked for. Gives degrees. */
bool typed_angle(const char *text, const char *what, bool radians, float *degrees,
                 Problem *problem);

/* Whether there is a sign or a word for degrees in it. It must be in lower case. */
bool typed_says_degrees(const char *text);

/* 2.5, 2,5, 1/2, −√3/2, 2 sqrt(5), 1/root 3. */
bool typed_number(const char *text, const char *what, NumberRule rule, double *value,
                  Problem *problem);

/* 3,4 or (3, 4) or 3 4 or 2,5; 3,5. A lone comma parts x from y. */
bool typed_pair(const char *text, const char *what, NumberRule rule, sa_vec2 *pair,
                Problem *problem);

/* Whether it is a pair even where 2,5 means one number. */
bool typed_is_pair(const char *text);

#endif
