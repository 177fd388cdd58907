/* Plays the music that composer.h writes, and makes it follow the game.
 *
 * Call music_step once for each sixteenth note. It returns the notes of the melody, pad, arpeggio,
 * bass and drums, and knows nothing about samples. More instruments join in as the danger grows.
 * The same moods at the same steps always give the same notes.
 *
 * A change of theme waits for the next bar. An ending, or a new game, waits for the next beat. */
#ifndef AUDIO_MUSIC_H
#define AUDIO_MUSIC_H

#include "audio/composer.h"

/* The state of the music. Initialise it to all zeros. */
typedef struct {
    MusicId theme; /* The theme that is playing. It is MUSIC_NONE at first, and after an ending. */
    uint64_t seed;
    Composer composer;
    MusicSection section;
    Random performance; /* Varies the playing. The composer has its own, so danger never changes the
                           tune. */
    int bar, step;      /* The place in the section of the next step to be played. */
    float tension;      /* Mood.danger, smoothed so that it rises quickly and falls slowly. */
    int energy;         /* How intensely the present bar is played. themes.h explains it. */
    Harmony harmony;    /* The key and chord of the last step that was played. */
} Music;

typedef struct {
    Notes notes;
    float seconds;   /* The time until the next step. */
    bool interrupts; /* Other music starts here, so release the notes that are held first. */
} MusicStep;

/* Returns the next step's notes. The mood's theme must not be MUSIC_NONE. */
MusicStep music_step(Music *music, const Mood *mood);

/* Returns the length of one of the theme's steps, before any swing is applied. */
float music_step_seconds(const MusicTheme *theme);

#endif
