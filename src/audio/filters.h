/* The two filters that the whole mix passes through, one block at a time: first the echo and
 * reverb, which put the sound in a room, and then the limiter, which prevents clipping.
 * Initialise each struct to all zeros. */
#ifndef AUDIO_FILTERS_H
#define AUDIO_FILTERS_H

#include "audio/synth.h"

/* The lengths of the delay lines are powers of two, so that a frame count may wrap round. */
enum {
    ECHO_FRAMES = 1 << 15,
    REVERB_FRAMES = 1 << 12,
    REVERB_LINES = 8,
    DIFFUSER_FRAMES = 1 << 9,
    DIFFUSERS = 3
};

/* The state of an echo that bounces from left to right, and of a reverb. Bass is filtered out of
 * the input to both, because reverberating bass makes a mix unclear. */
typedef struct {
    unsigned frame; /* The number of frames rendered so far, which indexes the delay lines. */
    float echoes[CHANNELS][ECHO_FRAMES];
    int echo_delay, last_echo_delay; /* The echo's present and previous delays, in frames. */
    float last_echo_share; /* The weight of the previous delay while they crossfade, from 1 to 0. */
    float echo_bass, echo_damping; /* The states of the echo's two low-pass filters. */
    float diffusers[DIFFUSERS][DIFFUSER_FRAMES];
    float lines[REVERB_LINES][REVERB_FRAMES];
    float reverb_bass, reverb_damping[REVERB_LINES]; /* The states of the reverb's filters. */
} Reverb;

/* Adds the echo and the reverb of the bus's two sends to its dry sound. */
void reverb_render(Reverb *reverb, Bus *bus, float echo_seconds);

/* The state of a look-ahead limiter. It holds each block back until it has seen the next, so it can
 * turn the level down smoothly before a peak arrives. */
typedef struct {
    Block waiting;      /* The block that is being held back. */
    float waiting_peak; /* The largest absolute sample in that block. */
    float reduction;    /* How far the level is turned down: the gain is 1 - reduction. */
    float rumble[CHANNELS], smooth[CHANNELS]; /* The states of the filters for rumble and hiss. */
} Limiter;

/* Takes in one block, and replaces it with the previous block, limited. */
void limiter_render(Limiter *limiter, Block *block);

#endif
