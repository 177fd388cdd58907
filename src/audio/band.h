/* Plays what the composer wrote: melody, pad, arpeggio, bass and drums. The energy says who joins
 * in: at 0 there are no drums and the bass only holds its root, and at TOP_ENERGY all play. */
#ifndef AUDIO_BAND_H
#define AUDIO_BAND_H

#include "audio/composer.h"

/* A place in the music, and how it is to be played. */
typedef struct {
    const MusicTheme *theme;
    const Passage *passage;
    int bar, step;
    int energy;
    bool is_leaving; /* another theme starts at the next bar */
} Moment;

/* Adds the notes that start at that step. */
void band_play(Moment moment, Random *random, Notes *notes);

/* The length of a step, without swing. */
float band_step_seconds(const MusicTheme *theme);

Harmony band_harmony(Moment moment);

#endif
