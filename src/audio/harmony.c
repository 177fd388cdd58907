#include "audio/harmony.h"

#include <math.h>

enum {
    THIRD = 2, /* The interval of a third, in degrees of the scale. */
    CONCERT_A = 69,
    CONCERT_A_HERTZ = 440
};

static const int SEMITONES[][DEGREES] = {
    [SCALE_MAJOR] = {0, 2, 4, 5, 7, 9, 11},          [SCALE_DORIAN] = {0, 2, 3, 5, 7, 9, 10},
    [SCALE_PHRYGIAN] = {0, 1, 3, 5, 7, 8, 10},       [SCALE_LYDIAN] = {0, 2, 4, 6, 7, 9, 11},
    [SCALE_MIXOLYDIAN] = {0, 2, 4, 5, 7, 9, 10},     [SCALE_MINOR] = {0, 2, 3, 5, 7, 8, 10},
    [SCALE_HARMONIC_MINOR] = {0, 2, 3, 5, 7, 8, 11},
};

/* Returns the remainder of a division. Unlike that of %, it is never negative. */
static int modulo(int number, int divisor)
{
    return (number % divisor + divisor) % divisor;
}

int harmony_pitch(Harmony harmony, int degree)
{
    int step = modulo(degree, DEGREES);
    return harmony.tonic + (degree - step) / DEGREES * OCTAVE + SEMITONES[harmony.scale][step];
}

int harmony_degree_of_tone(Harmony harmony, int tone)
{
    int root = harmony.chord > DEGREES / 2 ? harmony.chord - DEGREES : harmony.chord;
    int step = modulo(tone, TRIAD);
    return root + (tone - step) / TRIAD * DEGREES + step * THIRD;
}

int harmony_tone(Harmony harmony, int tone)
{
    return harmony_pitch(harmony, harmony_degree_of_tone(harmony, tone));
}

bool harmony_has_in_chord(Harmony harmony, int degree)
{
    int above_root = modulo(degree - harmony.chord, DEGREES);
    return above_root % THIRD == 0 && above_root / THIRD < TRIAD;
}

int pitch_within(int pitch, int lowest)
{
    return lowest + modulo(pitch - lowest, OCTAVE);
}

float pitch_in_hertz(float pitch)
{
    return CONCERT_A_HERTZ * exp2f((pitch - CONCERT_A) / OCTAVE);
}
