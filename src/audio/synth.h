/* The synthesiser: notes become blocks of sound. */
#ifndef AUDIO_SYNTH_H
#define AUDIO_SYNTH_H

#include "audio/block.h"
#include "audio/note.h"
#include "base/random.h"

/* One note as it sounds. Its `note` and `patch` may be changed between two blocks. */
typedef struct {
    Note note;
    Patch patch;
    float age;                   /* in seconds; below 0 while it waits */
    float phases[2], wobbled;    /* in turns */
    float band, low;             /* the filter's state */
    float level, ears[CHANNELS]; /* as the last block ended */
    Random random;
    bool is_choked; /* it is making way for another */
} Tone;

enum {
    POLYPHONY = 28,
    MAX_TONES = POLYPHONY + 16 /* with those that wait, or are being choked */
};

/* Starts as all zeros. */
typedef struct {
    int count;
    Tone tones[MAX_TONES];
    Random random;
} Synth;

/* The patch is copied. Beyond POLYPHONY, the quietest tone is faded out to make room. */
void synth_play(Synth *synth, Note note);

/* Releases all that are still held. */
void synth_release(Synth *synth);

/* Adds one block to the bus. */
void synth_render(Synth *synth, Bus *bus);

/* The same for a tone that is kept outside a Synth. The second returns false once it has died. */
Tone tone_of(Note note, uint64_t seed);
bool tone_render(Tone *tone, Bus *bus);

#endif
