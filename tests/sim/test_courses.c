/* Checkpoints, time limits, the goals that use them, parking and medals. */
#include "sim/outcome.h"

#include "arena/reader.h"
#include "run/bot.h"
#include "support/worlds.h"

#define COURSE "[arena]\ngoal = course\nwidth = 2000\nheight = 1000\n"
#define SHIP "[player]\nradius = 10\nx = 100\ny = 500\nheading = 90\n"
#define UPRIGHT(name, x) "[checkpoint " name "]\nx = " x "\ny = 400\nx2 = " x "\ny2 = 600\n"
#define GO "1..9999 thrust"

TEST(a_line_is_crossed_in_the_tick_that_reaches_it_at_any_speed)
{
    for (int speed = 1; speed <= 1000; speed = 3 * speed + 1) {
        World *world = world_from(COURSE SHIP "speed = %d\n" UPRIGHT("a", "900"), speed);
        play(world, 900, GO);
        assert_int_equal(world->state.outcome, OUTCOME_WON);
        assert_int_equal(world->state.tick, (800 + speed - 1) / speed);
    }
}

TEST(it_is_the_centre_that_must_cross)
{
    const char *file = COURSE SHIP "[checkpoint a]\nx = 300\ny = %g\nx2 = 300\ny2 = 900";
    World *world = world_from(file, 500.5);
    play(world, 100, GO);
    assert_int_equal(world_player(world)->checkpoints_passed, 0);
    world = world_from(file, 499.5);
    play(world, 100, GO);
    assert_int_equal(world_player(world)->checkpoints_passed, 1);
}

TEST(the_order_is_the_files_even_within_a_tick)
{
    World *world = world_from(COURSE SHIP "speed = 1000\n" UPRIGHT("a", "200") UPRIGHT("b", "300")
                                  UPRIGHT("c", "400"));
    play(world, 1, GO);
    assert_int_equal(world->state.outcome, OUTCOME_WON);
    world = world_from(COURSE SHIP "speed = 1000\n" UPRIGHT("a", "300") UPRIGHT("b", "200")
                           UPRIGHT("c", "400"));
    play(world, 9, GO);
    assert_int_equal(world_player(world)->checkpoints_passed, 1);
}

TEST(to_rest_on_a_line_or_fly_along_it_crosses_nothing)
{
    World *world = world_from(COURSE SHIP UPRIGHT("a", "200") UPRIGHT("b", "200"));
    play(world, 99, "1..25 thrust\n50..99 thrust");
    assert_int_equal(world_player(world)->checkpoints_passed, 1);
    world = world_from(COURSE SHIP "[checkpoint a]\nx = 200\ny = 500\nx2 = 300\ny2 = 500");
    play(world, 99, GO);
    assert_int_equal(world_player(world)->checkpoints_passed, 0);
}

/* From 100, the lines at 1990, 2000 and 20 are 1890, 1900 and 1920 away, and the one at 10 is then
 * a lap further. */
TEST(a_course_goes_across_a_seam)
{
    for (int speed = 3; speed <= 1000; speed = 3 * speed + 1) {
        World *world = world_from(COURSE "edges = wrap\n" SHIP "speed = %d\n" UPRIGHT("a", "1990")
                                      UPRIGHT("b", "0") UPRIGHT("c", "20") UPRIGHT("d", "10"),
                                  speed);
        play(world, 2000, GO);
        assert_int_equal(world->state.outcome, OUTCOME_WON);
        assert_int_equal(world->state.tick, (3910 + speed - 1) / speed);
    }
}

TEST(the_jump_across_a_seam_crosses_nothing_between)
{
    World *world = world_from(
        COURSE "edges = wrap\n[player]\nx = 1990\ny = 500\nheading = 90\n" UPRIGHT("a", "1000"));
    play(world, 20, GO);
    assert_int_equal(world_player(world)->checkpoints_passed, 0);
}

/* It goes from 1900 out to 1990 and back to 1880, and so crosses 1950 twice. */
TEST(a_bounce_is_followed_out_and_back)
{
    World *world =
        world_from(COURSE "edges = bounce\n[player]\nradius = 10\nx = 1900\ny = 500\nheading = "
                          "90\nspeed = 200\n" UPRIGHT("a", "1950") UPRIGHT("b", "1950")
                              UPRIGHT("c", "1890") UPRIGHT("d", "1870"));
    play(world, 1, GO);
    assert_int_equal(world_player(world)->checkpoints_passed, 3);
}

TEST(a_line_behind_a_wall_is_not_reached)
{
    World *world = world_from(
        COURSE SHIP
        "speed = 1000\n[wall w]\nx = 300\ny = 0\nx2 = 300\ny2 = 1000\n" UPRIGHT("a", "400"));
    play(world, 9, GO);
    assert_int_equal(world_player(world)->checkpoints_passed, 0);
}

TEST(at_the_time_limit_survive_is_won_and_any_other_goal_is_lost)
{
    static const char *const GOALS[] = {"survive", "none", "clear", "score", "course", "loop"};
    for (int i = 0; i < COUNT_OF(GOALS); i++) {
        World *world = world_from("[arena]\ngoal = %s\ntime-limit = 1.5s\n[chaser c]", GOALS[i]);
        play(world, 89, "");
        assert_int_equal(world->state.outcome, OUTCOME_PLAYING);
        play(world, 9, "");
        assert_int_equal(world->state.tick, 90);
        assert_int_equal(world->state.outcome, i == 0 ? OUTCOME_WON : OUTCOME_LOST);
    }
    World *world = world_from("[arena]\ntime-limit = none");
    play(world, 9, "");
    assert_int_equal(world->state.outcome, OUTCOME_PLAYING);
}

/* The ship's circle has a radius of 4 / (2 sin 2°) = 57, round a point to its right. */
TEST(a_loop_wins_only_if_it_takes_enough_at_once)
{
    for (int count = 4; count <= 5; count++) {
        World *world =
            world_from("[arena]\ngoal = loop\ntarget = 5\n[player]\nwake = 200\nturn = 4\n"
                       "[chaser c]\nspeed = 0\nx = 377\ny = 240\nrespawn = yes\ncount = %d",
                       count);
        play(world, 300, "1..300 thrust right");
        assert_int_equal(world->state.outcome, count == 5 ? OUTCOME_WON : OUTCOME_PLAYING);
        assert_true(world_player(world)->loop_kills >= 5);
    }
}

/* The hunter's circle has a radius of 6 / (2 sin 1°) = 172, so it goes round a ship 100 to its side
 * for ever, and never round one that is dead ahead. */
TEST(parking_pays_only_a_still_ship_inside_the_circle)
{
    const char *file = "[arena]\nedges = open\n[chaser c]\nspeed = 6\nturn = 2\npark-score = "
                       "3\nheading = 0\nx = %d\ny = %d";
    World *world = world_from(file, 220, 240);
    play(world, 200, "");
    assert_int_equal(world_player(world)->score, 3 * 200);
    play(world, 5, GO);
    assert_int_equal(world_player(world)->score, 3 * 200);
    world = world_from(file, 320, 900);
    play(world, 100, "");
    assert_int_equal(world_player(world)->score, 0);
}

TEST(a_medal_by_time_needs_a_win_in_that_time)
{
    static const Medal EARNED[] = {MEDAL_NONE, MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD};
    for (int speed = 0; speed < COUNT_OF(EARNED); speed++) {
        World *world = world_from(
            COURSE "seed = 1\ntime-limit = 200\nbronze = 1s\nsilver = 40\ngold = 39\n" SHIP
                   "speed = %d\n" UPRIGHT("a", "220"),
            speed);
        assert_int_equal(medal_earned(world), MEDAL_NONE);
        play(world, 200, GO);
        assert_int_equal(medal_earned(world), EARNED[speed]);
    }
}

TEST(a_medal_by_score_needs_that_score_and_a_fixed_seed)
{
    const char *file = "[arena]\ngoal = survive\ntime-limit = 9\nbronze = 5\ngold = 7\n%s\n[pickup "
                       "p]\nx = 320\ny = 240\nscore = %d";
    for (int score = 4; score <= 7; score++) {
        World *world = world_from(file, "seed = 0", score);
        play(world, 9, "");
        assert_int_equal(medal_earned(world), score == 4   ? MEDAL_NONE
                                              : score == 7 ? MEDAL_GOLD
                                                           : MEDAL_BRONZE);
        assert_int_equal(medal_after(world->arena, MEDAL_BRONZE), MEDAL_GOLD);
    }
    World *world = world_from(file, "", 7);
    play(world, 9, "");
    assert_int_equal(medal_earned(world), MEDAL_NONE);
}

TEST(a_checkpoint_needs_both_its_ends)
{
    Problem problem;
    assert_null(
        arena_parse("[checkpoint a]\nx = 1\ny = 2\nx2 = 3", "a.ini", (Overrides){0}, &problem));
    assert_contains(problem.message, "a.ini:1: a has no y2");
}

TEST(a_checkpoint_that_is_moved_makes_other_rules_and_a_medal_does_not)
{
    uint64_t rules = world_named("trial-gates", 1, "")->arena->rules;
    assert_true(world_named("trial-gates", 1, "arena.gold=1")->arena->rules == rules);
    assert_true(world_named("trial-gates", 1, "arena.seed=2")->arena->rules != rules);
    const Arena *moved = world_named("trial-gates", 1, "gate-1.x=7")->arena;
    assert_true(moved->rules != rules && moved->checkpoints[0].x == 7);
}

TEST(a_bot_is_told_of_the_next_checkpoint_only)
{
    World *world =
        world_from(COURSE SHIP UPRIGHT("a", "200") UPRIGHT("b", "300") UPRIGHT("c", "400"));
    Buffer told = {0};
    play(world, 30, GO);
    briefing_of_tick(&told, world, world_player(world));
    assert_contains(buffer_text(&told), " 10\ncheckpoint b 300 400 300 600\nstatus");
    buffer_free(&told);
}

TEST(the_pilot_flies_a_course_with_any_ship_that_moves)
{
    static const char *const CONTROLS[] = {"rotate", "cruise\nturn = 15", "throttle", "four-way",
                                           "pointer\nglide = yes"};
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        World *world = world_from(
            COURSE SHIP "control = %s\n" UPRIGHT(
                "a", "500") "[checkpoint b]\nx = 700\ny = 200\nx2 = 850\ny2 = 200\n" UPRIGHT("c",
                                                                                             "300"),
            CONTROLS[i]);
        play_by_pilot(world, 1200);
        assert_int_equal(world->state.outcome, OUTCOME_WON);
    }
}

/* The ship moves 4 in a tick, so it reaches the line in tick 25. */
TEST(a_goal_that_is_met_in_the_tick_of_the_time_limit_is_lost)
{
    for (int limit = 25; limit <= 26; limit++) {
        World *world = world_from(COURSE "time-limit = %d\n" SHIP UPRIGHT("a", "200"), limit);
        play(world, 25, GO);
        assert_int_equal(world->state.outcome, limit == 25 ? OUTCOME_LOST : OUTCOME_WON);
    }
}

/* The ship flies along y = 500, just past the second end of the line. */
TEST(a_line_stops_at_its_second_end_too)
{
    World *world = world_from(COURSE SHIP "[checkpoint a]\nx = 300\ny = 100\nx2 = 300\ny2 = 499.5");
    play(world, 100, GO);
    assert_int_equal(world_player(world)->checkpoints_passed, 0);
}

TEST(a_goal_that_costs_the_last_life_is_lost)
{
    for (int lives = 1; lives <= 2; lives++) {
        World *world = world_from("[arena]\ngoal=clear\n[player]\nlives=%d\n"
                                  "[chaser c]\nx=320\ny=200\nheading=180\ntouch=hurt",
                                  lives);
        play(world, 30, "");
        assert_int_equal(count_of(world, "c"), 0);
        assert_int_equal(world->state.outcome, lives == 1 ? OUTCOME_LOST : OUTCOME_WON);
    }
}

RUN_TESTS(CASE(a_line_is_crossed_in_the_tick_that_reaches_it_at_any_speed),
          CASE(it_is_the_centre_that_must_cross), CASE(the_order_is_the_files_even_within_a_tick),
          CASE(to_rest_on_a_line_or_fly_along_it_crosses_nothing),
          CASE(a_course_goes_across_a_seam), CASE(the_jump_across_a_seam_crosses_nothing_between),
          CASE(a_bounce_is_followed_out_and_back), CASE(a_line_behind_a_wall_is_not_reached),
          CASE(at_the_time_limit_survive_is_won_and_any_other_goal_is_lost),
          CASE(a_loop_wins_only_if_it_takes_enough_at_once),
          CASE(parking_pays_only_a_still_ship_inside_the_circle),
          CASE(a_medal_by_time_needs_a_win_in_that_time),
          CASE(a_medal_by_score_needs_that_score_and_a_fixed_seed),
          CASE(a_checkpoint_needs_both_its_ends),
          CASE(a_checkpoint_that_is_moved_makes_other_rules_and_a_medal_does_not),
          CASE(a_bot_is_told_of_the_next_checkpoint_only),
          CASE(the_pilot_flies_a_course_with_any_ship_that_moves),
          CASE(a_goal_that_is_met_in_the_tick_of_the_time_limit_is_lost),
          CASE(a_line_stops_at_its_second_end_too), CASE(a_goal_that_costs_the_last_life_is_lost))
