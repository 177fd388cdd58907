/* What is written by hand of each piece of music; the rest comes from the seed.
 *
 * A bar is written as 16 characters, one for each step, a sixteenth note. In a line of notes, a
 * digit starts a note, `-` holds it and `.` is a rest. In a groove, a digit is a stroke, and is the
 * least energy at which it is played. */
#ifndef AUDIO_THEMES_H
#define AUDIO_THEMES_H

#include "audio/harmony.h"
#include "audio/synth.h"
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
    bool is_calm; /* the player is choosing an upgrade */
    Outcome outcome;
} Mood;

enum {
    STEPS_A_BEAT = 4,
    STEPS_A_BAR = 16,
    TOP_ENERGY = 4,
    PROGRESSIONS = 4,
    RHYTHMS = 4
};

typedef struct {
    float tempo; /* in beats a minute */
    float swing; /* the share by which every other step is longer */
    int tonic;
    Scale scale;

    /* Chords, as the degrees of their roots. None is diminished. */
    const char *progressions[PROGRESSIONS]; /* three bars; the first is the refrain's */
    const char *contrast;                   /* three bars that stay off the tonic */
    const char *cadence;                    /* the two that lead home */
    bool has_sevenths;

    /* Lines of notes. */
    const char *call, *answer;         /* the motif, in degrees */
    const char *rhythms[RHYTHMS];      /* for motifs that the seed makes up */
    const char *calm_bass, *busy_bass; /* in tones of the chord */

    /* Grooves. */
    const char *arpeggio_groove, *kick_groove, *snare_groove, *hat_groove;

    const Patch *lead, *arpeggio, *bass, *pad, *snare, *hat;
} MusicTheme;

/* Not for MUSIC_NONE. */
const MusicTheme *music_theme(MusicId id);

#endif
