/* Writes music a section at a time: its form, keys, chords and melody. How fully a section is
 * played is left to band.h.
 *
 * Most sections are a period of eight bars. A call is answered, moved up, and left open on the
 * cadence's chord; then both come again, varied, and the cadence closes on the tonic. */
#ifndef AUDIO_COMPOSER_H
#define AUDIO_COMPOSER_H

#include "audio/themes.h"
#include "base/random.h"

/* All zeros is a bar's rest. */
typedef struct {
    int lengths[STEPS_A_BAR]; /* in steps, of the note that starts at each; 0 for none */
    int degrees[STEPS_A_BAR];
} Motif;

Motif motif_read(const char *line);
int motif_last(const Motif *motif);

/* Each is the letter by which composer.c writes it in a form. */
typedef enum {
    MUSIC_SECTION_OPENING = 'O',  /* two bars with no melody */
    MUSIC_SECTION_REFRAIN = 'R',  /* on the theme's own motif */
    MUSIC_SECTION_VERSE = 'V',    /* on one that the seed makes up */
    MUSIC_SECTION_CONTRAST = 'C', /* that one upside down, away from the tonic */
    MUSIC_SECTION_BRIDGE = 'B',   /* four quiet bars that end in another key */
    MUSIC_SECTION_WIN = 'T', /* the ending of a win: the motif in the major, and a last chord */
    MUSIC_SECTION_LOSS = 'L' /* that of a loss: one minor chord */
} MusicSectionType;

enum {
    MAX_BARS = 8,
    ARPEGGIO_LENGTH = 8
};

typedef struct {
    Harmony halves[2];
    Motif melody;
    int arpeggio[ARPEGGIO_LENGTH]; /* tones of the chord, taken in turn */
} Bar;

/* A section. */
typedef struct {
    MusicSectionType type;
    int bar_count;
    Bar bars[MAX_BARS];
} MusicSection;

/* Starts as all zeros but for `random`. */
typedef struct {
    Random random;
    const MusicTheme *theme;
    const char *form; /* the sections that are left of it */
    int tonic;
    Motif call, answer; /* of this form's verses */
} Composer;

/* Starts a theme from its opening. The random numbers go on, so it never starts the same twice. */
void composer_begin(Composer *composer, const MusicTheme *theme);

void composer_write_next(Composer *composer, MusicSection *section);

/* MUSIC_SECTION_WIN or MUSIC_SECTION_LOSS, on the tonic given. */
void composer_write_ending(Composer *composer, MusicSectionType type, int tonic,
                           MusicSection *section);

static inline bool music_section_is_ending(const MusicSection *section)
{
    return section->type == MUSIC_SECTION_WIN || section->type == MUSIC_SECTION_LOSS;
}

#endif
