/* The whole mix, as the pilot plays, by EBU R 128. */
#include <ebur128.h>

#include "audio/audio.h"
#include "ear.h"
#include "store/settings.h"
#include "support/worlds.h"

typedef struct {
    Audio *audio;
    ebur128_state *meter;
} Desk;

static Desk open_desk(int effects, int music)
{
    Desk desk = {
        must_exist(audio_open_offline(1), NULL),
        must_exist(ebur128_init(CHANNELS, SAMPLE_RATE, EBUR128_MODE_I | EBUR128_MODE_TRUE_PEAK),
                   NULL)};
    audio_set_volumes(desk.audio, effects, music);
    return desk;
}

/* With no World, it is the title. */
static void meter_tick(Desk desk, const World *world)
{
    Frame frames[FRAMES_A_TICK];
    if (world)
        audio_tick(desk.audio, world, NULL);
    else
        audio_tick_title(desk.audio);
    render_audio(desk.audio, frames, FRAMES_A_TICK);
    assert_int_equal(ebur128_add_frames_short(desk.meter, frames[0], FRAMES_A_TICK), 0);
}

/* Checks the true peak, and returns the integrated loudness in LUFS. */
static double close_desk(Desk desk)
{
    double loudness = 0;
    double peaks[CHANNELS] = {0};
    assert_int_equal(ebur128_loudness_global(desk.meter, &loudness), 0);
    for (unsigned channel = 0; channel < CHANNELS; channel++)
        assert_int_equal(ebur128_true_peak(desk.meter, channel, &peaks[channel]), 0);
    double peak = 20 * log10(fmax(peaks[LEFT], peaks[RIGHT]));
    print_message("%.1f LUFS, true peak %.1f dBFS\n", loudness, peak);
    ebur128_destroy(&desk.meter);
    audio_close(desk.audio);
    assert_true(peak < -1);
    return loudness;
}

static void assert_well_mixed(World *world)
{
    Desk usual = open_desk(SETTINGS[SETTING_EFFECTS].usual, SETTINGS[SETTING_MUSIC].usual);
    Desk full = open_desk(100, 100);
    for (int tick = 0; tick < 15 * TICKS_PER_SECOND; tick++) {
        if (world && world->state.outcome != OUTCOME_PLAYING)
            break;
        if (world)
            play_by_pilot(world, 1);
        meter_tick(usual, world);
        meter_tick(full, world);
    }
    double loudness = close_desk(usual);
    assert_true(close_desk(full) > loudness);
    /* A lesson has no music, and only a sound now and then, so it may be quieter. */
    double quietest = world && world->arena->lesson[0] ? -28 : -23;
    assert_true(loudness > quietest && loudness < -14);
}

TEST(the_title)
{
    assert_well_mixed(NULL);
}

TEST(sortie)
{
    assert_well_mixed(world_named("sortie", 1, ""));
}

TEST(thousands_of_kills_by_chains_echoes_and_volleys)
{
    World *world = world_from(
        "[arena]\nbase=sortie\n[player]\nlives=99\nmost-lives=99\n[chaser speck]\nspeed=3\n"
        "[wave first-break]\ntraining=no\ngoal=kills\nkeep=3000 speck, 4 dart\ntarget=100000\n"

        "[upgrade fan]\nowned=yes\n[upgrade needles]\nowned=yes\n[upgrade shrapnel]\nowned=yes\n"
        "[upgrade echo]\nowned=yes\n[upgrade snare]\nowned=yes\n[upgrade whirlpool]\nowned=yes\n"
        "[upgrade powder-keg]\nowned=yes\n[upgrade domino]\nowned=yes\n[upgrade "
        "vertigo]\nowned=yes\n");
    assert_well_mixed(world);
    assert_true(world_kills(world) > 1000);
}

TEST(swarm)
{
    assert_well_mixed(world_named("swarm", 1, ""));
}

TEST(arcade)
{
    assert_well_mixed(world_named("arcade", 1, ""));
}

TEST(a_dogfight_of_four)
{
    assert_well_mixed(world_named("dogfight", 1, "arena.players=4"));
}

TEST(every_lesson)
{
    const char *lessons[] = {"tag",     "gotcha", "bounce",    "cruise", "duel",
                             "classic", "charge", "asteroids", "squad",  "zombies"};
    for (int i = 0; i < COUNT_OF(lessons); i++) {
        print_message("%s\n", lessons[i]);
        assert_well_mixed(world_named(lessons[i], 1, ""));
    }
}

TEST(every_event_at_once_over_a_boss_at_full_volume_stays_under_the_peak)
{
    World *world = world_from("[arena]\nmusic=yes\n[chaser c]\nboss=yes\ncount=50\ntouch=hurt\n");
    Desk desk = open_desk(100, 100);
    for (EventType type = EVENT_HIT; type < EVENT_TYPE_COUNT; type++)
        events_add(&world->events, (Event){type, .value = 50});
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++)
        meter_tick(desk, world);
    assert_true(close_desk(desk) > -14);
}

RUN_TESTS(CASE(the_title), CASE(sortie), CASE(thousands_of_kills_by_chains_echoes_and_volleys),
          CASE(swarm), CASE(arcade), CASE(a_dogfight_of_four), CASE(every_lesson),
          CASE(every_event_at_once_over_a_boss_at_full_volume_stays_under_the_peak))
