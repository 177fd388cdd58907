/* The hand-written part of each theme: its key, tempo, chords, tune, rhythms and instruments. The
 * composer makes up the rest from the game's seed.
 *
 * A bar is written as 16 characters, one for each step. A step is a sixteenth note. In a line of
 * notes, a digit starts a note, `-` holds it, and `.` is a rest. A groove is the rhythm of one
 * instrument: a digit is a stroke, and gives the lowest energy at which that stroke is played. The
 * energy, from 0 to TOP_ENERGY, is how intensely the music is played. It follows the danger. */
#ifndef AUDIO_THEMES_H
#define AUDIO_THEMES_H

#include "arena/arena.h"
#include "audio/harmony.h"
#include "audio/synth.h"
#include "sim/state.h"

/* Everything that the music knows about the game. */
typedef struct {
    MusicId theme;
    uint64_t seed;
    float danger; /* How much danger the player is in, from 0 to 1. */
    bool is_calm; /* The player is choosing an upgrade, so the drums stop. */
    Outcome outcome;
} Mood;

enum {
    STEPS_A_BEAT = 4,
    STEPS_A_BAR = 16,
    HALF_BAR = STEPS_A_BAR / 2,
    TOP_ENERGY = 4,
    PROGRESSIONS = 4,
    RHYTHMS = 4
};

typedef struct {
    float tempo; /* The beats in a minute. */
    float swing; /* The share by which the first step of each pair is longer, and the second
                    shorter. */
    int tonic;
    Scale scale;

    /* Each digit of these is one chord, given as the degree of its root. No chord may be
     * diminished, because the effects rely on a perfect fifth. */
    const char *progressions[PROGRESSIONS]; /* Three bars each. The refrain uses the first. */
    const char *contrast;                   /* Three bars that avoid the tonic chord. */
    const char *cadence;                    /* The two chords that lead back to the tonic. */
    bool has_sevenths;

    /* These are lines of notes. */
    const char *call, *answer;         /* The two bars of the refrain's tune, in degrees. */
    const char *rhythms[RHYTHMS];      /* The rhythms for the tunes that are made up. */
    const char *calm_bass, *busy_bass; /* The bass lines, in chord tones. */

    /* These are grooves, as the top of this file explains. */
    const char *arpeggio_groove, *kick_groove, *snare_groove, *hat_groove;

    const Patch *lead, *arpeggio, *bass, *pad, *snare, *hat;
} MusicTheme;

/* Returns a theme. The id must not be MUSIC_NONE. */
const MusicTheme *music_theme(MusicId id);

#endif
