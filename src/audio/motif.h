/* One bar of melody, and the ways to make it up and vary it. */
#ifndef AUDIO_MOTIF_H
#define AUDIO_MOTIF_H

#include "audio/themes.h"
#include "base/random.h"

/* All zeros is a bar's rest. */
typedef struct {
    int lengths[STEPS_A_BAR]; /* in steps, of the note that starts at each; 0 for none */
    int degrees[STEPS_A_BAR];
} Motif;

/* From a line of notes, as themes.h writes them. */
Motif motif_read(const char *line);

/* A tune to that line's rhythm. It moves mostly by step, and turns back after a leap. */
Motif motif_invent(const char *line, Random *random);

/* Moved up by one, two or three degrees: whichever puts most of it on the chord. */
Motif motif_raised(Motif motif, Harmony harmony);

/* Upside down, about the middle of its range. */
Motif motif_inverted(Motif motif);

/* With one small change: a passing note put in, a note brought forward, or a new last note. */
Motif motif_varied(Motif motif, Random *random);

/* Its first half, and then a long note on the chord's root or fifth, and a breath. */
Motif motif_closed(Motif motif, Harmony harmony);

/* With each note that is long or stressed moved onto the chord of its half of the bar. */
Motif motif_fitted(Motif motif, const Harmony halves[2]);

/* The step at which its last note starts. It must have one. */
int motif_last(const Motif *motif);

#endif
