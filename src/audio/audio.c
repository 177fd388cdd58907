#include "audio/audio.h"

#include <SDL.h>
#include <stdlib.h>

#include "audio/listener.h"
#include "audio/mixer.h"
#include "audio/synth.h"
#include "base/strings.h"
#include "platform/host.h"
#include "platform/process.h"

enum {
    BUFFER_FRAMES = 512
};

static const double SECONDS_BETWEEN_TRIES = 1;
static const float DANGER_OF_THE_TITLE = 0.5f;

struct Audio {
    Mixer *mixer;
    Listener listener;
    uint64_t title_seed;
    SDL_AudioDeviceID device; /* 0 for none */
    char driver[32];          /* the one that SDL chose at first */
    bool lost;                /* its device has gone */
    double seconds_lost;      /* since the last try to get it back */
};

static void SDLCALL fill_buffer(void *mixer, Uint8 *stream, int size)
{
    mixer_render(mixer, (void *)stream, size / (int)(CHANNELS * sizeof(int16_t)));
}

/* It starts paused. SDL converts to whatever the card needs. */
static SDL_AudioDeviceID open_device(Mixer *mixer)
{
    SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = CHANNELS,
                            .samples = BUFFER_FRAMES,
                            .callback = fill_buffer,
                            .userdata = mixer};
    SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (device == 0)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return device;
}

/* Leaves SDL's audio started only if there is one. */
static bool find_device(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return false;
    SDL_AudioDeviceID device = open_device(NULL);
    if (device != 0)
        SDL_CloseAudioDevice(device);
    return device != 0;
}

static bool connect_device(Audio *audio)
{
    /* ALSA prints a page about a missing card; one line of ours is enough. */
    if (!process_call_silently(find_device))
        return false;
    audio->device = open_device(audio->mixer);
    if (audio->device != 0)
        SDL_PauseAudioDevice(audio->device, 0);
    return audio->device != 0;
}

static void disconnect_device(Audio *audio)
{
    if (audio->device == 0)
        return;
    SDL_CloseAudioDevice(audio->device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    audio->device = 0;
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

void audio_render(Audio *audio, int16_t *samples, int frames)
{
    assert(audio && audio->device == 0);
    mixer_render(audio->mixer, samples, frames);
}

Audio *audio_open(Problem *problem)
{
    Audio *audio = audio_open_offline(SDL_GetPerformanceCounter());
    if (audio && host_is_page())
        return audio;
    if (!audio || !connect_device(audio)) {
        problem_set(problem, STATUS_MACHINE, "no sound, so playing silently (%s)", SDL_GetError());
        audio_close(audio);
        return NULL;
    }
    str_copy(audio->driver, sizeof audio->driver, SDL_GetCurrentAudioDriver());
    return audio;
}

void audio_feed_host(Audio *audio)
{
    int16_t samples[CHANNELS * BUFFER_FRAMES];
    for (int wanted = audio ? host_sound_frames_wanted(SAMPLE_RATE) : 0; wanted > 0;
         wanted -= BUFFER_FRAMES) {
        audio_render(audio, samples, BUFFER_FRAMES);
        host_play_sound(samples, BUFFER_FRAMES);
    }
}

void audio_close(Audio *audio)
{
    if (!audio)
        return;
    disconnect_device(audio);
    mixer_destroy(audio->mixer);
    free(audio);
}

void audio_lose_device(Audio *audio)
{
    if (!audio || audio->device == 0)
        return;
    disconnect_device(audio);
    audio->lost = true;
    /* Another driver might open meanwhile, and take the card from under the server. */
    SDL_setenv("SDL_AUDIODRIVER", audio->driver, 1);
}

void audio_seek_device(Audio *audio, double seconds_passed)
{
    if (!audio || !audio->lost)
        return;
    audio->seconds_lost += seconds_passed;
    if (audio->seconds_lost >= SECONDS_BETWEEN_TRIES) {
        audio->seconds_lost = 0;
        audio->lost = !connect_device(audio);
    }
}

/* What happens while the device is lost is not kept for when it is back. */
static void post(Audio *audio, const SoundReport *report)
{
    if (!audio->lost)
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

void audio_tick(Audio *audio, const World *world)
{
    if (!audio)
        return;
    SoundReport report = listener_hear(&audio->listener, world);
    post(audio, &report);
}

void audio_tick_title(Audio *audio)
{
    if (audio)
        post(audio, &(SoundReport){.is_tick = true,
                                   .mood = {MUSIC_TITLE, audio->title_seed, DANGER_OF_THE_TITLE}});
}
