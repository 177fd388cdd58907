/* The synthesiser: notes become blocks of sound. */
#ifndef AUDIO_SYNTH_H
#define AUDIO_SYNTH_H

#include "base/random.h"
#include <assert.h>
#include <math.h>
#include <stdbool.h>

enum {
    SAMPLE_RATE = 44100,
    BLOCK_FRAMES = 64,
    CHANNELS = 2 /* left, then right */
};

static const float BLOCK_SECONDS = (float)BLOCK_FRAMES / SAMPLE_RATE;
static const float FULL_TURN = 6.2831853f; /* in radians */

/* Added to what is fed back, so that it never decays into denormal numbers, which are slow. */
static const float DENORMAL_GUARD = 1e-15f;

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
    *state += (input + DENORMAL_GUARD - *state) * (turn / (1 + turn));
    return *state;
}

typedef enum {
    SOURCE_SINE, /* bent by a second sine, which is FM */
    SOURCE_SAWS, /* two, slightly apart */
    SOURCE_PULSE
} Source;

typedef enum {
    FILTER_LOW,
    FILTER_BAND
} FilterType;

/* A timbre: a source and noise, through a filter and an envelope. */
typedef struct {
    Source source;
    float tone, noise;  /* their levels */
    float ratio, depth; /* of FM: the second sine's frequency over the first's, and radians */
    float detune;       /* between the saws, in semitones */
    float width;        /* of the pulse, from 0 to 1 */

    float bend, bend_decay; /* it starts so many semitones off its pitch, and settles on it */
    float lfo;              /* in hertz, of the next two */
    float vibrato, tremolo; /* in semitones; from 0 to 1 */

    FilterType filter;
    float cutoff, resonance; /* in hertz; as Q above that of a flat filter */
    float opening;           /* the octaves by which the cutoff starts higher */
    float brightness_decay;  /* the decay of `opening` and of `depth`; 0 for none */

    float attack, decay, sustain, release;
    float echo, reverb; /* how much is sent to each */
    bool is_drum;       /* its pitch is not heard as one */
} Patch;

typedef struct {
    const Patch *patch;
    float pitch;
    float gain;
    float seconds;    /* until its release */
    float pan;        /* from -1, left, to 1, right */
    float delay;      /* until it starts */
    float brightness; /* in octaves, added to the cutoff */

    /* A note can fly past the listener. Its pitch then falls to `pitch`, as Doppler has it. */
    float mach;  /* its speed over that of sound */
    float sweep; /* it goes from pan - sweep to pan + sweep */
} Note;

enum {
    MAX_NOTES = 24
};

/* Those that begin together. */
typedef struct {
    int count;
    Note list[MAX_NOTES];
} Notes;

static inline void notes_add(Notes *notes, Note note)
{
    assert(notes->count < MAX_NOTES);
    notes->list[notes->count++] = note;
}

/* One note as it sounds. Its `note` and `patch` may be changed between two blocks. */
typedef struct {
    Note note;
    Patch patch;
    float age;                         /* in seconds; below 0 while it waits */
    float phases[2], lfo_phase;        /* in turns */
    float band, low;                   /* the filter's state */
    float level, last_gains[CHANNELS]; /* as the last block ended */
    Random random;
    bool is_stolen; /* it is making way for another */
} SynthVoice;

enum {
    POLYPHONY = 28,
    MAX_VOICES = POLYPHONY + 16 /* with those that wait, or are being choked */
};

/* Starts as all zeros. */
typedef struct {
    int count;
    SynthVoice voices[MAX_VOICES];
    Random random;
} Synth;

/* The patch is copied. Beyond POLYPHONY, the quietest tone is faded out to make room. */
void synth_play(Synth *synth, Note note);

/* Releases all that are still held. */
void synth_release(Synth *synth);

/* Adds one block to the bus. */
void synth_render(Synth *synth, Bus *bus);

/* The same for a tone that is kept outside a Synth. The second returns false once it has died. */
SynthVoice voice_start(Note note, uint64_t seed);
bool voice_render(SynthVoice *tone, Bus *bus);

#endif
