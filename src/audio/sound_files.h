/* The sound and music files that an arena names, which SDL2_mixer decodes and plays.
 *
 * A run loads its SoundFiles together with its arena, so that a wrong file is reported before the
 * game starts. That needs no sound card. audio.c then plays them with a FilePlayer. Everything here
 * is called from the game's thread. */
#ifndef AUDIO_SOUND_FILES_H
#define AUDIO_SOUND_FILES_H

#include "arena/arena.h"
#include "base/problem.h"

/* Starts SDL's audio and opens SDL2_mixer for stereo floats at SAMPLE_RATE. SDL converts them to
 * whatever the card needs. After a failure, SDL_GetError gives the reason. */
bool sound_device_open(void);
void sound_device_close(void);

/* The decoded effects and the music of one arena. It is freed when its last user releases it, so a
 * run may close while its sounds are still fading out. */
typedef struct SoundFiles SoundFiles;

/* A function that turns a file name from an arena into the path of a file that exists. */
typedef bool SoundFinder(const char *name, const char *arena_path, char path[PATH_SIZE],
                         Problem *problem);

/* Loads every file that the arena names. `*files` stays NULL if it names none. The caller releases
 * `*files`, even after a failure. A problem starts with the line that names the wrong file. */
bool sound_files_load(SoundFiles **files, const Arena *arena, const char *arena_path,
                      SoundFinder *find, Problem *problem);

/* Gives up one user's hold on the files. It accepts NULL. */
void sound_files_release(SoundFiles *files);

/* Plays one arena's files on the open sound device. Initialise it to all zeros. */
typedef struct {
    SoundFiles *files; /* The files in use, or NULL. */
    void *music;       /* The Mix_Music that is playing or paused, or NULL. */
} FilePlayer;

/* Changes to another arena's files, and starts their music at a gain of 0. Nothing happens if the
 * player already uses them. Call it with NULL before the device is closed. */
void file_player_use(FilePlayer *player, SoundFiles *files);

/* Plays the `sound` of a kind, given by its index in the arena. `gain` runs from 0 to 1, and `pan`
 * from -1 (left) to 1 (right). Returns false if that kind has no file. */
bool file_player_play_effect(FilePlayer *player, int kind, float gain, float pan);

/* Fades out every effect file that is playing. */
void file_player_stop_effects(void);

bool file_player_has_music(const FilePlayer *player);

/* Sets the music file's gain, from 0 to 1. At 0 the music is paused, and so keeps its place. */
void file_player_set_music_gain(FilePlayer *player, float gain);

#endif
