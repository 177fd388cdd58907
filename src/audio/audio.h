/* The game's sound, and the only header of this folder that the screens need.
 *
 * Open it once, call audio_update in every frame, and call audio_tick after every tick that should
 * be heard. SDL2_mixer opens the sound device and mixes the arena's own files (sound_files.h). Our
 * mixer (mixer.h) then adds the synthesised music and effects, and limits the sum. docs/sound.md
 * has the whole picture.
 *
 * Call these functions from the game's thread only. All but audio_render accept NULL for `audio`
 * and then do nothing, so a game without sound needs no checks of its own. */
#ifndef AUDIO_AUDIO_H
#define AUDIO_AUDIO_H

#include "audio/cues.h"
#include "audio/sound_files.h"
#include "base/problem.h"
#include "sim/world.h"

typedef struct Audio Audio;

/* Opens the sound device. If there is none, it returns NULL and a one-line warning in `problem`. */
Audio *audio_open(Problem *problem);
void audio_close(Audio *audio);

/* Opens the synthesiser without a device, for tests and tools that call audio_render themselves.
 * It plays no sound files. Returns NULL if there is not enough memory. */
Audio *audio_open_offline(uint64_t title_seed);

/* Fills `samples` with the next stereo frames of an offline Audio, at SAMPLE_RATE. */
void audio_render(Audio *audio, float *samples, int frames);

/* Call this once in every frame, even during a pause. It sets the volume of the arena's files, and
 * tries about once a second to reopen a device that was lost. */
void audio_update(Audio *audio, double seconds_passed);

/* Call this with the `which` of an SDL_AUDIODEVICEREMOVED event. SDL sends that event when an
 * output is unplugged or the sound server restarts, and it does not reopen the device itself. */
void audio_device_removed(Audio *audio, uint32_t device);

/* Plays one effect, such as a menu's click. `pan` runs from -1 (left) to 1 (right). */
void audio_play(Audio *audio, Sound sound, float pan);

/* Sets the two volumes, each from 0 to 100. Both are 0 until this is called. */
void audio_set_volumes(Audio *audio, int effects, int music);

/* While this is on, music plays even in a pause or in an arena that has none. The settings menu
 * uses it so that the player can hear the volume that they are choosing. */
void audio_sample_music(Audio *audio, bool on);

/* Plays the sounds of the World's last tick. `files` are the arena's own, or NULL if it has none.
 * There is no function for pausing: the music fades out soon after the ticks stop. */
void audio_tick(Audio *audio, const World *world, SoundFiles *files);

/* Plays the title's music. Call it once a tick while the title, or a menu over it, is shown. */
void audio_tick_title(Audio *audio);

#endif
