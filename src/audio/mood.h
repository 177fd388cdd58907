/* All that the music knows of the game. */
#ifndef AUDIO_MOOD_H
#define AUDIO_MOOD_H

#include "sim/state.h"

typedef enum {
    MUSIC_NONE,
    MUSIC_TITLE,
    MUSIC_GENERAL,
    MUSIC_FIRST_ACT,
    MUSIC_SECOND_ACT,
    MUSIC_THIRD_ACT,
    MUSIC_BOSS,
    MUSIC_CROWD,
    MUSIC_COUNT
} MusicId;

typedef struct {
    MusicId theme;
    uint64_t seed;
    float danger; /* from 0 to 1 */
    bool at_ease; /* the player is choosing an upgrade */
    Outcome outcome;
} Mood;

#endif
