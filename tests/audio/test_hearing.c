/* From a World to what is heard of it. */
#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "audio/audio.h"
#include "audio/listener.h"
#include "audio/mixer.h"
#include "ear.h"
#include "support/worlds.h"

static Frame frames[8 * SAMPLE_RATE];

static Audio *open_at(int effects, int music)
{
    Audio *audio = must_exist(audio_open_offline(1), NULL);
    audio_set_volumes(audio, effects, music);
    return audio;
}

static void record(Audio *audio, World *world, int seconds)
{
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        play(world, 1, "");
        audio_tick(audio, world, NULL);
        render_audio(audio, &frames[tick * FRAMES_A_TICK], FRAMES_A_TICK);
    }
}

static MusicId theme_of(const World *world)
{
    Listener listener = {0};
    return listener_hear(&listener, world).mood.theme;
}

static int count_cues(const SoundReport *report, Sound sound)
{
    int count = 0;
    for (int i = 0; i < report->cue_count; i++)
        count += report->cues[i].sound == sound;
    return count;
}

TEST(an_arena_gets_its_theme_from_what_it_holds)
{
    assert_int_equal(theme_of(world_named("classic", 1, "")), MUSIC_NONE);
    assert_int_equal(theme_of(world_named("classic", 1, "arena.music=yes")), MUSIC_GENERAL);
    assert_int_equal(theme_of(world_named("arcade", 1, "")), MUSIC_GENERAL);
    assert_int_equal(theme_of(world_named("swarm", 1, "")), MUSIC_CROWD);
    assert_int_equal(theme_of(world_from("[arena]\nmusic=yes\n[chaser c]\ncount=9000")),
                     MUSIC_CROWD);
    assert_int_equal(theme_of(world_from("[arena]\nmusic=yes\n[chaser c]\nboss=yes")), MUSIC_BOSS);
}

TEST(an_arena_that_names_a_theme_keeps_it_and_one_whose_file_is_absent_has_the_usual_music)
{
    assert_int_equal(theme_of(world_from("[arena]\nmusic=Third-Act\n[chaser c]\nboss=yes")),
                     MUSIC_THIRD_ACT);
    assert_int_equal(theme_of(world_from("[arena]\nmusic=crowd\n")), MUSIC_CROWD);
    assert_int_equal(theme_of(world_from("[arena]\nmusic=off\n")), MUSIC_NONE);
    assert_int_equal(theme_of(world_from("[arena]\nmusic=on\n")), MUSIC_GENERAL);
    assert_int_equal(theme_of(world_from("[arena]\nmusic=storm.ogg\n")), MUSIC_GENERAL);
}

static int count_in_play(World *world, Sound sound, int ticks, const char *script)
{
    Listener listener = {0};
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        play(world, 1, script);
        SoundReport report = listener_hear(&listener, world);
        count += count_cues(&report, sound);
    }
    return count;
}

TEST(a_quiet_lesson_sounds_its_turns_and_bumps)
{
    /* From 1 to 91 degrees, the ship passes 15, 30, 45, 60, 75 and 90. */
    const char *turning = "[arena]\nlesson=%s\n[player]\nheading=1\nturn=1\n";
    assert_int_equal(count_in_play(world_from(turning, "x"), SOUND_TURN, 90, "1..90 right"), 6);
    assert_int_equal(count_in_play(world_from(turning, ""), SOUND_TURN, 90, "1..90 right"), 0);
    /* The ball meets the right border after 60 ticks, and a border every 120 ticks from then. */
    World *ball = world_from("[arena]\nlesson=x\nedges=bounce\nwidth=620\n[player]\ncontrol="
                             "throttle\nx=312\nheading=90\nspeed=5\nradius=10\n");
    assert_int_equal(count_in_play(ball, SOUND_BUMP, 330, ""), 3);
    /* The follower arrives once, and then stays. */
    assert_int_equal(count_in_play(world_named("gotcha", 1, ""), SOUND_BUMP, 300, ""), 1);
}

TEST(the_last_five_seconds_of_a_goal_tick_and_a_miss_is_heard)
{
    const char *arena = "[chaser m]\ncount=0\nspeed=0\n[wave a]\ngoal=%s\nspawn=1 m\ntime=8s\n"
                        "[wave b]\ngoal=breaks\ntarget=1\nspawn=1 m\ntime=8s\n";
    const int whole = 20 * TICKS_PER_SECOND;
    assert_int_equal(count_in_play(world_from(arena, "gates\ntarget=3"), SOUND_CLOCK, 170, ""), 0);
    /* The last wave has no limit on its time, so only the first ticks. */
    assert_int_equal(count_in_play(world_from(arena, "gates\ntarget=3"), SOUND_CLOCK, whole, ""),
                     5);
    assert_int_equal(count_in_play(world_from(arena, "clear"), SOUND_CLOCK, whole, ""), 0);
    assert_int_equal(
        count_in_play(world_from(arena, "gates\ntarget=3"), (Sound)EVENT_WAVE_MISSED, whole, ""),
        1);
}

static Cue cue_for(World *world, Event event)
{
    world->events.count = 0;
    events_add(&world->events, event);
    return listener_hear(&(Listener){0}, world).cues[0];
}

TEST(the_gates_of_a_goal_climb_an_octave_and_a_set_bonus_has_its_own_sound)
{
    World *world = world_from("[chaser m]\ncount=0\n[wave a]\ngoal=gates\ntarget=14\nspawn=1 m\n"
                              "[upgrade plain]\nspeed=1%%\n"
                              "[upgrade bonus]\nowned=yes\nrequires=plain\nspeed=1%%\n");
    assert_int_equal(cue_for(world, (Event){EVENT_CHECKPOINT, .value = 2}).sound, SOUND_GOAL_GATE);
    assert_int_equal(cue_for(world, (Event){EVENT_CHECKPOINT, .value = 2}).rank, 1);
    assert_int_equal(cue_for(world, (Event){EVENT_CHECKPOINT, .value = 14}).rank, 7);
    assert_int_equal(cue_for(world, (Event){EVENT_UPGRADED, .value = 0}).sound, EVENT_UPGRADED);
    assert_int_equal(cue_for(world, (Event){EVENT_UPGRADED, .value = 1}).sound, SOUND_SET_BONUS);
}

TEST(wrecks_in_a_flock_grow_softer_but_the_wreck_of_a_hunter_does_not)
{
    World *world = world_from("[chaser gnat]\ncount=0\nenter=gate\npour=4\n"
                              "[chaser hunter]\ncount=0\nspin-out=60\n");
    Listener listener = {0};
    float softening = 0;
    events_add(&world->events, (Event){EVENT_WRECKED, .kind = 1});
    for (int tick = 0; tick < 100; tick++)
        softening = fmaxf(softening, listener_hear(&listener, world).cues[0].softening);
    assert_true(softening > 0.3f);
    world->events.list[0].kind = 2;
    SoundReport report = listener_hear(&listener, world);
    assert_int_equal(report.cue_count, 1);
    assert_exactly(report.cues[0].softening, 0);
}

TEST(acts_take_the_three_themes_in_turn_and_a_boss_is_announced_once)
{
    const MusicId themes[] = {MUSIC_FIRST_ACT, MUSIC_SECOND_ACT, MUSIC_THIRD_ACT, MUSIC_FIRST_ACT,
                              MUSIC_BOSS};
    World *world = world_from("[arena]\nmusic=yes\n[act a]\n[act b]\n[act c]\n[act d]\n"
                              "[chaser m]\ncount=0\nspeed=0\n[chaser king]\ncount=0\nboss=yes\n"
                              "[wave w1]\nact=a\nspawn=1 m\ntime=60\n"
                              "[wave w2]\nact=b\nspawn=1 m\ntime=60\n"
                              "[wave w3]\nact=c\nspawn=1 m\ntime=60\n"
                              "[wave w4]\nact=d\nspawn=1 m\ntime=60\n"
                              "[wave w5]\nact=d\nspawn=1 king\n");
    Listener listener = {0};
    int changes = 0;
    int arrivals = 0;
    for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        play(world, 1, "");
        SoundReport report = listener_hear(&listener, world);
        changes += report.mood.theme != themes[changes] && changes + 1 < COUNT_OF(themes);
        assert_int_equal(report.mood.theme, themes[changes]);
        arrivals += count_cues(&report, SOUND_BOSS_ARRIVES);
    }
    assert_true(changes == 4 && arrivals == 1);
}

static int rank_heard(Listener *listener, World *world, Event event, int ticks_later)
{
    world->events.count = 0;
    for (int tick = 0; tick < ticks_later; tick++)
        listener_hear(listener, world);
    events_add(&world->events, event);
    SoundReport report = listener_hear(listener, world);
    assert_int_equal(count_cues(&report, (Sound)event.type), 1);
    assert_int_equal(count_cues(&report, SOUND_NEAR_MISS), event.type == EVENT_OVERSHOOT);
    return report.cues[0].rank;
}

TEST(the_multiplier_the_haul_and_the_chain_reach_their_sounds)
{
    World *world = world_from("[player]\n");
    Listener listener = {0};
    world_player(world)->multiplier = 6;
    assert_int_equal(rank_heard(&listener, world, (Event){EVENT_OVERSHOOT}, 0), 5);
    assert_int_equal(rank_heard(&listener, world, (Event){EVENT_LOOPED, .value = 12}, 0), 12);
    for (int wreck = 0; wreck < 4; wreck++)
        assert_int_equal(rank_heard(&listener, world, (Event){EVENT_WRECKED}, 20), wreck);
    assert_int_equal(rank_heard(&listener, world, (Event){EVENT_WRECKED}, 200), 0);
}

TEST(a_break_is_pitched_by_the_multiplier_of_the_ship_that_made_it)
{
    World *world = world_from("[arena]\nmost-players=2\nplayers=2\n");
    player_number(world, 1)->multiplier = 2;
    player_number(world, 2)->multiplier = 6;
    assert_int_equal(cue_for(world, (Event){EVENT_OVERSHOOT, .player = 0}).rank, 1);
    assert_int_equal(cue_for(world, (Event){EVENT_OVERSHOOT, .player = 1}).rank, 5);
}

TEST(deaths_in_every_tick_are_heard_twelve_times_a_second_and_grow_softer)
{
    World *world = world_from("[player]\n");
    Listener listener = {0};
    float softenings[60] = {0};
    int count = 0;
    events_add(&world->events, (Event){EVENT_DIED});
    for (int tick = 0; tick < COUNT_OF(softenings) * 5; tick++) {
        SoundReport report = listener_hear(&listener, world);
        if (report.cue_count > 0 && count++ < COUNT_OF(softenings))
            softenings[count - 1] = report.cues[0].softening;
    }
    assert_int_equal(count, 60);
    assert_true(softenings[0] == 0 && softenings[59] > 0.4f && softenings[59] < 0.6f);
}

TEST(zombies_groan_and_other_chasers_do_not)
{
    for (int undead = 0; undead <= 1; undead++) {
        World *world = world_named(undead ? "zombies" : "classic", 1, "");
        Listener listener = {0};
        int groans = 0;
        for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
            play_by_pilot(world, 1);
            SoundReport report = listener_hear(&listener, world);
            groans += count_cues(&report, SOUND_GROAN);
        }
        assert_true(undead ? groans >= 3 && groans <= 20 : groans == 0);
    }
}

/* A hunter comes from the left at a parked ship, and is 40 pixels short of it after two seconds. */
static void record_hunter(int ship_heading, int speed)
{
    Audio *audio = open_at(90, 0);
    record(audio,
           world_from("[arena]\nwidth=2000\n[player]\nx=1000\ny=200\nheading=%d\n"
                      "[chaser c]\nx=%d\ny=200\nheading=90\nspeed=%d\ntouch=hurt\n",
                      ship_heading, 960 - 120 * speed, speed),
           2);
    audio_close(audio);
}

TEST(a_hunter_is_heard_on_its_side_as_it_closes_from_behind)
{
    record_hunter(90, 3);
    double far = level_of(frames, LEFT, 0.3, 0.7);
    double near = level_of(frames, LEFT, 1.6, 2);
    assert_true(far > 0 && near > 2 * far);
    assert_true(near > 1600); /* -26 dBFS, which the music does not mask */
    assert_true(near > 3 * level_of(frames, RIGHT, 1.6, 2));
    record_hunter(270, 3);
    assert_exactly(level_of(frames, LEFT, 0, 2), 0);
    record_hunter(90, 0);
    assert_exactly(level_of(frames, LEFT, 0, 2), 0);
}

TEST(a_pause_falls_silent_but_for_the_menu_and_a_sample_and_the_music_then_comes_back)
{
    World *world =
        world_from("[arena]\nmusic=yes\nwidth=2000\n[player]\nx=1000\ny=200\nheading=90\n"
                   "[chaser c]\nx=700\ny=200\nheading=90\nspeed=1\ntouch=hurt\n");
    Audio *audio = open_at(90, 70);
    record(audio, world, 2);
    double playing = level_of(frames, LEFT, 1, 2);
    assert_true(playing > 500);

    render_audio(audio, frames, 5 * SAMPLE_RATE);
    assert_true(level_of(frames, LEFT, 1, 1.5) < playing / 10);
    assert_true(level_of(frames, LEFT, 4.5, 5) < 1);

    audio_play(audio, SOUND_MENU, 0);
    render_audio(audio, frames, SAMPLE_RATE);
    assert_true(level_of(frames, LEFT, 0, 0.1) > 500);

    audio_sample_music(audio, true);
    render_audio(audio, frames, 2 * SAMPLE_RATE);
    assert_true(level_of(frames, LEFT, 1, 2) > playing / 2);
    audio_sample_music(audio, false);
    render_audio(audio, frames, 2 * SAMPLE_RATE);
    assert_true(level_of(frames, LEFT, 1.5, 2) < playing / 10);

    audio_set_volumes(audio, 0, 70);
    record(audio, world, 1);
    assert_true(level_of(frames, LEFT, 0, 1) > playing / 2);
    audio_close(audio);
}

TEST(an_arena_without_music_ends_that_of_the_title)
{
    Audio *audio = open_at(90, 70);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        audio_tick_title(audio);
        render_audio(audio, &frames[tick * FRAMES_A_TICK], FRAMES_A_TICK);
    }
    assert_true(level_of(frames, LEFT, 0, 1) > 500);
    record(audio, world_from("[player]\n"), 5);
    assert_true(level_of(frames, LEFT, 4.5, 5) < 1);
    audio_close(audio);
}

TEST(an_ending_plays_on_after_the_last_tick)
{
    World *world = world_from("[arena]\nmusic=yes\n");
    Audio *audio = open_at(0, 70);
    record(audio, world, 1);
    world->state.outcome = OUTCOME_WON;
    audio_tick(audio, world, NULL);
    render_audio(audio, frames, COUNT_OF(frames));
    assert_true(level_of(frames, LEFT, 4, 5) > 1000);
    render_audio(audio, frames, 4 * SAMPLE_RATE);
    assert_true(level_of(frames, LEFT, 3.5, 4) < 1);
    audio_close(audio);
}

typedef struct {
    Mixer *mixer;
    atomic_bool is_done;
} Renderer;

static int render_two_seconds(void *data)
{
    Renderer *renderer = data;
    for (int frame = 0; frame < 2 * SAMPLE_RATE; frame += 100)
        render_mixer(renderer->mixer, &frames[frame], 100);
    renderer->is_done = true;
    return 0;
}

/* This one is for ThreadSanitizer. Elsewhere it shows that a flood of reports does no harm. */
TEST(one_thread_posts_while_another_renders)
{
    SoundReport report = {true, {MUSIC_BOSS, 1, 1}, {1, 1}, 1, {{(Sound)EVENT_BOSS_DIED}}};
    Renderer renderer = {must_exist(mixer_create(), NULL)};
    mixer_set_volumes(renderer.mixer, 100, 100);
    mixer_post(renderer.mixer, &report);
    SDL_Thread *thread = must_exist(SDL_CreateThread(render_two_seconds, "sound", &renderer), NULL);
    for (unsigned turn = 0; !renderer.is_done; turn++) {
        mixer_post(renderer.mixer, &report);
        mixer_set_volumes(renderer.mixer, 100 - (int)(turn % 2), 100);
        mixer_preview_music(renderer.mixer, turn % 2);
    }
    SDL_WaitThread(thread, NULL);
    assert_true(level_of(frames, LEFT, 0, 2) > 1000);
    for (int frame = 0; frame < 2 * SAMPLE_RATE; frame++)
        assert_true(abs(frames[frame][LEFT]) < 0.8 * INT16_MAX);
    mixer_destroy(renderer.mixer);
}

RUN_TESTS(
    CASE(an_arena_gets_its_theme_from_what_it_holds),
    CASE(an_arena_that_names_a_theme_keeps_it_and_one_whose_file_is_absent_has_the_usual_music),
    CASE(a_quiet_lesson_sounds_its_turns_and_bumps),
    CASE(the_last_five_seconds_of_a_goal_tick_and_a_miss_is_heard),
    CASE(the_gates_of_a_goal_climb_an_octave_and_a_set_bonus_has_its_own_sound),
    CASE(wrecks_in_a_flock_grow_softer_but_the_wreck_of_a_hunter_does_not),
    CASE(acts_take_the_three_themes_in_turn_and_a_boss_is_announced_once),
    CASE(the_multiplier_the_haul_and_the_chain_reach_their_sounds),
    CASE(a_break_is_pitched_by_the_multiplier_of_the_ship_that_made_it),
    CASE(deaths_in_every_tick_are_heard_twelve_times_a_second_and_grow_softer),
    CASE(zombies_groan_and_other_chasers_do_not),
    CASE(a_hunter_is_heard_on_its_side_as_it_closes_from_behind),
    CASE(a_pause_falls_silent_but_for_the_menu_and_a_sample_and_the_music_then_comes_back),
    CASE(an_arena_without_music_ends_that_of_the_title),
    CASE(an_ending_plays_on_after_the_last_tick), CASE(one_thread_posts_while_another_renders))
