/* Measurements of rendered sound, and what the tests know of keys without asking the game. */
#ifndef AUDIO_EAR_H
#define AUDIO_EAR_H

#include <stdlib.h>

#include "audio/audio.h"
#include "audio/harmony.h"
#include "audio/mixer.h"
#include "audio/synth.h"
#include "support/check.h"

enum {
    FRAMES_A_TICK = SAMPLE_RATE / 60,
    LEFT = 0,
    RIGHT = 1
};

typedef int16_t Frame[CHANNELS];

/* Turns the game's samples, whose full scale is 1, into the 16-bit frames that are measured here.
 */
static inline void frames_from(Frame *frames, const float *samples, int count)
{
    for (int i = 0; i < count * CHANNELS; i++) {
        assert_true(fabsf(samples[i]) <= 1);
        frames[i / CHANNELS][i % CHANNELS] = (int16_t)lrintf(INT16_MAX * samples[i]);
    }
}

static inline void render_mixer(Mixer *mixer, Frame *frames, int count)
{
    float *samples = must_exist(calloc((size_t)count * CHANNELS, sizeof *samples), NULL);
    mixer_render(mixer, samples, count);
    frames_from(frames, samples, count);
    free(samples);
}

static inline void render_audio(Audio *audio, Frame *frames, int count)
{
    float *samples = must_exist(calloc((size_t)count * CHANNELS, sizeof *samples), NULL);
    audio_render(audio, samples, count);
    frames_from(frames, samples, count);
    free(samples);
}

static inline int frame_at(double seconds)
{
    return (int)(seconds * SAMPLE_RATE);
}

/* The root mean square of one channel, from one time in seconds to another. */
static inline double level_of(Frame *frames, int channel, double from, double to)
{
    double sum = 0;
    for (int i = frame_at(from); i < frame_at(to); i++)
        sum += (double)frames[i][channel] * frames[i][channel];
    return sqrt(sum / (frame_at(to) - frame_at(from)));
}

/* The amplitude at one frequency of both channels together: Goertzel's, under Welch's window. */
static inline double amplitude_at(Frame *frames, double hertz, double from, double to)
{
    int count = frame_at(to) - frame_at(from);
    double turn = 2 * cos(2 * PI * hertz / SAMPLE_RATE);
    double last = 0;
    double before = 0;
    frames += frame_at(from);
    for (int i = 0; i < count; i++) {
        double along = 2.0 * i / count - 1;
        double next =
            (1 - along * along) * (frames[i][LEFT] + frames[i][RIGHT]) + turn * last - before;
        before = last;
        last = next;
    }
    return sqrt(fmax(0, last * last + before * before - turn * last * before)) / count;
}

static inline double hertz_of(double pitch)
{
    return 440 * pow(2, (pitch - 69) / 12);
}

/* To a quarter of a semitone. */
static inline double strongest_pitch(Frame *frames, int lowest, int highest, double from, double to)
{
    double best = 0;
    double most = 0;
    for (int quarters = 4 * lowest; quarters <= 4 * highest; quarters++) {
        double amplitude = amplitude_at(frames, hertz_of(quarters / 4.0), from, to);
        best = amplitude > most ? quarters / 4.0 : best;
        most = fmax(most, amplitude);
    }
    return best;
}

/* Each mode is the white keys of a piano from some note. The harmonic minor has G sharp for G. */
static inline bool is_in_key(float pitch, Harmony key)
{
    static const int FROM[] = {
        [SCALE_MAJOR] = 0,      [SCALE_DORIAN] = 2, [SCALE_PHRYGIAN] = 4,      [SCALE_LYDIAN] = 5,
        [SCALE_MIXOLYDIAN] = 7, [SCALE_MINOR] = 9,  [SCALE_HARMONIC_MINOR] = 9};
    const char *keys = key.scale == SCALE_HARMONIC_MINOR ? "C.D.EF..gA.B" : "C.D.EF.G.A.B";
    return pitch == roundf(pitch) &&
           keys[((int)pitch + 120 - key.tonic + FROM[key.scale]) % 12] != '.';
}

#endif
