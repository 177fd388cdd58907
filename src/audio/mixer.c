#include "audio/mixer.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "audio/filters.h"
#include "audio/instruments.h"
#include "audio/music.h"

/* The engine of the hunter that closes from behind: one unbroken note on the root of the chord. It
 * grows louder and throbs faster as the hunter nears, and is brighter the faster it closes. */
typedef struct {
    Pursuit heard; /* The Pursuit from the latest SoundReport, smoothed over time. */
    SynthVoice voice;
} EngineSound;

enum {
    LOWEST_ENGINE_PITCH = 45
};

static const float ENGINE_GAIN = 0.75f;
static const float FOLLOWING_SECONDS = 0.07f, SLIDING_SECONDS = 0.02f;
/* How fast the engine's sound throbs, in hertz, for the farthest and for the nearest hunter. */
static const float FARTHEST_THROB = 6, NEAREST_THROB = 19;
static const float OCTAVES_FOR_CLOSING = 1.3f, OCTAVES_FOR_PRESENCE = 0.9f;

static void render_engine(EngineSound *engine, Pursuit pursuit, Harmony harmony, Bus *bus)
{
    Pursuit *heard = &engine->heard;
    SynthVoice *voice = &engine->voice;
    float pitch = (float)pitch_within(harmony_tone(harmony, 0), LOWEST_ENGINE_PITCH);
    if (heard->presence == 0) {
        if (pursuit.presence == 0)
            return;
        *heard = (Pursuit){0, pursuit.closing, pursuit.pan};
        *voice = voice_start((Note){&PATCH_ENGINE, pitch, .seconds = INFINITY}, 0);
    }
    heard->presence = block_approach(heard->presence, pursuit.presence, FOLLOWING_SECONDS);
    if (pursuit.presence > 0) {
        heard->closing = block_approach(heard->closing, pursuit.closing, FOLLOWING_SECONDS);
        heard->pan = block_approach(heard->pan, pursuit.pan, FOLLOWING_SECONDS);
    }

    voice->note.pitch = block_approach(voice->note.pitch, pitch, SLIDING_SECONDS);
    voice->note.gain = ENGINE_GAIN * heard->presence;
    voice->note.pan = heard->pan;
    voice->note.brightness =
        OCTAVES_FOR_CLOSING * heard->closing + OCTAVES_FOR_PRESENCE * heard->presence;
    voice->patch.lfo = FARTHEST_THROB + (NEAREST_THROB - FARTHEST_THROB) * heard->presence;
    voice_render(voice, bus);
}

enum {
    /* The most SoundReports that can wait for the audio thread. It is a power of two, so that
     * `posted` and `taken` may wrap round. */
    QUEUE_LENGTH = 32,
    FULL_VOLUME = 100,
    STEPS_OF_THE_ECHO = 3
};

static const float MUSIC_GAIN = 0.9f, EFFECTS_GAIN = 0.8f;
/* Without music the effects are the whole mix, so they are this much louder. */
static const float BOOST_WITHOUT_MUSIC = 1.55f;

/* The time constants with which the music fades, and with which it recovers after a loud effect. */
static const float FADE_SECONDS = 0.06f, DUCKING_SECONDS = 0.6f;

/* The echo's delay when there is no music to give it a tempo. */
static const float PLAIN_ECHO_SECONDS = 0.3f;

static const Harmony WITHOUT_MUSIC = {.tonic = 62, .scale = SCALE_MAJOR};
static const Mood PREVIEW = {.theme = MUSIC_GENERAL, .danger = 0.5f};

struct Mixer {
    /* The fields that both threads use. */
    SoundReport queue[QUEUE_LENGTH];
    atomic_uint posted, taken; /* The counts of reports added to the queue and removed from it. */
    atomic_int effects_volume, music_volume;
    atomic_bool previews;
    _Atomic float music_file_gain;

    /* The fields that only the audio thread uses. The first three come from the latest tick. */
    Mood mood;
    Pursuit pursuit;
    bool has_music_file;
    float tick_due_in; /* The seconds until the game counts as paused. */
    float step_due_in; /* The seconds until the music's next step. */
    Music music;
    Synth band, effects;
    EngineSound engine;
    float music_fade;      /* The theme's level: 1 while it plays, and 0 once it has faded out. */
    float music_file_fade; /* The music file's level, from 0 to 1. */
    float ducking;         /* The share by which a loud effect has turned the music down. */
    float music_gain, effects_gain; /* The gains with which the last block ended. */
    Reverb reverb;
    Limiter limiter;
    Block block; /* Holds input before `block_frame`, and finished output from there on. */
    int block_frame;
};

Mixer *mixer_create(void)
{
    return calloc(1, sizeof(Mixer));
}

void mixer_destroy(Mixer *mixer)
{
    free(mixer);
}

void mixer_post(Mixer *mixer, const SoundReport *report)
{
    unsigned posted = mixer->posted;
    if (posted - mixer->taken == QUEUE_LENGTH)
        return;
    mixer->queue[posted % QUEUE_LENGTH] = *report;
    mixer->posted = posted + 1;
}

void mixer_set_volumes(Mixer *mixer, int effects, int music)
{
    mixer->effects_volume = effects;
    mixer->music_volume = music;
}

void mixer_preview_music(Mixer *mixer, bool on)
{
    mixer->previews = on;
}

static void play_notes(Synth *synth, const Notes *notes)
{
    for (int i = 0; i < notes->count; i++)
        synth_play(synth, notes->list[i]);
}

static bool has_music(const Mixer *mixer)
{
    return mixer->mood.theme != MUSIC_NONE && mixer->music.composer.theme;
}

static Harmony harmony_now(const Mixer *mixer)
{
    return has_music(mixer) ? mixer->music.harmony : WITHOUT_MUSIC;
}

static void take_tick(Mixer *mixer, const SoundReport *report)
{
    /* If the old music has already faded out, the new music starts at once. Otherwise the old would
     * fade in again to finish its bar. */
    bool is_other =
        report->mood.theme != mixer->music.theme || report->mood.seed != mixer->music.seed;
    if (mixer->music_fade == 0 && is_other) {
        memset(&mixer->music, 0, sizeof mixer->music);
        mixer->band.count = 0;
        mixer->step_due_in = 0;
    }
    mixer->mood = report->mood;
    mixer->pursuit = report->pursuit;
    mixer->has_music_file = report->has_music_file;
    mixer->tick_due_in = SECONDS_UNTIL_PAUSED;
}

static void take_cues(Mixer *mixer, const SoundReport *report)
{
    for (int i = 0; i < report->cue_count; i++) {
        Notes notes = {0};
        cue_play(&report->cues[i], harmony_now(mixer), &notes);
        play_notes(&mixer->effects, &notes);
        if (mixer->effects_volume > 0)
            mixer->ducking = fmaxf(mixer->ducking, cue_ducking(&report->cues[i]));
    }
}

static void render_music(Mixer *mixer, Bus *bus)
{
    Mood mood = mixer->mood;
    bool is_over = mood.outcome != OUTCOME_PLAYING;
    bool previews = mixer->previews && (is_over || !mixer->has_music_file);
    if (previews && (mood.theme == MUSIC_NONE || is_over))
        mood = PREVIEW;
    /* Once the game is over, only that game's own ending plays on. Music left from a preview has
     * another seed, and stops. */
    bool goes_on = is_over ? mixer->music.seed == mood.seed : mixer->tick_due_in > 0;
    bool plays = mood.theme != MUSIC_NONE && (goes_on || previews);
    mixer->music_fade = block_approach(mixer->music_fade, plays ? 1 : 0, FADE_SECONDS);
    if (mixer->music_fade == 0)
        return;
    if (plays && mixer->step_due_in <= 0) {
        MusicStep step = music_step(&mixer->music, &mood);
        if (step.interrupts)
            synth_release(&mixer->band);
        play_notes(&mixer->band, &step.notes);
        mixer->step_due_in += step.seconds;
    }
    mixer->step_due_in -= plays ? BLOCK_SECONDS : 0;
    synth_render(&mixer->band, bus);
}

/* Turns a volume setting into a gain. With the square, equal steps of the setting sound nearly
 * equal. */
static float gain_of(int volume)
{
    return (float)(volume * volume) / (FULL_VOLUME * FULL_VOLUME);
}

static float ducked_music_gain(const Mixer *mixer)
{
    return MUSIC_GAIN * gain_of(mixer->music_volume) * (1 - mixer->ducking);
}

/* Works out the gain of the arena's music file, for the game's thread to pass to SDL2_mixer. A file
 * has no ending of its own, so it fades out when the game is over. */
static void fade_music_file(Mixer *mixer)
{
    bool plays = mixer->has_music_file && mixer->mood.outcome == OUTCOME_PLAYING &&
                 (mixer->tick_due_in > 0 || mixer->previews);
    mixer->music_file_fade = block_approach(mixer->music_file_fade, plays ? 1 : 0, FADE_SECONDS);
    mixer->music_file_gain = ducked_music_gain(mixer) * mixer->music_file_fade;
}

/* Adds a bus to the mix. Its gain moves smoothly toward `target`, since a sudden change would
 * click. */
static void mix_in(Bus *mix, const Bus *bus, float *gain, float target)
{
    const float following_seconds = 0.015f;
    float from = *gain;
    float to = block_approach(from, target, following_seconds);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float level = block_glide(from, to, i);
        for (int channel = 0; channel < CHANNELS; channel++)
            mix->dry.channels[channel][i] += level * bus->dry.channels[channel][i];
        mix->echo[i] += level * bus->echo[i];
        mix->reverb[i] += level * bus->reverb[i];
    }
    *gain = to;
}

/* Replaces the input in `block` with the finished mix. It takes at most one report. The music takes
 * its step after the report's mood is read and before its cues are played, so that the first cues
 * of a game are already in that game's key. */
static void render_block(Mixer *mixer)
{
    Bus music = {0};
    Bus effects = {0};
    Bus mix = {.dry = mixer->block};
    unsigned taken = mixer->taken;
    const SoundReport *report = taken != mixer->posted ? &mixer->queue[taken % QUEUE_LENGTH] : NULL;
    if (report && report->is_tick)
        take_tick(mixer, report);
    render_music(mixer, &music);
    fade_music_file(mixer);
    if (report) {
        take_cues(mixer, report);
        mixer->taken = taken + 1;
    }
    mixer->tick_due_in = fmaxf(0, mixer->tick_due_in - BLOCK_SECONDS);
    mixer->ducking = block_approach(mixer->ducking, 0, DUCKING_SECONDS);

    synth_render(&mixer->effects, &effects);
    render_engine(&mixer->engine, mixer->tick_due_in > 0 ? mixer->pursuit : (Pursuit){0},
                  harmony_now(mixer), &effects);

    bool is_alone = mixer->mood.theme == MUSIC_NONE && !mixer->has_music_file;
    float boost = is_alone ? BOOST_WITHOUT_MUSIC : 1;
    mix_in(&mix, &effects, &mixer->effects_gain, mixer_effects_gain(mixer) * boost);
    mix_in(&mix, &music, &mixer->music_gain, ducked_music_gain(mixer) * mixer->music_fade);
    reverb_render(&mixer->reverb, &mix,
                  has_music(mixer)
                      ? STEPS_OF_THE_ECHO * music_step_seconds(mixer->music.composer.theme)
                      : PLAIN_ECHO_SECONDS);
    limiter_render(&mixer->limiter, &mix.dry);
    mixer->block = mix.dry;
}

float mixer_effects_gain(const Mixer *mixer)
{
    return EFFECTS_GAIN * gain_of(mixer->effects_volume);
}

float mixer_music_file_gain(const Mixer *mixer)
{
    return mixer->music_file_gain;
}

/* Replaces a sample that is absurdly large, or not a number, with 0. A float WAV file can hold any
 * number, and one that is not finite would stay in the limiter's filters for ever, and silence the
 * game. */
static float sanitised(float sample)
{
    const float far_too_loud = 1000;
    return fabsf(sample) < far_too_loud ? sample : 0;
}

/* The caller's frames need not be a whole number of blocks. Each frame is therefore swapped with a
 * frame of the finished block. When all the finished frames have been handed out, the block is full
 * of new input, and is rendered. */
void mixer_render(Mixer *mixer, float *samples, int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        for (int channel = 0; channel < CHANNELS; channel++, samples++) {
            float *held = &mixer->block.channels[channel][mixer->block_frame];
            float input = sanitised(*samples);
            *samples = *held;
            *held = input;
        }
        mixer->block_frame = (mixer->block_frame + 1) % BLOCK_FRAMES;
        if (mixer->block_frame == 0)
            render_block(mixer);
    }
}
