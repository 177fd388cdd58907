/* An arena's own sound files, heard in what SDL's disk driver records.
 *
 * Each file in tests/audio/sounds is a sine wave at half of full scale, and is named for its
 * frequency. They were made with commands such as `sox -n 500.wav synth 0.25 sine 500 vol 0.5`. */
#include <SDL.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "ear.h"
#include "platform/files.h"
#include "run/sprites.h"
#include "support/worlds.h"

static const char ARENA_PATH[] = SOURCE_DIR "/tests/audio/sounds/arena.ini";
static const char ARENA[] = "[arena]\nmusic=%s\n[player]\nweapon=gun\n[weapon gun]\nsound=500.wav\n"
                            "[chaser loud]\nsound=2900.MP3\nspeed=0\n[chaser plain]\nspeed=0\n"
                            "[pickup coin]\nsound=500.wav\n";

enum {
    GUN = 1, /* These are the indexes of the kinds in ARENA. */
    LOUD,
    PLAIN,
    COIN,
    FRAME_SIZE = CHANNELS * sizeof(float)
};

static Frame frames[SAMPLE_RATE];

typedef struct {
    char path[32]; /* of the recording */
    Audio *audio;
    World *world;
    SoundFiles *files;
} Studio;

/* The files are loaded before the device is open, as they are when the game starts in an arena. */
static Studio open_studio(const char *music, int effects_volume, int music_volume)
{
    Problem problem;
    Studio studio = {"/tmp/shortarc-XXXXXX", .world = world_from(ARENA, music)};
    close(mkstemp(studio.path));
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", studio.path, 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "2", 1);
    if (!sound_files_load(&studio.files, studio.world->arena, ARENA_PATH, sounds_find, &problem))
        fail_msg("%s", problem.message);
    studio.audio = must_exist(audio_open(&problem), &problem);
    audio_set_volumes(studio.audio, effects_volume, music_volume);
    return studio;
}

static void close_studio(Studio *studio)
{
    sound_files_release(studio->files); /* The Audio keeps them for as long as it needs them. */
    audio_close(studio->audio);
    file_remove(studio->path);
}

static long frames_recorded(const Studio *studio)
{
    return (long)(file_size(studio->path) / FRAME_SIZE);
}

/* Runs the game's frames until one more second has been recorded, and for long enough to end the
 * cooldown of any sound. */
static void run_for_a_second(Studio *studio, bool ticking)
{
    long end = frames_recorded(studio) + SAMPLE_RATE;
    for (int frame = 0; frame < 10 || frames_recorded(studio) < end; frame++) {
        if (ticking)
            audio_tick(studio->audio, studio->world, studio->files);
        audio_update(studio->audio, 1.0 / TICKS_PER_SECOND);
        SDL_Delay(1);
    }
}

/* Copies one second of the recording to `frames`. It starts at the first sound between the frames
 * `earliest` and `latest`, so it does not matter if this thread was held up between them. */
static void read_second(const Studio *studio, long earliest, long latest)
{
    static float samples[SAMPLE_RATE * CHANNELS];
    FILE *file = must_exist(fopen(studio->path, "rb"), NULL);
    assert_int_equal(fseek(file, earliest * FRAME_SIZE, SEEK_SET), 0);
    for (long frame = earliest; frame < latest; frame++)
        if (fread(samples, FRAME_SIZE, 1, file) != 1 || fabsf(samples[0]) > 0.001f)
            break;
    assert_int_equal(fread(samples, FRAME_SIZE, SAMPLE_RATE, file), SAMPLE_RATE);
    fclose(file);
    frames_from(frames, samples, SAMPLE_RATE);
}

static void record_event(Studio *studio, EventType type, int kind, float x)
{
    long before = frames_recorded(studio);
    events_add(&studio->world->events, (Event){type, kind, {x, 0}});
    audio_tick(studio->audio, studio->world, studio->files);
    studio->world->events.count = 0;
    long after = frames_recorded(studio);
    run_for_a_second(studio, true);
    read_second(studio, before, after);
}

/* Returns the amplitude of the loudest twentieth of a second, where the files' own would be 1. The
 * two channels and the mean of amplitude_at's window, 2/3, scale a sine by 2/3 in all. */
static double loudest_at(double hertz)
{
    double most = 0;
    for (int slice = 0; slice < 20; slice++)
        most = fmax(most, amplitude_at(frames, hertz, slice / 20.0, (slice + 1) / 20.0));
    return most / (INT16_MAX / 2.0 * 2 / 3);
}

/* At full volume an effect file's gain is 0.8 × 0.6, and each ear gets 0.707 of a centred sound. */
static const double CENTRED_EFFECT = 0.8 * 0.6 * 0.707;

TEST(a_shot_a_death_and_a_pickup_play_their_files_and_nothing_else)
{
    Studio studio = open_studio("no", 100, 100);
    record_event(&studio, EVENT_FIRED, GUN, 320);
    assert_near(loudest_at(500), CENTRED_EFFECT, 0.03);
    record_event(&studio, EVENT_DIED, LOUD, 320);
    assert_near(loudest_at(2900), CENTRED_EFFECT, 0.04);
    assert_true(loudest_at(500) < 0.005 && loudest_at(150) < 0.005);
    record_event(&studio, EVENT_PICKED_UP, COIN, 320);
    assert_near(loudest_at(500), CENTRED_EFFECT, 0.03);
    record_event(&studio, EVENT_DIED, PLAIN, 320);
    assert_true(loudest_at(2900) < 0.05 && level_of(frames, LEFT, 0, 1) > 100);
    close_studio(&studio);
}

TEST(an_effect_file_follows_its_place_and_the_effects_volume)
{
    Studio studio = open_studio("no", 100, 0);
    record_event(&studio, EVENT_FIRED, GUN, 0);
    /* The left edge has a pan of -0.7, so the ears' powers are as 1.7 to 0.3. */
    assert_near(level_of(frames, LEFT, 0, 1) / level_of(frames, RIGHT, 0, 1), sqrt(1.7 / 0.3), 0.1);
    audio_set_volumes(studio.audio, 50, 0);
    record_event(&studio, EVENT_FIRED, GUN, 320);
    assert_near(loudest_at(500), CENTRED_EFFECT / 4, 0.015);
    audio_set_volumes(studio.audio, 0, 100);
    record_event(&studio, EVENT_FIRED, GUN, 320);
    assert_true(level_of(frames, LEFT, 0, 1) < 1);
    close_studio(&studio);
}

/* Records until the music has the amplitude expected, and fails if 30 seconds are not enough. */
static void assert_music_settles_at(Studio *studio, bool ticking, double hertz, double expected)
{
    for (int second = 0; second < 30; second++) {
        long start = frames_recorded(studio);
        run_for_a_second(studio, ticking);
        read_second(studio, start, start);
        if (fabs(loudest_at(hertz) - expected) <= 0.001 + expected / 8)
            return;
    }
    fail_msg("the music's amplitude is %g, not %g", loudest_at(hertz), expected);
}

TEST(music_of_each_format_repeats_at_the_music_volume_and_stops_in_a_pause)
{
    const char *files[] = {"500.wav", "1700.ogg", "2900.mp3"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        double hertz = strtod(files[i], NULL);
        Studio studio = open_studio(files[i], 0, 100);
        assert_music_settles_at(&studio, true, hertz, 0.9);
        assert_music_settles_at(&studio, false, hertz, 0);
        audio_set_volumes(studio.audio, 0, 50);
        assert_music_settles_at(&studio, true, hertz, 0.9 / 4);
        assert_true(loudest_at(hertz_of(48)) < 0.002); /* The usual theme's bass is not heard. */
        close_studio(&studio);
    }
}

TEST(music_comes_back_after_its_device_was_lost)
{
    Studio studio = open_studio("1700.ogg", 0, 100);
    assert_music_settles_at(&studio, true, 1700, 0.9);
    audio_device_removed(studio.audio, 2);
    audio_tick(studio.audio, studio.world, studio.files);
    audio_update(studio.audio, 1);
    assert_music_settles_at(&studio, true, 1700, 0.9);
    close_studio(&studio);
}

TEST(the_limiter_turns_loud_files_down_and_does_not_clip_them)
{
    Mixer *mixer = must_exist(mixer_create(), NULL);
    static float samples[SAMPLE_RATE * CHANNELS];
    for (int frame = 0; frame < SAMPLE_RATE; frame++)
        samples[2 * frame] = samples[2 * frame + 1] =
            (float)(8 * sin(2 * PI * 500 * frame / SAMPLE_RATE));
    samples[100] = NAN;
    mixer_render(mixer, samples, SAMPLE_RATE);
    frames_from(frames, samples, SAMPLE_RATE);
    assert_near(loudest_at(500), 2 * 0.75, 0.05);
    assert_true(loudest_at(1500) < 0.01); /* Clipping would add this third harmonic. */
    mixer_destroy(mixer);
}

RUN_TESTS(CASE(a_shot_a_death_and_a_pickup_play_their_files_and_nothing_else),
          CASE(an_effect_file_follows_its_place_and_the_effects_volume),
          CASE(music_of_each_format_repeats_at_the_music_volume_and_stops_in_a_pause),
          CASE(music_comes_back_after_its_device_was_lost),
          CASE(the_limiter_turns_loud_files_down_and_does_not_clip_them))
