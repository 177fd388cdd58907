/* Reads numbers in the forms that people type, such as 2.5, 2,5, +3, 1e5, 90° and 0.5s, and formats
 * numbers for display. Text that could mean two things, such as 1,000, is refused. For fractions
 * and roots, see expression.h.
 *
 * The program never calls setlocale, so the user's locale has no effect here. */
#ifndef TEXT_NUMBER_H
#define TEXT_NUMBER_H

#include <stddef.h>
#include <stdint.h>

#include "base/problem.h"

enum {
    TICKS_PER_SECOND = 60
};

/* The kind of quantity that is expected, which decides the units that are accepted. */
typedef enum {
    NUMBER_REAL,
    NUMBER_WHOLE,
    NUMBER_ANGLE,  /* degrees: 45.5, 45.5° or 45°30' */
    NUMBER_TICKS,  /* whole ticks, or a time such as 0.5s, rounded to the nearest tick */
    NUMBER_PIXELS, /* a real number, which may end in px */
    NUMBER_SHARE,  /* a fraction or a percentage: 0.5 or 50% */
} NumberType;

typedef struct {
    NumberType type;
    double low, high; /* the least and the greatest value that is allowed */
} NumberRule;

/* Reads a number, and checks it against a rule. `what` names the value in an error message. */
bool number_read(const char *text, const char *what, NumberRule rule, double *value,
                 Problem *problem);

/* Reads a whole number from `low` to `high`. If that fails, `whole` is left as it was. */
bool number_read_whole(const char *text, const char *what, int low, int high, int *whole,
                       Problem *problem);

/* If a text starts with a typographic dash or minus sign, replaces that with "-" in place. Returns
 * the new start of the text. */
char *number_plain_minus(char *text);

/* Reads a range "A..B", in which A may not exceed B. A single number gives both ends. */
bool number_read_range(const char *text, const char *what, NumberRule rule, double ends[2],
                       Problem *problem);

/* A formatted number. It is returned by value and needs no freeing, so it can be used directly as
 * an argument: puts(number_grouped(n).text). */
typedef struct {
    char text[64];
} NumberText;

/* Formats a whole number with commas between thousands: 100,000. */
NumberText number_grouped(long long value);

/* Formats a number with exactly `places` decimals: 2.50. It never gives -0.00. */
NumberText number_fixed(double value, int places);

/* Formats a number with at most `places` decimals, leaving out zeros at the end: 2.5. */
NumberText number_short(double value, int places);

/* Formats a float with a decimal point, and enough digits to be read back as the same float. */
NumberText number_exact(float value);

/* Reads a random seed, which is an unsigned 64-bit number that is written with digits only. */
bool number_read_seed(const char *text, const char *what, uint64_t *seed, Problem *problem);

#endif
