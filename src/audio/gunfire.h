/* The sound of a weapon, worked out from its section of the arena, so that anyone's has its own.
 *
 *   slow to reload, or heavy   lower, longer and louder
 *   fast shots                 a steeper fall onto its note
 *   a volley                   a breath of noise
 *   piercing                   a ring
 *   homing                     a warble
 *   an enemy's                 an octave down, and it rises onto its note
 *   its name                   the waveform, its colour, and which tone of the chord */
#ifndef AUDIO_GUNFIRE_H
#define AUDIO_GUNFIRE_H

#include "audio/cues.h"
#include "sim/pool.h"

/* `count` is how many times it has been heard, for no two shots running are quite alike. */
Cue gunfire_cue(const Kind *weapon, Team team, unsigned count);

#endif
