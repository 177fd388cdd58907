#include "audio/synth.h"

#include <stddef.h>

#include "audio/harmony.h"

static const float HIGHEST_HERTZ = 16000, LOWEST_CUTOFF = 30;
static const float FLAT_Q = 0.7071f;
static const float INAUDIBLE = 0.002f; /* A voice ends when its envelope falls below this. */
static const float STOLEN_DECAY = 0.004f;
static const float VIBRATO_ONSET = 0.3f; /* The seconds that vibrato takes to fade in. */

/* A note that flies past is closest at CLOSEST_AT of its length. It changes from approaching to
 * receding over about PASSING of its length. */
static const float CLOSEST_AT = 0.3f, PASSING = 0.12f;

/* Returns the fractional part of a number that is not negative. Unlike floorf, the compiler can
 * vectorise it. */
static float fraction(float turns)
{
    return turns - (float)(int)turns;
}

/* A fast sine of an angle in turns. It folds the angle into the range from -90 to 90 degrees, where
 * four terms of the Taylor series are accurate enough. */
static float sine(float turns)
{
    float x = FULL_TURN * (fabsf(fraction(turns + 0.75f) - 0.5f) - 0.25f);
    float square = x * x;
    return x * (1 - square * (1.0f / 6 - square * (1.0f / 120 - square * (1.0f / 5040))));
}

/* A sawtooth wave from -1 to 1. A sudden drop would cause aliasing, so the drop is rounded off over
 * one frame on either side. The method is known as PolyBLEP. */
static float saw(float turns, float frames_a_turn)
{
    float phase = fraction(turns);
    float after = clamp(1 - phase * frames_a_turn, 0, 1);
    float before = clamp(1 - (1 - phase) * frames_a_turn, 0, 1);
    return 2 * phase - 1 + after * after - before * before;
}

/* Returns the share of a value that is left after `age` seconds of exponential decay. A decay of 0
 * means that it never decays. */
static float decayed(float age, float decay)
{
    return decay > 0 ? expf(-age / decay) : 1;
}

static void make_sine(SynthVoice *voice, float hertz, float *samples)
{
    const float spare_turns = 4; /* These keep the modulated phase positive. */
    const Patch *patch = &voice->patch;
    float step = hertz / SAMPLE_RATE;
    float modulator_step = step * patch->ratio;
    /* FM makes about depth + 2 sidebands (Carson's rule). We limit the depth so that they all stay
     * under HIGHEST_HERTZ, and so cause no aliasing. */
    float deepest = patch->ratio > 0 ? (HIGHEST_HERTZ / hertz - 1) / patch->ratio - 2 : 0;
    float depth = clamp(deepest, 0, patch->depth) / FULL_TURN;
    float from = depth * decayed(voice->age - BLOCK_SECONDS, patch->brightness_decay);
    float to = depth * decayed(voice->age, patch->brightness_decay);
    float phase = voice->phases[0];
    float modulator = voice->phases[1];
    for (int i = 0; i < BLOCK_FRAMES; i++)
        samples[i] = sine(spare_turns + phase + step * (float)i +
                          block_glide(from, to, i) * sine(modulator + modulator_step * (float)i));
    voice->phases[0] = fraction(phase + step * BLOCK_FRAMES);
    voice->phases[1] = fraction(modulator + modulator_step * BLOCK_FRAMES);
}

/* Makes the two sawtooth waves, or a pulse. A pulse is the difference between two sawtooth waves
 * that have the same pitch and different phases. */
static void make_saws(SynthVoice *voice, float hertz, float *samples)
{
    bool is_pulse = voice->patch.source == SOURCE_PULSE;
    float apart = is_pulse ? 1 : exp2f(voice->patch.detune / 2 / OCTAVE);
    float steps[2] = {hertz / SAMPLE_RATE * apart, hertz / SAMPLE_RATE / apart};
    float first = voice->phases[0];
    float second = is_pulse ? first + voice->patch.width : voice->phases[1];
    float sign = is_pulse ? -1 : 1;
    float period = SAMPLE_RATE / hertz;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        samples[i] = saw(first + steps[0] * (float)i, period) +
                     sign * saw(second + steps[1] * (float)i, period);
    voice->phases[0] = fraction(first + steps[0] * BLOCK_FRAMES);
    voice->phases[1] = fraction(second + steps[1] * BLOCK_FRAMES);
}

static void make_source(SynthVoice *voice, float hertz, float *samples)
{
    const Patch *patch = &voice->patch;
    if (patch->tone > 0 && patch->source == SOURCE_SINE)
        make_sine(voice, hertz, samples);
    else if (patch->tone > 0)
        make_saws(voice, hertz, samples);
    for (int i = 0; i < BLOCK_FRAMES; i++)
        samples[i] *= patch->tone;
    if (patch->noise == 0)
        return;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        samples[i] += random_between(&voice->random, -patch->noise, patch->noise);
}

/* A state-variable filter. Its trapezoidal integrators keep it stable while its cutoff moves. */
static void filter(SynthVoice *voice, float cutoff, float *samples)
{
    float gain = tanf(FULL_TURN / 2 * clamp(cutoff, LOWEST_CUTOFF, HIGHEST_HERTZ) / SAMPLE_RATE);
    float damping = 1 / (FLAT_Q + voice->patch.resonance);
    float kept = 1 / (1 + gain * (gain + damping));
    float taken = gain * kept;
    bool passes_low = voice->patch.filter == FILTER_LOW;
    float band_state = voice->band;
    float low_state = voice->low;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float input = samples[i] - low_state;
        float band = kept * band_state + taken * input;
        float low = low_state + taken * band_state + gain * taken * input;
        band_state = 2 * band - band_state;
        low_state = 2 * low - low_state;
        samples[i] = passes_low ? low : band * damping;
    }
    voice->band = band_state;
    voice->low = low_state;
}

static float envelope(const SynthVoice *voice)
{
    const Patch *patch = &voice->patch;
    if (voice->is_stolen)
        return voice->level * decayed(BLOCK_SECONDS, STOLEN_DECAY);
    float held = fminf(voice->age, voice->note.seconds);
    float level =
        held < patch->attack
            ? held / patch->attack
            : patch->sustain + (1 - patch->sustain) * decayed(held - patch->attack, patch->decay);
    return level * decayed(voice->age - held, fmaxf(patch->release, STOLEN_DECAY));
}

/* Returns the share of a passing note's speed that carries it away from the listener: -1 while it
 * approaches, 0 when it is closest, and 1 while it recedes. */
static float receding(const SynthVoice *voice)
{
    if (voice->note.mach == 0)
        return 0;
    float along = voice->age / voice->note.seconds - CLOSEST_AT;
    return along / hypotf(along, PASSING);
}

/* Pans a voice's samples, and adds them to the bus's dry sound and to its two sends. */
static void add_to_bus(SynthVoice *voice, const float *samples, float gain, float pan, Bus *bus)
{
    Stereo sides = pan_gains(pan);
    float left = gain * sides.left;
    float right = gain * sides.right;
    float left_before = voice->last_gains[0];
    float right_before = voice->last_gains[1];
    float echo = voice->patch.echo;
    float reverb = voice->patch.reverb;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float in_left = samples[i] * block_glide(left_before, left, i);
        float in_right = samples[i] * block_glide(right_before, right, i);
        bus->dry.channels[0][i] += in_left;
        bus->dry.channels[1][i] += in_right;
        bus->echo[i] += echo * (in_left + in_right);
        bus->reverb[i] += reverb * (in_left + in_right);
    }
    voice->last_gains[0] = left;
    voice->last_gains[1] = right;
}

bool voice_render(SynthVoice *voice, Bus *bus)
{
    const Patch *patch = &voice->patch;
    const Note *note = &voice->note;
    voice->age += BLOCK_SECONDS;
    if (voice->age <= 0)
        return !voice->is_stolen;

    voice->lfo_phase = fraction(voice->lfo_phase + patch->lfo * BLOCK_SECONDS);
    float lfo = sine(voice->lfo_phase);
    float away = receding(voice);
    float doppler = (1 + note->mach) / (1 + note->mach * away);
    float pitch = note->pitch + patch->bend * decayed(voice->age, patch->bend_decay) +
                  patch->vibrato * lfo * fminf(1, voice->age / VIBRATO_ONSET);
    float octaves =
        note->brightness + patch->opening * decayed(voice->age, patch->brightness_decay);

    float samples[BLOCK_FRAMES] = {0};
    make_source(voice, fminf(pitch_in_hertz(pitch) * doppler, HIGHEST_HERTZ), samples);
    if (patch->cutoff > 0)
        filter(voice, patch->cutoff * exp2f(octaves) * doppler, samples);

    voice->level = envelope(voice);
    bool lives = voice->level > INAUDIBLE || (voice->age < patch->attack && !voice->is_stolen);
    float gain = lives ? note->gain * voice->level * (1 - patch->tremolo * (1 + lfo) / 2) : 0;
    add_to_bus(voice, samples, gain, note->pan + note->sweep * away, bus);
    return lives;
}

SynthVoice voice_start(Note note, uint64_t seed)
{
    const float saws_apart = 0.25f; /* The waves start a quarter of a turn apart, so that they
                                       neither add up nor cancel. */
    SynthVoice voice = {.note = note, .patch = *note.patch, .age = -note.delay, .random = {seed}};
    voice.note.patch = NULL;
    voice.phases[1] = voice.patch.source == SOURCE_SAWS ? saws_apart : 0;
    return voice;
}

/* Returns a voice's loudness, for choosing which voice to cut off. A voice that is still rising
 * counts as if it were at its peak.  */
static float prominence(const SynthVoice *voice)
{
    return voice->note.gain * (voice->age <= voice->patch.attack ? 1 : voice->level);
}

static void steal_quietest_voice(Synth *synth)
{
    SynthVoice *quietest = NULL;
    int sounding = 0;
    for (SynthVoice *voice = synth->voices; voice < synth->voices + synth->count; voice++) {
        if (voice->is_stolen)
            continue;
        sounding++;
        if (!quietest || prominence(voice) < prominence(quietest))
            quietest = voice;
    }
    if (quietest && sounding >= POLYPHONY)
        quietest->is_stolen = true;
}

void synth_play(Synth *synth, Note note)
{
    if (synth->count == MAX_VOICES)
        return;
    steal_quietest_voice(synth);
    synth->voices[synth->count++] = voice_start(note, random_bits(&synth->random));
}

void synth_release(Synth *synth)
{
    for (SynthVoice *voice = synth->voices; voice < synth->voices + synth->count; voice++)
        voice->note.seconds = clamp(voice->age, 0, voice->note.seconds);
}

void synth_render(Synth *synth, Bus *bus)
{
    for (int i = synth->count - 1; i >= 0; i--)
        if (!voice_render(&synth->voices[i], bus))
            synth->voices[i] = synth->voices[--synth->count];
}
