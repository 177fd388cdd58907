#include "audio/mixer.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "audio/filters.h"
#include "audio/instruments.h"
#include "audio/music.h"

/* Starts as all zeros. */
typedef struct {
    Pursuit heard; /* it follows what is reported, smoothly */
    SynthVoice voice;
} EngineSound;

enum {
    LOWEST_PITCH = 45
};

static const float GAIN = 0.75f;
static const float FOLLOWING_SECONDS = 0.07f, SLIDING_SECONDS = 0.02f;
static const float FARTHEST_THROB = 6, NEAREST_THROB = 19; /* in hertz */
static const float OCTAVES_FOR_CLOSING = 1.3f, OCTAVES_FOR_PRESENCE = 0.9f;

static void render_engine(EngineSound *engine, Pursuit pursuit, Harmony harmony, Bus *bus)
{
    Pursuit *heard = &engine->heard;
    SynthVoice *voice = &engine->voice;
    float pitch = (float)pitch_within(harmony_tone(harmony, 0), LOWEST_PITCH);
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
    voice->note.gain = GAIN * heard->presence;
    voice->note.pan = heard->pan;
    voice->note.brightness =
        OCTAVES_FOR_CLOSING * heard->closing + OCTAVES_FOR_PRESENCE * heard->presence;
    voice->patch.lfo = FARTHEST_THROB + (NEAREST_THROB - FARTHEST_THROB) * heard->presence;
    voice_render(voice, bus);
}

enum {
    QUEUE_LENGTH = 32, /* a power of two, so that the counts can wrap */
    FULL_VOLUME = 100,
    STEPS_OF_THE_ECHO = 3
};

static const float MUSIC_GAIN = 0.9f, EFFECTS_GAIN = 0.8f;
static const float BOOST_WITHOUT_MUSIC = 1.55f; /* of the effects, which are then the whole mix */

/* In seconds. The first is longer than a hit-stop, or a tick of slowed play. */
static const float WAIT_FOR_A_TICK = 0.3f, FADING = 0.06f, UNDUCKING = 0.6f, PLAIN_ECHO = 0.3f;

static const Harmony WITHOUT_MUSIC = {.tonic = 62, .scale = SCALE_MAJOR};
static const Mood PREVIEW = {.theme = MUSIC_GENERAL, .danger = 0.5f};

struct Mixer {
    /* Shared between the threads. */
    SoundReport queue[QUEUE_LENGTH];
    atomic_uint posted, taken;
    atomic_int effects_volume, music_volume;
    atomic_bool previews;

    /* The renderer's own. */
    Mood mood;
    Pursuit pursuit;
    float tick_due_in, step_due_in; /* in seconds */
    Music music;
    Synth band, effects;
    EngineSound engine;
    float music_fade; /* from 0, when it stands still, to 1 */
    float music_gain, effects_gain, ducking;
    Reverb reverb;
    Limiter limiter;
    int16_t block[BLOCK_FRAMES * CHANNELS];
    int frames_left; /* at its end */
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
    /* Music that was faded out does not come back only to be replaced. */
    bool is_other =
        report->mood.theme != mixer->music.theme || report->mood.seed != mixer->music.seed;
    if (mixer->music_fade == 0 && is_other) {
        memset(&mixer->music, 0, sizeof mixer->music);
        mixer->band.count = 0;
        mixer->step_due_in = 0;
    }
    mixer->mood = report->mood;
    mixer->pursuit = report->pursuit;
    mixer->tick_due_in = WAIT_FOR_A_TICK;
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
    bool previews = mixer->previews;
    if (previews && (mood.theme == MUSIC_NONE || is_over))
        mood = PREVIEW;
    /* A game that is over has only its ending to play, and not what is left of a sample. */
    bool goes_on = is_over ? mixer->music.seed == mood.seed : mixer->tick_due_in > 0;
    bool plays = mood.theme != MUSIC_NONE && (goes_on || previews);
    mixer->music_fade = block_approach(mixer->music_fade, plays ? 1 : 0, FADING);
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

/* Loudness goes more nearly with the square of a setting than with the setting. */
static float gain_of(int volume)
{
    return (float)(volume * volume) / (FULL_VOLUME * FULL_VOLUME);
}

/* Adds a bus to the mix, with a gain that moves towards `target`. */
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

/* The music takes its step between a tick and its cues, so that they are in a new game's key. */
static void render_block(Mixer *mixer)
{
    Bus music = {0};
    Bus effects = {0};
    Bus mix = {0};
    unsigned taken = mixer->taken;
    const SoundReport *report = taken != mixer->posted ? &mixer->queue[taken % QUEUE_LENGTH] : NULL;
    if (report && report->is_tick)
        take_tick(mixer, report);
    render_music(mixer, &music);
    if (report) {
        take_cues(mixer, report);
        mixer->taken = taken + 1;
    }
    mixer->tick_due_in = fmaxf(0, mixer->tick_due_in - BLOCK_SECONDS);
    mixer->ducking = block_approach(mixer->ducking, 0, UNDUCKING);

    synth_render(&mixer->effects, &effects);
    render_engine(&mixer->engine, mixer->tick_due_in > 0 ? mixer->pursuit : (Pursuit){0},
                  harmony_now(mixer), &effects);

    float boost = mixer->mood.theme == MUSIC_NONE ? BOOST_WITHOUT_MUSIC : 1;
    mix_in(&mix, &effects, &mixer->effects_gain,
           EFFECTS_GAIN * gain_of(mixer->effects_volume) * boost);
    mix_in(&mix, &music, &mixer->music_gain,
           MUSIC_GAIN * gain_of(mixer->music_volume) * mixer->music_fade * (1 - mixer->ducking));
    reverb_render(&mixer->reverb, &mix,
                  has_music(mixer)
                      ? STEPS_OF_THE_ECHO * music_step_seconds(mixer->music.composer.theme)
                      : PLAIN_ECHO);
    limiter_render(&mixer->limiter, &mix.dry, mixer->block);
}

void mixer_render(Mixer *mixer, int16_t *samples, int frames)
{
    while (frames > 0) {
        if (mixer->frames_left == 0) {
            render_block(mixer);
            mixer->frames_left = BLOCK_FRAMES;
        }
        int count = frames < mixer->frames_left ? frames : mixer->frames_left;
        memcpy(samples, &mixer->block[(BLOCK_FRAMES - mixer->frames_left) * CHANNELS],
               (size_t)count * CHANNELS * sizeof *samples);
        samples += count * CHANNELS;
        frames -= count;
        mixer->frames_left -= count;
    }
}
