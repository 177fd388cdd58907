/* The sound effects. A Cue says what happened in the game, and cue_play turns it into notes for the
 * synthesiser. The notes belong to the chord that the music is playing, so effects never clash with
 * it. To change how an effect sounds, edit its row of LAYERS in cues.c. */
#ifndef AUDIO_CUES_H
#define AUDIO_CUES_H

#include "audio/harmony.h"
#include "audio/synth.h"
#include "sim/events.h"
#include "sim/pool.h"

/* The name of an effect. Every EventType is also a Sound with the same number. This enum names the
 * effects that no event causes. It also names the explosion, because the settings menu plays that
 * as a sample. */
typedef enum {
    SOUND_EXPLOSION = EVENT_DIED,
    SOUND_MENU = EVENT_TYPE_COUNT,
    SOUND_NEAR_MISS,
    SOUND_BOSS_ARRIVES,
    SOUND_GROAN,
    SOUND_TURN,      /* The ship turns, in a lesson that has no fighting. */
    SOUND_BUMP,      /* The ship meets the border or a follower, in a lesson with no fighting. */
    SOUND_GOAL_GATE, /* The ship flies through a gate of a wave's goal. */
    SOUND_CLOCK,     /* One of a wave's last seconds begins. */
    SOUND_SET_BONUS, /* The player's upgrades have brought another by themselves. */
    SOUND_COUNT
} Sound;

/* A request to play one effect. It holds no pointers, because the arena may have been freed by the
 * time that the audio thread plays it. */
typedef struct {
    Sound sound;
    float pan;   /* The position from -1 (left) to 1 (right). */
    float sweep; /* For a near miss: -1 if the hunter flies to the left, and 1 if to the right. */

    /* A number that sets the pitch. Depending on the effect, it is the score multiplier less one, a
     * wreck's place in its chain, the kills of a loop, how near a goal of gates is, how many of the
     * last seconds have gone, or how far up the ship points. For a shot, a death or a groan, it is
     * the chord tone to play. */
    int rank;

    float softening; /* The share of the gain, from 0 to 1, that is lost by frequent repetition. */
    Patch weapon;    /* For a shot: the timbre of its weapon. */

    /* The index of the kind whose `sound` file may replace this effect. The default, 0, is the
     * player, who never has such a file. */
    int kind;
    /* The kind's `sound` file is being played, so the synthesiser plays no notes. */
    bool is_from_file;
} Cue;

/* Adds the cue's notes to `notes`. */
void cue_play(const Cue *cue, Harmony harmony, Notes *notes);

/* Returns the share, from 0 to 1, by which the music is turned down while this cue plays. */
float cue_ducking(const Cue *cue);

/* Makes the cue for a shot. The sound is worked out from the weapon's keys, so that a weapon in
 * anyone's arena sounds like itself:
 *
 *   slow to reload, or heavy   lower, longer and louder
 *   fast shots                 the pitch falls further onto its note
 *   a volley                   added noise
 *   piercing                   a ringing filter
 *   homing                     a tremolo
 *   an enemy's weapon          an octave lower, and the pitch rises onto its note
 *   its name                   picks the waveform, the brightness and the chord tone
 *
 * `count` is how many of its shots have been heard so far. It varies one shot from the next. */
Cue gunfire_cue(const Kind *weapon, Team team, unsigned count);

#endif
