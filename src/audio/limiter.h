/* The last stage of the mix. It takes out what is too low or too high to be of use, and turns the
 * level down just before a peak, so that nothing is ever clipped. It delays sound by one block. */
#ifndef AUDIO_LIMITER_H
#define AUDIO_LIMITER_H

#include <stdint.h>

#include "audio/block.h"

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
