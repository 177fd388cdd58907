/* Writes the music one section at a time: its keys, chords and melody. music.c decides which
 * instruments play it. Call composer_begin, and then composer_write_next for each section.
 *
 * Most sections have eight bars, in the form that musicians call a period. A one-bar tune, the
 * call, is followed by another, the answer. The call then comes again at a higher pitch, and the
 * fourth bar ends on an unresolved chord. The second half varies both tunes, and ends on the tonic.
 */
#ifndef AUDIO_COMPOSER_H
#define AUDIO_COMPOSER_H

#include "audio/themes.h"
#include "base/random.h"

/* One bar of melody. A Motif of all zeros is a bar of silence. */
typedef struct {
    int lengths[STEPS_A_BAR]; /* The length in steps of the note that starts at each step, or 0 if
                                 none does. */
    int degrees[STEPS_A_BAR];
} Motif;

/* Reads a line of notes, in the notation that themes.h explains. */
Motif motif_read(const char *line);

/* Returns the step at which the last note starts. The motif must have a note. */
int motif_last(const Motif *motif);

/* The kinds of section. Each value is the letter that composer.c uses to write an order of
 * sections. */
typedef enum {
    MUSIC_SECTION_OPENING = 'O',  /* Two bars with no melody. */
    MUSIC_SECTION_REFRAIN = 'R',  /* Eight bars on the theme's own tune. */
    MUSIC_SECTION_VERSE = 'V',    /* Eight bars on a tune that the seed makes up. */
    MUSIC_SECTION_CONTRAST = 'C', /* The verse's tune upside down, over other chords. */
    MUSIC_SECTION_BRIDGE = 'B',   /* Four quiet bars that lead into another key. */
    MUSIC_SECTION_WIN = 'T',      /* The ending of a win: the theme's tune in the major. */
    MUSIC_SECTION_LOSS = 'L'      /* The ending of a loss: one minor chord. */
} MusicSectionType;

enum {
    MAX_BARS = 8,
    ARPEGGIO_LENGTH = 8
};

typedef struct {
    /* The chords of the first and second halves of the bar. */
    Harmony halves[2];
    Motif melody;
    int arpeggio[ARPEGGIO_LENGTH]; /* The chord tones that the arpeggio plays, in order. */
} Bar;

/* One section of the music, fully written out. */
typedef struct {
    MusicSectionType type;
    int bar_count;
    Bar bars[MAX_BARS];
} MusicSection;

/* The composer's memory. Initialise it to all zeros, and then seed `random`. */
typedef struct {
    Random random;
    const MusicTheme *theme;
    const char *form; /* The letters of the sections that are still to be written. */
    int tonic;
    Motif call, answer; /* The two generated one-bar tunes that the current verses are built on. */
} Composer;

/* Starts a theme from its opening. The random numbers are not reset, so a theme that returns has
 * new verses. */
void composer_begin(Composer *composer, const MusicTheme *theme);

void composer_write_next(Composer *composer, MusicSection *section);

/* Writes an ending in the key of `tonic`. The type is MUSIC_SECTION_WIN or MUSIC_SECTION_LOSS. */
void composer_write_ending(Composer *composer, MusicSectionType type, int tonic,
                           MusicSection *section);

static inline bool music_section_is_ending(const MusicSection *section)
{
    return section->type == MUSIC_SECTION_WIN || section->type == MUSIC_SECTION_LOSS;
}

#endif
