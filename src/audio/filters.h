#ifndef AUDIO_FILTERS_H
#define AUDIO_FILTERS_H

#include <stdint.h>

#include "audio/synth.h"

enum {
    ECHO_FRAMES = 1 << 15,
    REVERB_FRAMES = 1 << 12,
    REVERB_LINES = 8,
    DIFFUSER_FRAMES = 1 << 9,
    DIFFUSERS = 3
};

/* Starts as all zeros. */
typedef struct {
    unsigned frame;
    float echoes[CHANNELS][ECHO_FRAMES];
    int echo_delay, last_echo_delay; /* in frames */
    float last_echo_share;           /* it fades from the last delay to the new one */
    float echo_bass, echo_damping;
    float diffusers[DIFFUSERS][DIFFUSER_FRAMES];
    float lines[REVERB_LINES][REVERB_FRAMES];
    float reverb_bass, reverb_damping[REVERB_LINES];
} Reverb;

/* Adds the echo and the reverb of what the bus sends to its dry sound. */
void reverb_render(Reverb *room, Bus *bus, float echo_seconds);

/* Starts as all zeros. */
typedef struct {
    Block waiting;
    float waiting_peak;
    float reduction; /* 1 less the gain */
    float rumble[CHANNELS], smooth[CHANNELS];
} Limiter;

/* Takes a block, and fills BLOCK_FRAMES stereo frames with the one before. */
void limiter_render(Limiter *limiter, const Block *block, int16_t *samples);

#endif
