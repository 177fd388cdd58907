/* Keys and chords. A pitch is a MIDI number: 60 is middle C, and 1 is a semitone. A degree counts
 * the steps of a scale from its tonic, 0, and goes on into the octaves above and below. */
#ifndef AUDIO_HARMONY_H
#define AUDIO_HARMONY_H

#include <stdbool.h>

enum {
    OCTAVE = 12, /* in semitones */
    DEGREES = 7, /* in an octave */
    TRIAD = 3    /* the tones of a chord in an octave */
};

typedef enum {
    SCALE_MAJOR,
    SCALE_DORIAN,
    SCALE_PHRYGIAN,
    SCALE_LYDIAN,
    SCALE_MIXOLYDIAN,
    SCALE_MINOR,
    SCALE_HARMONIC_MINOR
} Scale;

typedef struct {
    int tonic; /* a pitch near middle C */
    Scale scale;
    int chord; /* the degree of its root, from 0 to 6 */
} Harmony;

int harmony_pitch(Harmony harmony, int degree);

/* The chord's root, third and fifth are tones 0, 1 and 2; 3 is the root an octave up, and so on.
 * SynthVoice 0 is the root that is nearest to the tonic. */
int harmony_degree_of_tone(Harmony harmony, int tone);
int harmony_tone(Harmony harmony, int tone);

bool harmony_has_in_chord(Harmony harmony, int degree);

/* The same note in the octave that starts at `lowest`. */
int pitch_within(int pitch, int lowest);

float pitch_in_hertz(float pitch);

#endif
