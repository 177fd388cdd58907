#include "audio/synth.h"

#include <stddef.h>

#include "audio/harmony.h"
#include "base/clamp.h"

static const float HIGHEST_HERTZ = 16000, LOWEST_CUTOFF = 30;
static const float FLAT_Q = 0.7071f;
static const float INAUDIBLE = 0.002f; /* of an envelope */
static const float CHOKE_DECAY = 0.004f;
static const float VIBRATO_ONSET = 0.3f; /* in seconds */

/* A note that flies past is abeam at this share of its length, and turns from coming to going in
 * about this share. */
static const float ABEAM = 0.3f, PASSING = 0.12f;

/* Of a number that is not negative. Unlike floorf, this vectorises. */
static float fraction(float turns)
{
    return turns - (float)(int)turns;
}

/* The angle is folded into the quarter turn on either side of 0, where Taylor's series is good. */
static float sine(float turns)
{
    float x = FULL_TURN * (fabsf(fraction(turns + 0.75f) - 0.5f) - 0.25f);
    float square = x * x;
    return x * (1 - square * (1.0f / 6 - square * (1.0f / 120 - square * (1.0f / 5040))));
}

/* A ramp whose drop is rounded over a frame on either side, against aliasing (PolyBLEP). */
static float saw(float turns, float frames_a_turn)
{
    float phase = fraction(turns);
    float after = clamp(1 - phase * frames_a_turn, 0, 1);
    float before = clamp(1 - (1 - phase) * frames_a_turn, 0, 1);
    return 2 * phase - 1 + after * after - before * before;
}

/* What is left of something after `age`; all of it if it has no decay. */
static float decayed(float age, float decay)
{
    return decay > 0 ? expf(-age / decay) : 1;
}

static void make_sine(Tone *tone, float hertz, float *samples)
{
    const float turns_in_hand = 4; /* so that the bent phase is never negative */
    const Patch *patch = &tone->patch;
    float step = hertz / SAMPLE_RATE;
    float bender_step = step * patch->ratio;
    /* Sidebands reach about two further than the depth, and must not fold back. */
    float deepest = patch->ratio > 0 ? (HIGHEST_HERTZ / hertz - 1) / patch->ratio - 2 : 0;
    float depth = clamp(deepest, 0, patch->depth) / FULL_TURN;
    float from = depth * decayed(tone->age - BLOCK_SECONDS, patch->mellowing);
    float to = depth * decayed(tone->age, patch->mellowing);
    float phase = tone->phases[0];
    float bender = tone->phases[1];
    for (int i = 0; i < BLOCK_FRAMES; i++)
        samples[i] = sine(turns_in_hand + phase + step * (float)i +
                          block_glide(from, to, i) * sine(bender + bender_step * (float)i));
    tone->phases[0] = fraction(phase + step * BLOCK_FRAMES);
    tone->phases[1] = fraction(bender + bender_step * BLOCK_FRAMES);
}

/* A pulse is the difference of two saws of one pitch. */
static void make_saws(Tone *tone, float hertz, float *samples)
{
    bool is_pulse = tone->patch.source == SOURCE_PULSE;
    float apart = is_pulse ? 1 : exp2f(tone->patch.detune / 2 / OCTAVE);
    float steps[2] = {hertz / SAMPLE_RATE * apart, hertz / SAMPLE_RATE / apart};
    float first = tone->phases[0];
    float second = is_pulse ? first + tone->patch.width : tone->phases[1];
    float sign = is_pulse ? -1 : 1;
    float period = SAMPLE_RATE / hertz;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        samples[i] = saw(first + steps[0] * (float)i, period) +
                     sign * saw(second + steps[1] * (float)i, period);
    tone->phases[0] = fraction(first + steps[0] * BLOCK_FRAMES);
    tone->phases[1] = fraction(second + steps[1] * BLOCK_FRAMES);
}

static void make_source(Tone *tone, float hertz, float *samples)
{
    const Patch *patch = &tone->patch;
    if (patch->tone > 0 && patch->source == SOURCE_SINE)
        make_sine(tone, hertz, samples);
    else if (patch->tone > 0)
        make_saws(tone, hertz, samples);
    for (int i = 0; i < BLOCK_FRAMES; i++)
        samples[i] *= patch->tone;
    if (patch->noise == 0)
        return;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        samples[i] += random_between(&tone->random, -patch->noise, patch->noise);
}

/* A state-variable filter with trapezoidal integrators, which stays stable as it is swept. */
static void filter(Tone *tone, float cutoff, float *samples)
{
    float gain = tanf(FULL_TURN / 2 * clamp(cutoff, LOWEST_CUTOFF, HIGHEST_HERTZ) / SAMPLE_RATE);
    float damping = 1 / (FLAT_Q + tone->patch.resonance);
    float kept = 1 / (1 + gain * (gain + damping));
    float taken = gain * kept;
    bool passes_low = tone->patch.filter == FILTER_LOW;
    float band_state = tone->band;
    float low_state = tone->low;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float input = samples[i] - low_state;
        float band = kept * band_state + taken * input;
        float low = low_state + taken * band_state + gain * taken * input;
        band_state = 2 * band - band_state;
        low_state = 2 * low - low_state;
        samples[i] = passes_low ? low : band * damping;
    }
    tone->band = band_state;
    tone->low = low_state;
}

static float envelope(const Tone *tone)
{
    const Patch *patch = &tone->patch;
    if (tone->is_choked)
        return tone->level * decayed(BLOCK_SECONDS, CHOKE_DECAY);
    float held = fminf(tone->age, tone->note.seconds);
    float level =
        held < patch->attack
            ? held / patch->attack
            : patch->sustain + (1 - patch->sustain) * decayed(held - patch->attack, patch->decay);
    return level * decayed(tone->age - held, fmaxf(patch->release, CHOKE_DECAY));
}

/* The share of its speed at which a note flies away: -1 as it comes, 0 abeam, and 1 as it goes. */
static float receding(const Tone *tone)
{
    if (tone->note.mach == 0)
        return 0;
    float along = tone->age / tone->note.seconds - ABEAM;
    return along / hypotf(along, PASSING);
}

/* Pans with constant power. */
static void add_to_bus(Tone *tone, const float *samples, float gain, float pan, Bus *bus)
{
    pan = clamp(pan, -1, 1);
    float left = gain * sqrtf((1 - pan) / 2);
    float right = gain * sqrtf((1 + pan) / 2);
    float left_before = tone->ears[0];
    float right_before = tone->ears[1];
    float echo = tone->patch.echo;
    float reverb = tone->patch.reverb;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float in_left = samples[i] * block_glide(left_before, left, i);
        float in_right = samples[i] * block_glide(right_before, right, i);
        bus->dry.channels[0][i] += in_left;
        bus->dry.channels[1][i] += in_right;
        bus->echo[i] += echo * (in_left + in_right);
        bus->reverb[i] += reverb * (in_left + in_right);
    }
    tone->ears[0] = left;
    tone->ears[1] = right;
}

bool tone_render(Tone *tone, Bus *bus)
{
    const Patch *patch = &tone->patch;
    const Note *note = &tone->note;
    tone->age += BLOCK_SECONDS;
    if (tone->age <= 0)
        return !tone->is_choked;

    tone->wobbled = fraction(tone->wobbled + patch->wobble * BLOCK_SECONDS);
    float wobble = sine(tone->wobbled);
    float away = receding(tone);
    float doppler = (1 + note->mach) / (1 + note->mach * away);
    float pitch = note->pitch + patch->bend * decayed(tone->age, patch->bend_decay) +
                  patch->vibrato * wobble * fminf(1, tone->age / VIBRATO_ONSET);
    float octaves = note->brightness + patch->opening * decayed(tone->age, patch->mellowing);

    float samples[BLOCK_FRAMES] = {0};
    make_source(tone, fminf(pitch_in_hertz(pitch) * doppler, HIGHEST_HERTZ), samples);
    if (patch->cutoff > 0)
        filter(tone, patch->cutoff * exp2f(octaves) * doppler, samples);

    tone->level = envelope(tone);
    bool lives = tone->level > INAUDIBLE || (tone->age < patch->attack && !tone->is_choked);
    float gain = lives ? note->gain * tone->level * (1 - patch->tremolo * (1 + wobble) / 2) : 0;
    add_to_bus(tone, samples, gain, note->pan + note->sweep * away, bus);
    return lives;
}

Tone tone_of(Note note, uint64_t seed)
{
    const float saws_apart = 0.25f; /* in turns: neither a peak nor a hollow at the start */
    Tone tone = {.note = note, .patch = *note.patch, .age = -note.delay, .random = {seed}};
    tone.note.patch = NULL;
    tone.phases[1] = tone.patch.source == SOURCE_SAWS ? saws_apart : 0;
    return tone;
}

static float prominence(const Tone *tone)
{
    return tone->note.gain * (tone->age <= tone->patch.attack ? 1 : tone->level);
}

static void make_room(Synth *synth)
{
    Tone *quietest = NULL;
    int sounding = 0;
    for (Tone *tone = synth->tones; tone < synth->tones + synth->count; tone++) {
        if (tone->is_choked)
            continue;
        sounding++;
        if (!quietest || prominence(tone) < prominence(quietest))
            quietest = tone;
    }
    if (quietest && sounding >= POLYPHONY)
        quietest->is_choked = true;
}

void synth_play(Synth *synth, Note note)
{
    if (synth->count == MAX_TONES)
        return;
    make_room(synth);
    synth->tones[synth->count++] = tone_of(note, random_bits(&synth->random));
}

void synth_release(Synth *synth)
{
    for (Tone *tone = synth->tones; tone < synth->tones + synth->count; tone++)
        tone->note.seconds = clamp(tone->age, 0, tone->note.seconds);
}

void synth_render(Synth *synth, Bus *bus)
{
    for (int i = synth->count - 1; i >= 0; i--)
        if (!tone_render(&synth->tones[i], bus))
            synth->tones[i] = synth->tones[--synth->count];
}
