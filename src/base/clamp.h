/* Keeps a number within bounds. */
#ifndef BASE_CLAMP_H
#define BASE_CLAMP_H

/* Written as two choices, and not with fminf and fmaxf, so that a loop over it vectorises. */
static inline float clamp(float value, float low, float high)
{
    value = value < low ? low : value;
    return value > high ? high : value;
}

#endif
