/* Limits a number to a range. */
#ifndef BASE_CLAMP_H
#define BASE_CLAMP_H

/* Returns the number from `low` to `high` that is nearest to `value`. It uses comparisons, and not
 * fminf and fmaxf, so that the compiler can vectorise a loop that calls it. */
static inline float clamp(float value, float low, float high)
{
    value = value < low ? low : value;
    return value > high ? high : value;
}

#endif
