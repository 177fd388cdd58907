/* Turns reports of what happened in the game into samples.
 *
 * The game's thread posts a SoundReport after each tick. The audio thread calls mixer_render, which
 * plays the music, the effects and the hunter's engine on the synthesiser, adds reverb, adds the
 * sound files that SDL2_mixer has mixed, and limits the sum. The two threads share a queue and a
 * few atomic values, so neither ever waits or allocates. In a browser they are the same thread.
 *
 * When the ticks stop, as in a pause, the music and the engine fade out, and the music later goes
 * on from where it was. Only the music of a win or a loss plays on without ticks. */
#ifndef AUDIO_MIXER_H
#define AUDIO_MIXER_H

#include "audio/cues.h"
#include "audio/themes.h"

/* The game counts as paused when no tick has come for this long. It must be longer than the short
 * freeze after a big hit, and than one tick of slowed play. */
static const float SECONDS_UNTIL_PAUSED = 0.3f;

/* Describes the one hunter whose engine is heard. It is all zeros when there is none. */
typedef struct {
    float presence; /* The loudness, from 0 to 1. It grows as the hunter nears from behind. */
    float closing;  /* How fast the hunter is closing on the ship, from 0 to 1. */
    float pan;      /* The hunter's side of the ship on screen, from -1 (left) to 1 (right). */
} Pursuit;

enum {
    MAX_CUES = 12 /* The most effects that can start in one tick. */
};

/* Everything that the game's thread tells the audio thread about one tick. */
typedef struct {
    bool is_tick; /* If false, the report only carries cues, such as a menu's click. */
    Mood mood;
    Pursuit pursuit;
    int cue_count;
    Cue cues[MAX_CUES];
    bool has_music_file; /* SDL2_mixer plays the arena's own music, in place of a theme. */
} SoundReport;

typedef struct Mixer Mixer;

/* Returns NULL if there is not enough memory. A new mixer is silent until its volumes are set. */
Mixer *mixer_create(void);
void mixer_destroy(Mixer *mixer);

/* Queues a report for the audio thread. It is dropped if half a second of reports are waiting. */
void mixer_post(Mixer *mixer, const SoundReport *report);

/* Sets the two volumes, each from 0 to 100. */
void mixer_set_volumes(Mixer *mixer, int effects, int music);

/* While this is on, music plays even if no ticks come, or if the arena has no music. */
void mixer_preview_music(Mixer *mixer, bool on);

/* Converts the effects volume to a gain from 0 to 1. That gain applies to every sound effect,
 * whether it is synthesised or played from a file. */
float mixer_effects_gain(const Mixer *mixer);

/* Returns the gain, from 0 to 1, that a music file should have now. Like the synthesised music, it
 * follows the music volume, fades out in a pause, and dips under loud effects. */
float mixer_music_file_gain(const Mixer *mixer);

/* Adds the synthesised sound to any number of stereo frames, and limits the sum in place. */
void mixer_render(Mixer *mixer, float *samples, int frames);

#endif
