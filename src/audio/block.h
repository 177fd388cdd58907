/* Sound is made in short blocks. Pitches and filters change between two blocks, and levels glide
 * across one. Full scale is 1. */
#ifndef AUDIO_BLOCK_H
#define AUDIO_BLOCK_H

#include <math.h>

enum {
    SAMPLE_RATE = 44100,
    BLOCK_FRAMES = 64,
    CHANNELS = 2 /* left, then right */
};

static const float BLOCK_SECONDS = (float)BLOCK_FRAMES / SAMPLE_RATE;
static const float FULL_TURN = 6.2831853f; /* in radians */

/* Added to what is fed back, so that it never decays into denormal numbers, which are slow. */
static const float NEARLY_NOTHING = 1e-15f;

typedef struct {
    float channels[CHANNELS][BLOCK_FRAMES];
} Block;

/* What is heard directly, and what is sent to the echo and the reverb. */
typedef struct {
    Block dry;
    float echo[BLOCK_FRAMES], reverb[BLOCK_FRAMES];
} Bus;

/* The value at a frame of something that goes evenly from `from` to `to` in a block. */
static inline float block_glide(float from, float to, int frame)
{
    return from + (to - from) * (float)(frame + 1) / BLOCK_FRAMES;
}

/* A value one block later, which closes 63% of the gap to its target in `seconds`. */
static inline float block_approach(float value, float target, float seconds)
{
    const float near_enough = 1e-4f;
    float gap = target - value;
    return fabsf(gap) < near_enough ? target : value + gap * BLOCK_SECONDS / seconds;
}

/* Moves a one-pole low-pass filter on by a frame, and returns what it lets through. */
static inline float low_pass(float *state, float input, float hertz)
{
    float turn = FULL_TURN * hertz / SAMPLE_RATE;
    *state += (input + NEARLY_NOTHING - *state) * (turn / (1 + turn));
    return *state;
}

#endif
