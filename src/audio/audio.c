#include "audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

#include "audio/listener.h"
#include "audio/mixer.h"
#include "base/strings.h"
#include "platform/process.h"

static const double SECONDS_BETWEEN_TRIES = 1;
static const float DANGER_OF_THE_TITLE = 0.5f;

typedef enum {
    DEVICE_NONE, /* the Audio is offline */
    DEVICE_OPEN,
    DEVICE_LOST
} DeviceState;

struct Audio {
    Mixer *mixer;
    Listener listener;
    FilePlayer file_player;
    uint64_t title_seed;
    DeviceState device;
    char driver[32];           /* The name of the audio driver that SDL chose at the start. */
    double seconds_since_try;  /* The time since the last try to reopen a lost device. */
    double seconds_since_tick; /* The time since audio_tick was last called. */
};

/* SDL2_mixer calls this on the audio thread, after it has mixed the files into `stream`. */
static void SDLCALL add_synthesiser(int channel, void *stream, int size, void *mixer)
{
    (void)channel;
    mixer_render(mixer, stream, size / (int)(CHANNELS * sizeof(float)));
}

static bool connect_device(Audio *audio)
{
    /* ALSA prints eight lines about a missing card. Our own one-line warning is enough. */
    if (!process_call_silently(sound_device_open))
        return false;
    if (!Mix_RegisterEffect(MIX_CHANNEL_POST, add_synthesiser, NULL, audio->mixer)) {
        sound_device_close();
        return false;
    }
    audio->device = DEVICE_OPEN;
    return true;
}

static void disconnect_device(Audio *audio)
{
    if (audio->device != DEVICE_OPEN)
        return;
    file_player_use(&audio->file_player, NULL);
    sound_device_close();
    audio->device = DEVICE_LOST;
}

Audio *audio_open_offline(uint64_t title_seed)
{
    Audio *audio = calloc(1, sizeof *audio);
    if (!audio)
        return NULL;
    audio->title_seed = title_seed;
    audio->mixer = mixer_create();
    if (audio->mixer)
        return audio;
    free(audio);
    return NULL;
}

void audio_render(Audio *audio, float *samples, int frames)
{
    assert(audio && audio->device == DEVICE_NONE);
    memset(samples, 0, (size_t)frames * CHANNELS * sizeof *samples);
    mixer_render(audio->mixer, samples, frames);
}

Audio *audio_open(Problem *problem)
{
    Audio *audio = audio_open_offline(SDL_GetPerformanceCounter());
    if (!audio || !connect_device(audio)) {
        problem_set(problem, STATUS_MACHINE, "no sound, so playing silently (%s)", SDL_GetError());
        audio_close(audio);
        return NULL;
    }
    str_copy(audio->driver, sizeof audio->driver, SDL_GetCurrentAudioDriver());
    return audio;
}

void audio_close(Audio *audio)
{
    if (!audio)
        return;
    disconnect_device(audio);
    mixer_destroy(audio->mixer);
    free(audio);
}

void audio_device_removed(Audio *audio, uint32_t device)
{
    /* SDL also reports outputs that the game has not opened, and gives them the number 0. */
    if (!audio || audio->device != DEVICE_OPEN || device == 0)
        return;
    disconnect_device(audio);
    /* While the sound server is down, SDL would fall back to another driver, which could take the
     * card away from the server. So we insist on the driver that we had. */
    SDL_setenv("SDL_AUDIODRIVER", audio->driver, 1);
}

void audio_update(Audio *audio, double seconds_passed)
{
    if (!audio)
        return;
    if (audio->device == DEVICE_OPEN) {
        audio->seconds_since_tick += seconds_passed;
        if (audio->seconds_since_tick > SECONDS_UNTIL_PAUSED)
            file_player_stop_effects();
        file_player_set_music_gain(&audio->file_player, mixer_music_file_gain(audio->mixer));
    } else if (audio->device == DEVICE_LOST) {
        audio->seconds_since_try += seconds_passed;
        if (audio->seconds_since_try < SECONDS_BETWEEN_TRIES)
            return;
        audio->seconds_since_try = 0;
        connect_device(audio);
    }
}

/* Sends a report to the mixer. Reports are dropped while the device is lost, so that they do not
 * all sound when it returns. */
static void post(Audio *audio, const SoundReport *report)
{
    if (audio->device != DEVICE_LOST)
        mixer_post(audio->mixer, report);
}

void audio_play(Audio *audio, Sound sound, float pan)
{
    if (audio)
        post(audio, &(SoundReport){.cue_count = 1, .cues = {{sound, pan}}});
}

void audio_set_volumes(Audio *audio, int effects, int music)
{
    assert(effects >= 0 && effects <= 100 && music >= 0 && music <= 100);
    if (audio)
        mixer_set_volumes(audio->mixer, effects, music);
}

void audio_sample_music(Audio *audio, bool on)
{
    if (audio)
        mixer_preview_music(audio->mixer, on);
}

/* Plays the parts of a report for which the arena has a file, and marks them in the report so that
 * the synthesiser leaves them out. */
static void play_files(Audio *audio, SoundFiles *files, SoundReport *report)
{
    FilePlayer *player = &audio->file_player;
    file_player_use(player, files);
    for (Cue *cue = report->cues; cue < report->cues + report->cue_count; cue++) {
        float gain = mixer_effects_gain(audio->mixer) * (1 - cue->softening);
        cue->is_from_file = file_player_play_effect(player, cue->kind, gain, cue->pan);
    }
    if (file_player_has_music(player)) {
        report->mood.theme = MUSIC_NONE;
        report->has_music_file = true;
    }
}

void audio_tick(Audio *audio, const World *world, SoundFiles *files)
{
    if (!audio)
        return;
    SoundReport report = listener_hear(&audio->listener, world);
    audio->seconds_since_tick = 0;
    if (audio->device == DEVICE_OPEN)
        play_files(audio, files, &report);
    post(audio, &report);
}

void audio_tick_title(Audio *audio)
{
    if (audio)
        post(audio, &(SoundReport){.is_tick = true,
                                   .mood = {MUSIC_TITLE, audio->title_seed, DANGER_OF_THE_TITLE}});
}
