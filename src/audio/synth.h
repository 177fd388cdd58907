/* The synthesiser, which turns notes into samples.
 *
 * A Patch describes a timbre, and a Note asks for one pitch to be played with it. Give notes to
 * synth_play, and call synth_render once for each block of samples. Pitches and filters change only
 * between blocks, which keeps it cheap. Levels glide across a block, which prevents clicks.
 *
 * A sample's full scale is 1, and times are in seconds. A "decay" is a time constant: the time in
 * which a value falls to 1/e, or 37%, of what it was. */
#ifndef AUDIO_SYNTH_H
#define AUDIO_SYNTH_H

#include <assert.h>
#include <math.h>
#include <stdbool.h>

#include "base/clamp.h"
#include "base/random.h"

enum {
    SAMPLE_RATE = 44100, /* Frames a second. A frame has one sample for each channel. */
    BLOCK_FRAMES = 64,
    CHANNELS = 2 /* Channel 0 is the left, and channel 1 is the right. */
};

static const float BLOCK_SECONDS = (float)BLOCK_FRAMES / SAMPLE_RATE;
static const float FULL_TURN = 6.2831853f; /* 360 degrees, in radians. */

/* Feedback loops add this tiny value, so that they never decay into denormal numbers, on which
 * processors are very slow. */
static const float DENORMAL_GUARD = 1e-15f;

typedef struct {
    float channels[CHANNELS][BLOCK_FRAMES];
} Block;

/* One block of a mix: the sound that is heard directly, and the mono signals that are sent on to
 * the echo and the reverb. */
typedef struct {
    Block dry;
    float echo[BLOCK_FRAMES], reverb[BLOCK_FRAMES];
} Bus;

/* The gains of the left and right channels. */
typedef struct {
    float left, right;
} Stereo;

/* Returns the gains that place a sound at `pan`, from -1 (left) to 1 (right). Their squares add up
 * to 1, so the sound has the same power wherever it is. */
static inline Stereo pan_gains(float pan)
{
    pan = clamp(pan, -1, 1);
    return (Stereo){sqrtf((1 - pan) / 2), sqrtf((1 + pan) / 2)};
}

/* Interpolates linearly from `from` to `to` across a block, and returns the value at one frame. */
static inline float block_glide(float from, float to, int frame)
{
    return from + (to - from) * (float)(frame + 1) / BLOCK_FRAMES;
}

/* Moves a value toward its target by one block's worth of exponential smoothing, with a time
 * constant of `seconds`. The last tiny gap is closed at once, so the value does reach the target.
 */
static inline float block_approach(float value, float target, float seconds)
{
    const float near_enough = 1e-4f;
    float gap = target - value;
    return fabsf(gap) < near_enough ? target : value + gap * BLOCK_SECONDS / seconds;
}

/* Feeds one sample to a one-pole low-pass filter with a cutoff of `hertz`, and returns its output.
 */
static inline float low_pass(float *state, float input, float hertz)
{
    float turn = FULL_TURN * hertz / SAMPLE_RATE;
    *state += (input + DENORMAL_GUARD - *state) * (turn / (1 + turn));
    return *state;
}

/* The waveform of a patch's oscillator. */
typedef enum {
    SOURCE_SINE, /* A sine whose phase is modulated by a second sine. This is FM synthesis. */
    SOURCE_SAWS, /* Two sawtooth waves that are slightly out of tune with each other. */
    SOURCE_PULSE
} Source;

typedef enum {
    FILTER_LOW, /* Lets through the frequencies below the cutoff. */
    FILTER_BAND /* Lets through the frequencies near the cutoff. */
} FilterType;

/* A timbre. An oscillator and white noise go through a filter, and then through an envelope. */
typedef struct {
    Source source;
    float tone, noise; /* The levels of the oscillator and of the noise. */
    float ratio;       /* For FM: the modulator's frequency divided by the note's. */
    float depth;       /* For FM: how far the modulator moves the phase, in radians. */
    float detune;      /* The interval between the two sawtooth waves, in semitones. */
    float width;       /* The share of each cycle, from 0 to 1, that the pulse takes up. */

    float bend;       /* The note starts this many semitones above its pitch, and slides to it. */
    float bend_decay; /* The decay of that slide. */
    float lfo;     /* The frequency of the slow sine that drives vibrato and tremolo, in hertz. */
    float vibrato; /* How far the pitch swings, in semitones. */
    float tremolo; /* How far the level dips, from 0 to 1. */

    FilterType filter;
    float cutoff;           /* The filter's frequency, in hertz. With 0 there is no filter. */
    float resonance;        /* How much the filter's Q exceeds that of a flat response. */
    float opening;          /* The cutoff starts this many octaves higher, and slides back. */
    float brightness_decay; /* The decay of `opening` and `depth`. With 0 they do not decay. */

    /* The envelope rises for `attack` seconds, and decays to the level `sustain`. When the note
     * ends, it decays to silence with the time constant `release`. */
    float attack, decay, sustain, release;
    float echo, reverb; /* The shares of the sound that are sent to the echo and to the reverb. */
    bool is_drum;       /* The sound has no clear pitch, so its notes need not be in the key. */
} Patch;

typedef struct {
    const Patch *patch;
    float pitch; /* A MIDI note number, as harmony.h explains. */
    float gain;
    float seconds;    /* How long the note is held before its release begins. */
    float pan;        /* The position from -1 (left) to 1 (right). */
    float delay;      /* The seconds to wait before the note starts. */
    float brightness; /* Raises the patch's cutoff by this many octaves. */

    /* These two make a note sound as if its source flew past the listener. The Doppler effect then
     * starts the note higher than `pitch`, and lowers it to `pitch` as the source passes. */
    float mach;  /* The source's speed divided by the speed of sound, or 0 for no fly-past. */
    float sweep; /* The stereo position moves from pan - sweep to pan + sweep during the pass. */
} Note;

enum {
    MAX_NOTES = 24
};

/* A list of notes that are passed to the synthesiser together. */
typedef struct {
    int count;
    Note list[MAX_NOTES];
} Notes;

static inline void notes_add(Notes *notes, Note note)
{
    assert(notes->count < MAX_NOTES);
    notes->list[notes->count++] = note;
}

/* One note while it sounds. Its `note` and `patch` may be changed between two blocks. */
typedef struct {
    Note note;
    Patch patch;
    float age; /* The seconds since the note started. It is negative during the note's delay. */
    float phases[2], lfo_phase; /* The phases of the two oscillators and of the LFO, in turns. */
    float band, low;            /* The states of the filter's two integrators. */
    float level;                /* The envelope's value at the end of the last block. */
    float last_gains[CHANNELS]; /* Each channel's gain at the end of the last block. */
    Random random;              /* The source of its noise. */
    bool is_stolen;             /* It is fading out quickly, to make room for a new note. */
} SynthVoice;

enum {
    POLYPHONY = 28, /* The most notes that a Synth plays at once. */
    /* The extra places hold notes that are fading out to make room for new ones. */
    MAX_VOICES = POLYPHONY + 16
};

/* A set of voices. Initialise it to all zeros. */
typedef struct {
    int count;
    SynthVoice voices[MAX_VOICES];
    Random random;
} Synth;

/* Starts a note, with its own copy of the patch. If POLYPHONY notes are already playing, the
 * quietest of them is faded out. */
void synth_play(Synth *synth, Note note);

/* Ends every note that is still held, so that its release begins. */
void synth_release(Synth *synth);

/* Adds the next block of every voice to the bus. */
void synth_render(Synth *synth, Bus *bus);

/* Makes a voice that belongs to no Synth, for a sound that is changed while it plays. */
SynthVoice voice_start(Note note, uint64_t seed);

/* Adds the next block of one voice to the bus. Returns false once the voice has died away. */
bool voice_render(SynthVoice *voice, Bus *bus);

#endif
