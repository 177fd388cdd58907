#include "audio/limiter.h"

/* -2.5 dBFS, which leaves room for the peaks between two samples. */
static const float CEILING = 0.75f;
static const float RECOVERY_SECONDS = 0.12f;
static const float RUMBLE_HERTZ = 22, HISS_HERTZ = 24000;

/* Returns its peak. */
static float clean(Limiter *limiter, Block *block)
{
    float peak = 0;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        for (int channel = 0; channel < CHANNELS; channel++) {
            float sample = block->channels[channel][i];
            sample -= low_pass(&limiter->rumble[channel], sample, RUMBLE_HERTZ);
            sample = low_pass(&limiter->smooth[channel], sample, HISS_HERTZ);
            block->channels[channel][i] = sample;
            peak = fabsf(sample) > peak ? fabsf(sample) : peak;
        }
    }
    return peak;
}

void limiter_render(Limiter *limiter, const Block *block, int16_t *samples)
{
    Block next = *block;
    float next_peak = clean(limiter, &next);
    float peak = fmaxf(CEILING, fmaxf(next_peak, limiter->waiting_peak));
    float reduction =
        fmaxf(1 - CEILING / peak, block_approach(limiter->reduction, 0, RECOVERY_SECONDS));
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float gain = INT16_MAX * (1 - block_glide(limiter->reduction, reduction, i));
        for (int channel = 0; channel < CHANNELS; channel++)
            *samples++ = (int16_t)lrintf(gain * limiter->waiting.channels[channel][i]);
    }
    limiter->waiting = next;
    limiter->waiting_peak = next_peak;
    limiter->reduction = reduction;
}
