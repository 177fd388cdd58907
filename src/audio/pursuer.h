/* The engine of a hunter that closes from behind: one unbroken tone on the root of the chord. It
 * is louder and throbs faster as it nears, is brighter the faster it closes, and is on its side. */
#ifndef AUDIO_PURSUER_H
#define AUDIO_PURSUER_H

#include "audio/report.h"
#include "audio/synth.h"

/* Starts as all zeros. */
typedef struct {
    Pursuit heard; /* it follows what is reported, smoothly */
    Tone tone;
} Pursuer;

/* Adds one block to the bus. */
void pursuer_render(Pursuer *pursuer, Pursuit pursuit, Harmony harmony, Bus *bus);

#endif
