#include "audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <assert.h>
#include <stdlib.h>

#include "audio/music.h"
#include "base/clamp.h"
#include "base/strings.h"
#include "platform/process.h"

/* SDL2_mixer clips its sum hard. So the voices are mixed quietly enough that all of them together
 * cannot clip, and the sum is then raised through a soft limiter. */
enum {
    VOICES = 12,
    VOICE_FULL = 32767 / (VOICES + 3),
    BUFFER_FRAMES = 512
};

static const float GAIN = 9;
static const float CEILING = 0.84f * 32767; /* -1.5 dBFS */

static const double SECONDS_BETWEEN_TRIES = 1;

enum {
    TICKS_BETWEEN_REPEATS = 4
};

struct Audio {
    Music music;
    Random random;
    int16_t *samples[SOUND_COUNT];
    Mix_Chunk *chunks[SOUND_COUNT];
    int rests[SOUND_COUNT]; /* ticks until an event may play it again */
    int effects_volume;
    char driver[32];     /* the one that SDL chose at first */
    bool lost;           /* its device has gone */
    double seconds_lost; /* since the last try to get it back */
};

static void limit(void *unused, Uint8 *stream, int size)
{
    (void)unused;
    int16_t *samples = (void *)stream;
    for (int i = 0; i < size / 2; i++) {
        float level = (float)samples[i] * GAIN / CEILING;
        samples[i] = (int16_t)(CEILING * level / sqrtf(1 + level * level));
    }
}

static void play_music(void *music, Uint8 *stream, int size)
{
    music_render(music, (void *)stream, size / 4, VOICE_FULL);
}

static bool open_device(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return false;
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) == 0)
        return true;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return false;
}

static bool connect_device(Audio *audio)
{
    /* ALSA prints a page about a missing card; one line of ours is enough. */
    if (!process_call_silently(open_device))
        return false;
    Mix_AllocateChannels(VOICES);
    Mix_GroupChannels(0, VOICES - 1, 0);
    Mix_Volume(-1, audio->effects_volume);
    Mix_SetPostMix(limit, NULL);
    Mix_HookMusic(play_music, &audio->music);
    return true;
}

static void disconnect_device(void)
{
    Mix_HookMusic(NULL, NULL);
    Mix_HaltChannel(-1);
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

Audio *audio_open(Problem *problem)
{
    Audio *audio = calloc(1, sizeof *audio);
    if (!audio || !connect_device(audio)) {
        problem_set(problem, STATUS_MACHINE, "no sound, so playing silently (%s)", SDL_GetError());
        free(audio);
        return NULL;
    }
    str_copy(audio->driver, sizeof audio->driver, SDL_GetCurrentAudioDriver());
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        size_t size = (size_t)synth_length(sound) * 2 * sizeof(int16_t);
        audio->samples[sound] = malloc(size);
        if (!audio->samples[sound])
            continue;
        synth_render(sound, audio->samples[sound], VOICE_FULL);
        audio->chunks[sound] = Mix_QuickLoad_RAW((Uint8 *)audio->samples[sound], (Uint32)size);
    }
    return audio;
}

void audio_close(Audio *audio)
{
    if (!audio)
        return;
    if (!audio->lost)
        disconnect_device();
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        Mix_FreeChunk(audio->chunks[sound]);
        free(audio->samples[sound]);
    }
    free(audio);
}

void audio_lose_device(Audio *audio)
{
    if (!audio || audio->lost)
        return;
    disconnect_device();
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

void audio_play(Audio *audio, Sound sound, float pan)
{
    if (!audio || audio->lost || !audio->chunks[sound])
        return;
    int voice = Mix_GroupAvailable(0);
    if (voice < 0)
        voice = SDL_max(0, Mix_GroupOldest(0));
    Mix_HaltChannel(voice); /* which drops the panning, so that comes after */
    pan = clamp(pan, -1, 1);
    Mix_SetPanning(voice, (Uint8)(254 - 170 * fmaxf(0, pan)), (Uint8)(254 - 170 * fmaxf(0, -pan)));
    Mix_PlayChannel(voice, audio->chunks[sound], 0);
}

static Sound sound_of(Event event)
{
    static const Sound SOUNDS[] = {
        [EVENT_FIRED] = SOUND_SHOT,          [EVENT_HIT] = SOUND_HIT,
        [EVENT_DIED] = SOUND_EXPLOSION,      [EVENT_PLAYER_HURT] = SOUND_HURT,
        [EVENT_WAVE_BEGAN] = SOUND_WAVE,     [EVENT_PICKED_UP] = SOUND_PICKUP,
        [EVENT_ORDERED] = SOUND_MENU,        [EVENT_BLOCKED] = SOUND_BLOCKED,
        [EVENT_VANISHED] = SOUND_VANISHED,   [EVENT_OVERSHOOT] = SOUND_OVERSHOOT,
        [EVENT_FROM_BEHIND] = SOUND_BONUS,   [EVENT_CRASHED] = SOUND_BONUS,
        [EVENT_BOSS_DIED] = SOUND_BOSS_DIED, [EVENT_WON] = SOUND_WON,
        [EVENT_LOST] = SOUND_LOST,           [EVENT_UPGRADED] = SOUND_PICKUP,
        [EVENT_GUARDED] = SOUND_BLOCKED,     [EVENT_BLAST] = SOUND_EXPLOSION,
        [EVENT_WAVE_CLEARED] = SOUND_PICKUP, [EVENT_WAKE_CUT] = SOUND_VANISHED,
        [EVENT_LOOPED] = SOUND_EMPTY_LOOP,   [EVENT_LOOP_PAID] = SOUND_LOOP,
        [EVENT_SPUN] = SOUND_SPUN,           [EVENT_WRECKED] = SOUND_WRECK,
        [EVENT_GRAZED] = SOUND_GRAZED,
    };
    return event.type == EVENT_FIRED && event.value == TEAM_ENEMY ? SOUND_ENEMY_SHOT
                                                                  : SOUNDS[event.type];
}

static float pan_of(const World *world, float x)
{
    return 2 * x / world->arena->width - 1;
}

/* A kind with a voice is heard about once a second, from one of its bodies. */
static void play_voices(Audio *audio, const World *world)
{
    FOR_EACH_POOL (pool, world) {
        uint64_t luck = random_bits(&audio->random);
        Sound sound = luck >> 63 ? SOUND_GROAN : SOUND_LOW_GROAN;
        if (pool->kind->voice == VOICE_GROAN && pool->count > 0 && luck % 60 == 0 &&
            audio->rests[sound] == 0) {
            audio->rests[sound] = TICKS_PER_SECOND;
            audio_play(audio, sound, pan_of(world, pool->x[(luck >> 8) % (uint64_t)pool->count]));
        }
    }
}

/* From 0 to 1: more with each enemy that can hurt, a boss, later waves and the last life. */
static float danger_in(const World *world)
{
    float danger =
        0.025f * fminf((float)world->state.wave, 12) + (world->state.player.lives == 1 ? 0.15f : 0);
    float hunters = 0;
    FOR_EACH_POOL (pool, world) {
        hunters += pool->kind->touch == TOUCH_HURT ? (float)pool->count : 0;
        danger += pool->kind->boss && pool->count > 0 ? 0.4f : 0;
    }
    return fminf(1, danger + 0.5f * hunters / (hunters + 12));
}

void audio_sample_music(Audio *audio, bool on)
{
    if (audio)
        audio->music.danger = on ? 50 : MUSIC_OFF;
}

void audio_set_volumes(Audio *audio, int effects, int music)
{
    assert(effects >= 0 && effects <= 100 && music >= 0 && music <= 100);
    if (!audio)
        return;
    audio->effects_volume = MIX_MAX_VOLUME * effects * effects / 10000;
    if (!audio->lost)
        Mix_Volume(-1, audio->effects_volume);
    audio->music.quietness = 100 - music * music / 100;
}

void audio_tick(Audio *audio, const World *world)
{
    if (!audio)
        return;
    bool plays = world->arena->music && world->state.outcome == OUTCOME_PLAYING;
    audio->music.danger = plays ? 1 + (int)(99 * danger_in(world)) : MUSIC_OFF;
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        audio->rests[sound] -= audio->rests[sound] > 0;
    for (int i = 0; i < world->events.count; i++) {
        Event event = world->events.list[i];
        Sound sound = sound_of(event);
        if (audio->rests[sound] > 0)
            continue;
        audio->rests[sound] = TICKS_BETWEEN_REPEATS;
        audio_play(audio, sound, pan_of(world, event.at.x));
    }
    if (!world->state.ai_off && world->state.outcome == OUTCOME_PLAYING)
        play_voices(audio, world);
}

void audio_tick_title(Audio *audio)
{
    audio_sample_music(audio, true);
}
