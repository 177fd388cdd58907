/* The game's sound; docs/sound.md describes it. All of this is called from the game's thread.
 * Every function but audio_render takes NULL for `audio`, and is then silent. */
#ifndef AUDIO_AUDIO_H
#define AUDIO_AUDIO_H

#include "audio/cues.h"
#include "base/problem.h"
#include "sim/world.h"

typedef struct Audio Audio;

/* Returns NULL, with a problem worth one line of warning, where there is no sound. */
Audio *audio_open(Problem *problem);
void audio_close(Audio *audio);

/* Sound with no device, from which the caller takes stereo frames at block.h's SAMPLE_RATE. The
 * first returns NULL if there is not enough memory. */
Audio *audio_open_offline(uint64_t title_seed);
void audio_render(Audio *audio, int16_t *samples, int frames);

/* Call once a frame. A page has no thread for sound, and takes what it needs through this. */
void audio_feed_host(Audio *audio);

/* When the sound server restarts, SDL only reports that the device has gone. After the first of
 * these, the second tries to open it again about once a second. */
void audio_lose_device(Audio *audio);
void audio_seek_device(Audio *audio, double seconds_passed);

/* `pan` is from -1, left, to 1, right. */
void audio_play(Audio *audio, Sound sound, float pan);

/* Each from 0 to 100. Both start at 0. */
void audio_set_volumes(Audio *audio, int effects, int music);

/* While on, music plays even in a pause or an arena that has none, so that its volume can be
 * judged. */
void audio_sample_music(Audio *audio, bool on);

/* Plays the World's last tick. Music fades out soon after the last call of this or the next. */
void audio_tick(Audio *audio, const World *world);

/* Call once a tick while the title, or a menu over it, is up. */
void audio_tick_title(Audio *audio);

#endif
