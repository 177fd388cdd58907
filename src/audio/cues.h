/* The effects. A cue says what happened, and becomes notes of the key and chord that are playing.
 */
#ifndef AUDIO_CUES_H
#define AUDIO_CUES_H

#include "audio/harmony.h"
#include "audio/synth.h"
#include "sim/events.h"
#include "sim/pool.h"

typedef enum {
    SOUND_EXPLOSION = EVENT_DIED,
    SOUND_MENU = EVENT_TYPE_COUNT,
    SOUND_NEAR_MISS,
    SOUND_BOSS_ARRIVES,
    SOUND_GROAN,
    SOUND_COUNT
} Sound;

/* It points to nothing, for its arena may be gone by the time that it is played. */
typedef struct {
    Sound sound;
    float pan;
    float sweep; /* of a near miss: -1 if it flies left, 1 if right */

    /* From 0: the multiplier, a wreck's place in its chain, or the kills of a loop. Of a shot, a
     * death or a groan, the tone of the chord. */
    int rank;

    float softening; /* the share of its gain that is taken off */
    Patch weapon;    /* of a shot */
} Cue;

void cue_play(const Cue *cue, Harmony harmony, Notes *notes);

/* The share of the music's level that makes way for it. */
float cue_ducking(const Cue *cue);

/* `count` is how many times it has been heard, for no two shots running are quite alike. */
Cue gunfire_cue(const Kind *weapon, Team team, unsigned count);

#endif
