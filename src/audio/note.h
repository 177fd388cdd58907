/* What the music and the effects ask of the synthesiser: notes, and the patches that they are
 * played with. Times are in seconds. A decay is the time in which something falls to 1/e. */
#ifndef AUDIO_NOTE_H
#define AUDIO_NOTE_H

#include <assert.h>
#include <stdbool.h>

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
    float wobble;           /* in hertz, of the next two */
    float vibrato, tremolo; /* in semitones; from 0 to 1 */

    FilterType filter;
    float cutoff, resonance; /* in hertz; as Q above that of a flat filter */
    float opening;           /* the octaves by which the cutoff starts higher */
    float mellowing;         /* the decay of `opening` and of `depth`; 0 for none */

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

#endif
