#include "audio/music.h"

#include <string.h>

#include "base/clamp.h"
#include "shortarc/angle.h"

/* 132 beats a minute. */
enum {
    STEP_FRAMES = 5000,
    BAR = 16,
    BARS = 8
};

enum {
    PAD,
    BASS,
    KICK,
    ARP,
    DRUMS,
    LEAD
};

/* The danger at which each voice joins. */
static const int JOINS_AT[MUSIC_VOICES] = {
    [PAD] = 1, [BASS] = 1, [KICK] = 15, [ARP] = 30, [DRUMS] = 45, [LEAD] = 65};

/* In semitones above A. */
static const int CHORDS[BARS][3] = {{0, 3, 7}, {0, 3, 7},  {-4, 0, 3}, {-2, 2, 5},
                                    {0, 3, 7}, {3, 7, 10}, {-4, 0, 3}, {-5, -1, 2}};
static const int ARPEGGIO[BAR] = {0, 1, 2, 3, 2, 1, 4, 2,
                                  0, 2, 3, 5, 3, 2, 4, 1}; /* 3 and up: an octave higher */
static const int MELODY[BARS][4] = {{12, 12, 10, 7},  {7, 10, 12, 15},  {12, 12, 8, 7},
                                    {10, 10, 14, 10}, {12, 15, 19, 15}, {19, 17, 15, 14},
                                    {15, 12, 8, 12},  {11, 11, 14, 11}};

/* Steps an oscillator on, and returns its tone; `bite` adds overtones. */
static float tone(float *phase, float hertz, float bite)
{
    *phase = sa_wrap_core(*phase + 360 * hertz / SAMPLE_RATE);
    return sa_direction_core(*phase + sa_to_degrees(bite * sa_direction_core(*phase).x)).x;
}

static float hertz_of(int semitones, float a)
{
    return a * exp2f((float)semitones / 12);
}

/* Falls from 1 to 0 over a note of so many steps, after an attack too short to hear as one. */
static float pluck(const Music *music, int steps)
{
    float into = (float)(music->step % steps * STEP_FRAMES + music->into_step);
    return fminf(1, into / 60) * (1 - into / (float)(steps * STEP_FRAMES));
}

static float drums(Music *music)
{
    float noise = random_between(&music->random, -1, 1);
    float hiss = (noise - music->last_noise) / 2;
    float hat = pluck(music, 1);
    float snare = music->step % 8 >= 4 && music->step % 8 < 6 ? pluck(music, 2) : 0;
    music->last_noise = noise;
    hat *= hat * hat;
    return hiss * hat * hat * (music->step % 4 == 2 ? 0.3f : 0.1f) +
           noise * snare * snare * snare * snare * 0.28f;
}

/* Returns the middle of the stereo picture in x, and what goes to its sides in y. */
static sa_vec2 next_frame(Music *music)
{
    const int *chord = CHORDS[music->step / BAR];
    const float *level = music->levels;
    float bass = pluck(music, 2);
    float kick = pluck(music, 4);
    float arp = pluck(music, 1);
    float lead = pluck(music, 4);
    int note = ARPEGGIO[music->step % BAR];
    kick *= kick * kick;

    float middle =
        level[BASS] * 0.3f * bass *
        tone(&music->bass_phase, hertz_of(chord[0], music->step % 8 == 6 ? 110 : 55), 2.4f * bass);
    middle += level[KICK] * 0.5f * kick * kick *
              tone(&music->kick_phase, 46 + 130 * kick * kick * kick * kick, 0);
    middle += level[DRUMS] * drums(music);
    for (int i = 0; i < 3; i++)
        middle += level[PAD] * 0.05f * (1 - kick) *
                  tone(&music->pad_phases[i], hertz_of(chord[i], 220), 0.7f);

    float high =
        level[ARP] * 0.13f * arp * arp *
        tone(&music->arp_phase, hertz_of(chord[note % 3], note < 3 ? 440 : 880), 1.3f * arp);
    high += level[LEAD] * 0.16f * lead *
            tone(&music->lead_phase,
                 hertz_of(MELODY[music->step / BAR][music->step % BAR / 4], 220), 1.9f);
    float echo = music->echo[music->echo_at];
    music->echo[music->echo_at] = high + 0.35f * echo + 1e-12f; /* never so small as to be slow */
    music->echo_at = (music->echo_at + 1) % MUSIC_ECHO;
    return sa_vec(middle + high, 0.45f * echo);
}

void music_render(Music *music, int16_t *samples, int frames, float full)
{
    int danger = music->danger;
    float volume = full * (float)(100 - music->quietness) / 100;
    if (danger == MUSIC_OFF && music->levels[PAD] == 0) {
        memset(samples, 0, (size_t)frames * 2 * sizeof *samples);
        memset(music->levels, 0, sizeof music->levels);
        return;
    }
    for (int i = 0; i < frames; i++) {
        float falling = danger == MUSIC_OFF ? 6.0f : 0.25f; /* a share of the level each second */
        for (int voice = 0; voice < MUSIC_VOICES; voice++)
            music->levels[voice] = clamp(
                music->levels[voice] + (danger >= JOINS_AT[voice] ? 1 : -falling) / SAMPLE_RATE, 0,
                1);
        sa_vec2 frame = sa_scale(next_frame(music), volume * fminf(1, 4 * music->levels[PAD]));
        samples[2 * i] = (int16_t)(frame.x + frame.y);
        samples[2 * i + 1] = (int16_t)(frame.x - frame.y);
        music->into_step = (music->into_step + 1) % STEP_FRAMES;
        music->step = (music->step + (music->into_step == 0)) % (BAR * BARS);
    }
}
