/* A seeded random number generator (SplitMix64). Its whole state is one integer, so copying a World
 * also copies its future random numbers. To seed it, set `state` to any value.
 *
 * Never draw twice in one expression. C does not fix the order in which arguments are evaluated, so
 * two compilers could give different games. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* The lowest and highest value of a random quantity. They are equal for a fixed value. */
typedef struct {
    float low, high;
} Range;

/* Mixes an integer so that every bit of the result depends on every bit of the argument. It also
 * serves to derive unrelated seeds from similar numbers. */
static inline uint64_t random_scramble(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
    return bits ^ bits >> 31;
}

/* Returns the next 64 random bits. */
static inline uint64_t random_bits(Random *random)
{
    random->state += 0x9e3779b97f4a7c15u;
    return random_scramble(random->state);
}

/* Returns a random whole number from 0 to `count` - 1. */
static inline int random_below(Random *random, int count)
{
    return (int)(random_bits(random) % (uint64_t)count);
}

/* Returns a random number from `low` to `high`. It uses 24 bits, which a float holds exactly. */
static inline float random_between(Random *random, float low, float high)
{
    return low + (high - low) * ((float)(random_bits(random) >> 40) / (float)(1 << 24));
}

/* Returns a random number in a range. If both ends are equal, the generator does not advance. */
static inline float random_in(Random *random, Range range)
{
    return range.low == range.high ? range.low : random_between(random, range.low, range.high);
}

#endif
