/* The cases of a challenge: how they are laid out and judged, and what is said about them. */
#include <stdlib.h>
#include <string.h>

#include "arena/reader.h"
#include "base/strings.h"
#include "run/case_report.h"
#include "sim/cases.h"
#include "sim/judge.h"
#include "sim/simulation.h"
#include "support/worlds.h"

#define BRAIN                                                                                      \
    "[arena]\nchallenge=brain\nedges=open\n[player]\nradius=10\n[chaser blue]\nradius=10\n"
#define BOT "[arena]\nchallenge=bot\nedges=open\n[player]\nspeed=4\nradius=10\n"

/* Plays ticks in which the brain always gives one answer. */
static void answer(World *world, int ticks, float degrees)
{
    for (int i = 0; i < ticks; i++) {
        const Steer steer = {pool_named(world, "blue")->id[0], degrees};
        world_tick(world, (Actions){.steers = {&steer, 1}});
    }
}

static CaseVerdict verdict_of(const World *world, int index)
{
    return world->state.cases.list[index].verdict;
}

TEST(a_case_is_laid_out_by_its_keys_and_turned_as_a_whole)
{
    World *world =
        world_from(BRAIN "speed=0\n[wave a]\ntest=face\ntime=9\nx=300\ny=200\nheading=10\n"
                         "bearing=0\ndistance=50\ntarget-heading=90\ntarget-speed=2\n"
                         "rotate=90");
    assert_near(heading_of(world, "blue"), 100, 0.001);
    assert_near(sa_distance(position_of(world, "blue"), sa_vec(300, 200)), 0, 0.001);
    assert_near(sa_distance(position_of(world, "player"), sa_vec(350, 200)), 0, 0.001);
    play(world, 5, "1..5 left thrust"); /* The target takes no keys. */
    assert_near(sa_distance(position_of(world, "player"), sa_vec(350, 210)), 0, 0.001);
}

static sa_vec2 second_target(uint64_t seed, const char *sets)
{
    World *world = world_named("challenge-face", seed, sets);
    while (world->state.cases.begun < 2)
        answer(world, 1, 0);
    return position_of(world, "player");
}

TEST(a_case_depends_on_the_seed_and_not_on_the_play_before_it)
{
    const sa_vec2 target = second_target(1, "");
    assert_true(sa_distance(target, second_target(1, "up-right.time=7 up-right.heading=0")) == 0);
    assert_true(sa_distance(target, second_target(2, "")) > 1);
}

#define FACE "speed=0\nturn=10\n[wave a]\ntest=face\ntime=60\nhold=5\nheading=340\nbearing=30\n"

TEST(facing_must_be_held_without_a_break)
{
    World *world = world_from(BRAIN FACE);
    answer(world, 5, 10);
    answer(world, 3, 0);
    answer(world, 1, 2);
    answer(world, 1, -2);
    answer(world, 3, 0);
    assert_int_equal(world->state.outcome, OUTCOME_PLAYING);
    answer(world, 1, 0);
    assert_int_equal(world->state.outcome, OUTCOME_WON);
}

TEST(the_long_way_fails_only_with_spare_turn)
{
    for (int spare = 0; spare <= 30; spare += 30) {
        World *world = world_from(BRAIN FACE "spare-turn=%d", spare);
        answer(world, 31, -10);
        answer(world, 4, 0);
        assert_int_equal(verdict_of(world, 0), spare ? CASE_TURNED_TOO_FAR : CASE_PASSED);
        if (spare)
            assert_contains(case_report(world, 0).text,
                            "through 310°, but from a heading of 340° to a bearing of 30° the "
                            "short way is 50° to the right");
    }
}

TEST(every_case_is_played_and_one_failure_loses_the_game)
{
    World *world = world_from(BRAIN FACE "[wave b]\nlike=a\nheading=30");
    answer(world, 60, 0);
    assert_int_equal(verdict_of(world, 0), CASE_LATE);
    assert_true(cases_are_changing(world) && world->state.outcome == OUTCOME_PLAYING);
    assert_contains(case_report(world, 0).text, "That is 50° off");
    answer(world, 1 + 5, 0);
    assert_int_equal(verdict_of(world, 1), CASE_PASSED);
    assert_int_equal(world->state.outcome, OUTCOME_LOST);
    assert_int_equal(points_of(world), 1);
}

TEST(a_chasers_own_behaviour_passes_nothing)
{
    World *world = world_from(BRAIN FACE);
    play(world, 60, "");
    assert_near(heading_of(world, "blue"), 30, 0.01);
    assert_int_equal(verdict_of(world, 0), CASE_UNSTEERED);
    assert_int_equal(world->state.outcome, OUTCOME_LOST);
}

/* The paths make a triangle with sides of 90, 120 and 150, which takes 30 ticks. */
#define CROSSING                                                                                   \
    "speed=5\nturn=180\n[wave a]\ntest=catch\ntime=99\nspare-time=2\nheading=0\nbearing=0\n"       \
    "distance=120\ntarget-heading=90\ntarget-speed=3"

TEST(a_catch_has_the_time_of_the_quickest_flight)
{
    World *world = world_from(BRAIN CROSSING);
    assert_in_range(world->state.cases.list[0].allowed, 32, 33);
    answer(world, 1, 36.87f);
    answer(world, 30, 0);
    assert_int_equal(world->state.outcome, OUTCOME_WON);

    world = world_from(BRAIN CROSSING);
    answer(world, 33, 0);
    assert_int_equal(verdict_of(world, 0), CASE_LATE);
}

TEST(a_fast_chaser_cannot_jump_over_its_target)
{
    World *world = world_from(
        BRAIN "speed=100\n[wave a]\ntest=catch\ntime=9\nheading=0\nbearing=0\ndistance=150");
    answer(world, 2, 0);
    assert_int_equal(world->state.outcome, OUTCOME_WON);
}

TEST(an_escape_must_gain_its_range_untouched)
{
    for (int heading = 0; heading <= 180; heading += 180) {
        World *world =
            world_from(BRAIN "speed=3\n[wave a]\ntest=escape\ntime=99\nrange=139\nbearing=0\n"
                             "distance=100\ntarget-speed=1\ntarget-turn=180\nheading=%d",
                       heading);
        answer(world, 19, 0);
        assert_int_equal(verdict_of(world, 0), CASE_OPEN);
        answer(world, 2, 0); /* The gap of 80 closes by 4 in a tick, or 100 grows by 2. */
        assert_int_equal(verdict_of(world, 0), heading ? CASE_PASSED : CASE_HIT);
    }
}

/* A speed of 5.236 and a turn of 3 make a circle of radius 100, in 120 ticks. */
TEST(an_orbit_is_a_whole_lap_inside_the_ring)
{
    for (int distance = 100; distance <= 125; distance += 25) {
        World *world = world_from(BRAIN "speed=5.236\n[wave a]\ntest=orbit\ntime=400\nrange=100\n"
                                        "within=20\nheading=0\nbearing=90\ndistance=%d",
                                  distance);
        answer(world, 115, 3);
        assert_int_equal(verdict_of(world, 0), CASE_OPEN);
        answer(world, 285, 3);
        assert_int_equal(verdict_of(world, 0), distance == 100 ? CASE_PASSED : CASE_LATE);
    }
}

TEST(a_bots_hit_fails_only_that_case)
{
    World *world = world_from(BOT "lives=1\n[chaser rock]\nspeed=0\nradius=10\ntouch=hurt\n"
                                  "[wave a]\ntime=50\nheading=0\nbearing=0\ndistance=58\n"
                                  "[wave b]\nlike=a\nbearing=180\n"
                                  "[rule r]\non=timer\nevery=30\ndo=win");
    play(world, 11, "1..99 thrust");
    assert_int_equal(verdict_of(world, 0), CASE_HIT);
    assert_true(lives_of(world) == 1 && count_of(world, "rock") == 1);
    play(world, 40, "1..99 thrust");
    assert_int_equal(verdict_of(world, 1), CASE_PASSED);
    assert_int_equal(world->state.outcome, OUTCOME_LOST); /* The rule won only its own case. */
}

TEST(a_round_that_runs_out_of_time_is_a_failed_case)
{
    World *world =
        world_from("[arena]\nchallenge=bot\nplayers=2\nfirst-to=1\ncountdown=0\n"
                   "round-pause=5\nopponent-lives=1\n[wave a]\ntime=20\n[wave b]\ntime=20");
    assert_true(player_number(world, 1)->lives == 3 && player_number(world, 2)->lives == 1);
    side_set_lives(world, player_number(world, 2), 0);
    play(world, 10, "");
    assert_true(verdict_of(world, 0) == CASE_PASSED && world->state.outcome == OUTCOME_PLAYING);
    play(world, 30, "");
    assert_int_equal(verdict_of(world, 1), CASE_LATE);
    assert_true(world->state.outcome == OUTCOME_LOST && world->state.match.winner == 1);
}

TEST(short_way_decides_what_a_brain_is_told_across_a_seam)
{
    const Question question = {.at = {600, 100}, .offset = {90, 0}};
    const World *world = world_from("[arena]\nedges=wrap\nwidth=640");
    assert_near(question_told_offset(world->arena, &question).x, 90, 0.001);
    world = world_from("[arena]\nedges=wrap\nwidth=640\nshort-way=no");
    assert_near(question_told_offset(world->arena, &question).x, -550, 0.001);
}

TEST(a_challenge_that_could_not_be_played_is_refused)
{
    static const char *const FILES[][2] = {
        {BRAIN, "at least one [wave]"},
        {BRAIN "[wave a]", "give it a time"},
        {BRAIN "count=2\n[wave a]\ntime=9", "count = 1"},
        {"[arena]\nchallenge=brain\n[wave a]\ntime=9", "first [chaser]"},
        {BOT "[wave a]\ntime=9\ntest=face", "needs a [chaser]"},
        {BOT "[wave a]\ntime=9\nslot=1", "remove slot"},
        {"[arena]\nchallenge=bot\ngoal=score\n[wave a]\ntime=9", "remove goal"},
        {"[arena]\nchallenge=bot\nplayers=2\n[wave a]\ntime=9", "first-to"}};
    Problem problem;
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        assert_null(arena_parse(FILES[i][0], "a.ini", (Overrides){0}, &problem));
        assert_contains(problem.message, FILES[i][1]);
    }
    char text[1024] = BOT;
    for (int i = 0; i <= MAX_CASES; i++)
        str_append(text, sizeof text, "[wave w%d]\ntime=9\n", i);
    assert_null(arena_parse(text, "a.ini", (Overrides){0}, &problem));
    assert_contains(problem.message, "the limit is 12");
}

RUN_TESTS(CASE(a_case_is_laid_out_by_its_keys_and_turned_as_a_whole),
          CASE(a_case_depends_on_the_seed_and_not_on_the_play_before_it),
          CASE(facing_must_be_held_without_a_break), CASE(the_long_way_fails_only_with_spare_turn),
          CASE(every_case_is_played_and_one_failure_loses_the_game),
          CASE(a_chasers_own_behaviour_passes_nothing),
          CASE(a_catch_has_the_time_of_the_quickest_flight),
          CASE(a_fast_chaser_cannot_jump_over_its_target),
          CASE(an_escape_must_gain_its_range_untouched),
          CASE(an_orbit_is_a_whole_lap_inside_the_ring), CASE(a_bots_hit_fails_only_that_case),
          CASE(a_round_that_runs_out_of_time_is_a_failed_case),
          CASE(short_way_decides_what_a_brain_is_told_across_a_seam),
          CASE(a_challenge_that_could_not_be_played_is_refused))
