/* Numbers as people type them: 2.5, 2,5, +3, 1e5, 90°. What could mean two things is refused.
 * The program never calls setlocale, so the user's locale changes nothing here. */
#ifndef TEXT_NUMBER_H
#define TEXT_NUMBER_H

#include <stddef.h>
#include <stdint.h>

#include "base/problem.h"

enum {
    TICKS_PER_SECOND = 60
};

typedef enum {
    NUMBER_REAL,
    NUMBER_WHOLE,
    NUMBER_ANGLE,  /* real, in degrees: 45.5, 45.5° or 45°30' */
    NUMBER_TICKS,  /* whole; or a time with its unit, 0.5s, which goes to the nearest tick */
    NUMBER_PIXELS, /* real, and may end in px */
    NUMBER_SHARE,  /* real, or per cent: 0.5 or 50% */
} NumberType;

typedef struct {
    NumberType type;
    double low, high; /* both allowed */
} NumberRule;

/* `what` names the value in messages. */
bool number_read(const char *text, const char *what, NumberRule rule, double *value,
                 Problem *problem);

/* If a text starts with one of a word processor's dashes, makes that a minus. Returns its start. */
char *number_plain_minus(char *text);

/* Reads "A..B" with A <= B, or one number for both ends. */
bool number_read_range(const char *text, const char *what, NumberRule rule, double ends[2],
                       Problem *problem);

/* A number as text, by value, so that it can be used inside a call: number_grouped(n).text */
typedef struct {
    char text[64];
} NumberText;

NumberText number_grouped(long long value);        /* 100,000 */
NumberText number_fixed(double value, int places); /* 2.50, and never -0.00 */
NumberText number_short(double value, int places); /* 2.5: without zeros at the end */
NumberText number_exact(float value);              /* with a point, and gives back the float */

/* Digits alone, for any number of 64 bits. */
bool number_read_seed(const char *text, const char *what, uint64_t *seed, Problem *problem);

#endif
