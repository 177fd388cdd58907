/* The music theory that the music and the effects share: keys, scales and chords.
 *
 * There are three ways to name a note. A pitch is a MIDI note number: 60 is middle C, and each step
 * is a semitone. A degree counts steps of the scale from the key's home note, the tonic, which is
 * degree 0. A tone counts the notes of the present chord from its root, which is tone 0. Degrees
 * and tones continue into the octaves above and below. */
#ifndef AUDIO_HARMONY_H
#define AUDIO_HARMONY_H

#include <stdbool.h>

enum {
    OCTAVE = 12, /* The semitones in an octave. */
    DEGREES = 7, /* The degrees of a scale in an octave. */
    TRIAD = 3    /* The tones of a chord in an octave. */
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
    int tonic; /* The pitch of the key's home note, near middle C. */
    Scale scale;
    int chord; /* The degree of the chord's root, from 0 to 6. */
} Harmony;

/* Returns the pitch of a degree of the scale. */
int harmony_pitch(Harmony harmony, int degree);

/* Returns the degree of a chord tone. The chord's root, third and fifth are tones 0, 1 and 2, and
 * tone 3 is the root an octave higher. Tone 0 is the root that is nearest to the tonic. */
int harmony_degree_of_tone(Harmony harmony, int tone);

/* Returns the pitch of a chord tone. */
int harmony_tone(Harmony harmony, int tone);

/* Returns whether a degree, in any octave, is one of the notes of the chord. */
bool harmony_has_in_chord(Harmony harmony, int degree);

/* Moves a pitch by whole octaves, into the octave that starts at the pitch `lowest`. */
int pitch_within(int pitch, int lowest);

float pitch_in_hertz(float pitch);

#endif
