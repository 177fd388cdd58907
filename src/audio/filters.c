#include "audio/filters.h"

#include "base/clamp.h"

static const float BASS_HERTZ = 280;
static const float ECHO_FEEDBACK = 0.5f, ECHO_DAMPING_HERTZ = 3000, ECHO_CHANGE_SECONDS = 0.03f;
static const float ECHO_INTO_REVERB = 0.3f;
static const float REVERB_FEEDBACK = 0.83f, REVERB_DAMPING_HERTZ = 9000, REVERB_GAIN = 0.3f;
static const float DIFFUSION = 0.6f;

/* These delays are in frames. They are prime numbers, so that their echoes seldom coincide. */
static const unsigned DIFFUSER_DELAYS[DIFFUSERS] = {113, 277, 431};
static const unsigned LINE_DELAYS[REVERB_LINES] = {1249, 1481, 1777, 2029, 2371, 2689, 3067, 3499};

/* Reads one channel of the echo. When the tempo changes the delay, it crossfades between the old
 * delay and the new, since a jump would click. */
static float echo_of(const Reverb *reverb, int channel, unsigned frame)
{
    float now = reverb->echoes[channel][(frame - reverb->echo_delay) % ECHO_FRAMES];
    float before = reverb->echoes[channel][(frame - reverb->last_echo_delay) % ECHO_FRAMES];
    return now + (before - now) * reverb->last_echo_share;
}

static void add_echo(Reverb *reverb, Bus *bus)
{
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        unsigned frame = reverb->frame + i;
        float left = echo_of(reverb, 0, frame);
        float right = echo_of(reverb, 1, frame);
        float input = bus->echo[i] - low_pass(&reverb->echo_bass, bus->echo[i], BASS_HERTZ);
        reverb->echoes[0][frame % ECHO_FRAMES] =
            low_pass(&reverb->echo_damping, input + ECHO_FEEDBACK * right, ECHO_DAMPING_HERTZ);
        reverb->echoes[1][frame % ECHO_FRAMES] = ECHO_FEEDBACK * left;
        bus->dry.channels[0][i] += left;
        bus->dry.channels[1][i] += right;
        bus->reverb[i] += ECHO_INTO_REVERB * (left + right);
    }
}

/* Passes a sample through a chain of all-pass filters, which spread a click into many small echoes.
 */
static float diffuse(Reverb *reverb, float input, unsigned frame)
{
    for (int i = 0; i < DIFFUSERS; i++) {
        float delayed = reverb->diffusers[i][(frame - DIFFUSER_DELAYS[i]) % DIFFUSER_FRAMES];
        float stored = input + DIFFUSION * delayed + DENORMAL_GUARD;
        reverb->diffusers[i][frame % DIFFUSER_FRAMES] = stored;
        input = delayed - DIFFUSION * stored;
    }
    return input;
}

/* Adds the reverb to a block. The reverb is a feedback delay network. Each delay line feeds all the
 * others through a Householder reflection, which mixes them without changing their total energy. */
static void add_reverb(Reverb *reverb, Bus *bus)
{
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        unsigned frame = reverb->frame + i;
        float input = bus->reverb[i] - low_pass(&reverb->reverb_bass, bus->reverb[i], BASS_HERTZ);
        input = diffuse(reverb, input, frame);
        float sides[CHANNELS] = {0};
        for (int line = 0; line < REVERB_LINES; line++) {
            float delayed = reverb->lines[line][(frame - LINE_DELAYS[line]) % REVERB_FRAMES];
            sides[line % CHANNELS] +=
                low_pass(&reverb->reverb_damping[line], delayed, REVERB_DAMPING_HERTZ);
        }
        float reflected = 2 * (sides[0] + sides[1]) / REVERB_LINES;
        for (int line = 0; line < REVERB_LINES; line++) {
            float fed = reverb->reverb_damping[(line + 1) % REVERB_LINES] - reflected;
            reverb->lines[line][frame % REVERB_FRAMES] = input + REVERB_FEEDBACK * fed;
        }
        for (int channel = 0; channel < CHANNELS; channel++)
            bus->dry.channels[channel][i] += REVERB_GAIN * sides[channel];
    }
}

void reverb_render(Reverb *reverb, Bus *bus, float echo_seconds)
{
    int delay = (int)clamp(echo_seconds * SAMPLE_RATE, 1, ECHO_FRAMES - 1);
    if (delay != reverb->echo_delay && reverb->last_echo_share == 0) {
        reverb->last_echo_delay = reverb->echo_delay;
        reverb->echo_delay = delay;
        reverb->last_echo_share = 1;
    }
    reverb->last_echo_share = block_approach(reverb->last_echo_share, 0, ECHO_CHANGE_SECONDS);
    add_echo(reverb, bus);
    add_reverb(reverb, bus);
    reverb->frame += BLOCK_FRAMES;
}

/* The highest sample that the limiter lets out. It is -2.5 dBFS, because the wave that a sound card
 * makes can peak higher between two samples. */
static const float CEILING = 0.75f;
static const float RECOVERY_SECONDS = 0.12f;
static const float RUMBLE_HERTZ = 22, HISS_HERTZ = 24000;

/* Filters rumble and hiss out of a block, and returns the largest absolute sample that is left. */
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

void limiter_render(Limiter *limiter, Block *block)
{
    Block next = *block;
    float next_peak = clean(limiter, &next);
    /* The gain glides across the waiting block. It must be low enough for that block's peak at both
     * ends, so it already allows for the next block's peak. */
    float peak = fmaxf(CEILING, fmaxf(next_peak, limiter->waiting_peak));
    float reduction =
        fmaxf(1 - CEILING / peak, block_approach(limiter->reduction, 0, RECOVERY_SECONDS));
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float gain = 1 - block_glide(limiter->reduction, reduction, i);
        for (int channel = 0; channel < CHANNELS; channel++)
            block->channels[channel][i] = gain * limiter->waiting.channels[channel][i];
    }
    limiter->waiting = next;
    limiter->waiting_peak = next_peak;
    limiter->reduction = reduction;
}
