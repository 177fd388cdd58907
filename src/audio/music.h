/* Music, made as it plays: the conductor, who keeps time and follows the game's mood. It gives
 * notes, and knows nothing of samples. The same moods at the same steps give the same notes.
 *
 * Another theme starts at the next bar. An ending, or another game, starts at the next beat. */
#ifndef AUDIO_MUSIC_H
#define AUDIO_MUSIC_H

#include "audio/composer.h"

/* Starts as all zeros. */
typedef struct {
    MusicId theme; /* that is playing; MUSIC_NONE at first, and after an ending */
    uint64_t seed;
    Composer composer;
    MusicSection section;
    Random performance; /* the band's, so that the danger does not change what is written */
    int bar, step;      /* the next to be played */
    float tension;      /* the danger, smoothed */
    int energy;
    Harmony harmony; /* of the last step played */
} Music;

typedef struct {
    Notes notes;
    float seconds;   /* until the next step */
    bool interrupts; /* the notes that are still held must be released first */
} MusicStep;

/* The mood must have a theme. */
MusicStep music_step(Music *music, const Mood *mood);

float music_step_seconds(const MusicTheme *theme);

#endif
