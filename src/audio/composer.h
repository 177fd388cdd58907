/* Writes music a section at a time: its form, keys, chords and melody. How fully a section is
 * played is left to band.h.
 *
 * Most sections are a period of eight bars. A call is answered, moved up, and left open on the
 * cadence's chord; then both come again, varied, and the cadence closes on the tonic. */
#ifndef AUDIO_COMPOSER_H
#define AUDIO_COMPOSER_H

#include "audio/motif.h"

/* Each is the letter by which composer.c writes it in a form. */
typedef enum {
    PASSAGE_OPENING = 'O',  /* two bars with no melody */
    PASSAGE_REFRAIN = 'R',  /* on the theme's own motif */
    PASSAGE_VERSE = 'V',    /* on one that the seed makes up */
    PASSAGE_CONTRAST = 'C', /* that one upside down, away from the tonic */
    PASSAGE_BREATH = 'B',   /* four quiet bars that end in another key */
    PASSAGE_TRIUMPH = 'T',  /* the ending of a win: the motif in the major, and a last chord */
    PASSAGE_LAMENT = 'L'    /* that of a loss: one minor chord */
} PassageType;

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
    PassageType type;
    int bar_count;
    Bar bars[MAX_BARS];
} Passage;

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

void composer_write_next(Composer *composer, Passage *passage);

/* PASSAGE_TRIUMPH or PASSAGE_LAMENT, on the tonic given. */
void composer_write_ending(Composer *composer, PassageType type, int tonic, Passage *passage);

static inline bool passage_is_ending(const Passage *passage)
{
    return passage->type == PASSAGE_TRIUMPH || passage->type == PASSAGE_LAMENT;
}

#endif
