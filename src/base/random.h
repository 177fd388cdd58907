/* A seeded random generator (SplitMix64) that is one number, so it is copied with its owner.
 * Draw in separate statements: C leaves the order of a call's arguments to the compiler. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* The ends between which a value is drawn. */
typedef struct {
    float low, high;
} Range;

/* Makes every bit of the result depend on every bit of the argument. */
static inline uint64_t random_scramble(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
    return bits ^ bits >> 31;
}

static inline uint64_t random_bits(Random *random)
{
    random->state += 0x9e3779b97f4a7c15u;
    return random_scramble(random->state);
}

/* From 0 to one less than `count`. */
static inline int random_below(Random *random, int count)
{
    return (int)(random_bits(random) % (uint64_t)count);
}

static inline float random_between(Random *random, float low, float high)
{
    return low + (high - low) * ((float)(random_bits(random) >> 40) / (float)(1 << 24));
}

/* A fixed value draws nothing. */
static inline float random_in(Random *random, Range range)
{
    return range.low == range.high ? range.low : random_between(random, range.low, range.high);
}

#endif
