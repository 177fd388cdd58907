/* Events become sound. Every function takes NULL for `audio`, and is then silent. */
#ifndef AUDIO_AUDIO_H
#define AUDIO_AUDIO_H

#include "audio/synth.h"
#include "base/problem.h"
#include "sim/world.h"

typedef struct Audio Audio;

/* Returns NULL, with a problem worth one line of warning, where there is no sound. */
Audio *audio_open(Problem *problem);
void audio_close(Audio *audio);

/* When the sound server restarts, SDL only reports that the device has gone. After the first of
 * these, the second tries to open it again about once a second. */
void audio_lose_device(Audio *audio);
void audio_seek_device(Audio *audio, double seconds_passed);

/* `pan` is from -1, left, to 1, right. */
void audio_play(Audio *audio, Sound sound, float pan);

/* Each from 0 to 100. */
void audio_set_volumes(Audio *audio, int effects, int music);

/* Outside a game: plays the music, so that its volume can be judged, or fades it out. */
void audio_sample_music(Audio *audio, bool on);

/* Plays the last tick's events, each sound at most once. */
void audio_tick(Audio *audio, const World *world);

/* Call once a tick while the title, or a menu over it, is up. */
void audio_tick_title(Audio *audio);

#endif
