#include "support/worlds.h"

/* At speed 4 and turn 4 the ship flies a circle of radius 57.3 in 90 ticks. */
#define SHIP "[player]\nspeed=4\nturn=4\nradius=5\nheading=0\n"
#define STILL "speed=0\n"

TEST(a_circle_closes_when_the_ship_touches_its_wake_and_strikes_just_what_is_inside)
{
    World *world = world_from(SHIP "wake=100\nloop-damage=2\n[chaser "
                                   "c]\ncount=3000\nx=300..460\ny=160..320\nshield=360\n" STILL
                                   "[chaser big]\nx=377\ny=240\nhealth=5\n" STILL);
    const Pool *chasers = pool_named(world, "c");
    double radius = 2 / sin(2 * PI / 180);
    sa_vec2 centre = sa_vec((float)(320 + radius * cos(2 * PI / 180)),
                            (float)(240 + radius * sin(2 * PI / 180)));
    int surely = 0;
    int perhaps = 0;
    for (int i = 0; i < chasers->count; i++) {
        surely += sa_distance(pool_position(chasers, i), centre) < radius - 0.05;
        perhaps += sa_distance(pool_position(chasers, i), centre) < radius;
    }
    play(world, 88, "1..999 thrust right"); /* 8 short of its start */
    assert_int_equal(world_player(world)->kills, 0);
    play(world, 1, "1..999 thrust right");
    assert_in_range(world_player(world)->loop_kills, surely, perhaps);
    assert_true(world_player(world)->loops == 1 &&
                world_player(world)->best_loop == world_player(world)->kills);
    play(world, 80, "1..999 thrust right"); /* the wake was spent */
    assert_int_equal(pool_named(world, "big")->health[0], 3);
}

TEST(a_wake_that_is_too_short_or_a_loop_that_is_too_small_closes_nothing)
{
    World *world = world_from(SHIP "wake=85\n[chaser c]\nx=377\ny=240\n" STILL);
    play(world, 400, "1..999 thrust right");
    assert_int_equal(world_player(world)->kills, 0);

    /* Three radii are 60 and 54, on either side of the circle's 57.3. */
    for (int radius = 18; radius <= 20; radius += 2) {
        world = world_from(
            "[player]\nspeed=4\nturn=4\nradius=%d\nwake=90\n[chaser c]\nx=377\ny=240\n" STILL,
            radius);
        play(world, 400, "1..999 thrust right");
        assert_int_equal(world_player(world)->kills, radius == 18);
    }
}

TEST(a_figure_of_eight_takes_each_lobe_in_turn)
{
    World *world =
        world_from(SHIP "wake=400\n[chaser r]\nx=377\ny=240\n" STILL
                        "[chaser l]\nx=263\ny=240\n" STILL "[chaser above]\nx=320\ny=190\n" STILL);
    play(world, 90, "1..90 thrust right");
    assert_true(pool_named(world, "r")->count == 0 && pool_named(world, "l")->count == 1);
    play(world, 92, "91..999 thrust left");
    assert_true(world_player(world)->loops == 2 && world_player(world)->best_loop == 1 &&
                pool_named(world, "above")->count == 1);
}

TEST(a_loop_works_across_a_seam_and_a_lap_closes_nothing)
{
    World *world =
        world_from("[arena]\nedges=wrap\n" SHIP
                   "x=600\ny=10\nwake=100\n[chaser c]\ncount=4\nx=5..20\ny=460..475\n" STILL
                   "[chaser far]\nx=320\ny=240\n" STILL);
    play(world, 90, "1..90 thrust right");
    assert_int_equal(world_player(world)->loop_kills, 4);

    world = world_from("[arena]\nedges=wrap\n" SHIP "wake=1800\n[chaser c]\ncount=99\n" STILL);
    play(world, 1500, "1..1500 thrust\n300..307 right");
    assert_true(world_player(world)->kills == 0 && world_player(world)->wake.count == 1501);
}

TEST(a_ship_that_jumps_across_its_wake_closes_it_where_it_crosses)
{
    World *world = world_from(
        "[arena]\nwidth=3000\nheight=3000\n[player]\ncontrol=pointer\nx=100\ny=1000\nwake=9\n"
        "[chaser in]\nx=700\ny=1400\n" STILL "[chaser out]\nx=300\ny=900\n" STILL);
    play(world, 4,
         "1 pointer 1100 1000\n2 pointer 1100 1600\n3 pointer 500 1600\n4 pointer 500 600");
    assert_true(pool_named(world, "in")->count == 0 && pool_named(world, "out")->count == 1);
    assert_near(loop_area(&world_player(world)->loop), 600 * 600, 1);
}

TEST(each_kill_is_worth_more_and_a_small_loop_pays_less)
{
    const char *file = "[arena]\nloop-bonus=50%%\nloop-size=%g\n" SHIP
                       "wake=100\n[chaser c]\ncount=3\nx=377\ny=240\nscore=1000\n" STILL;
    World *world = world_from(file, 50.0);
    play(world, 90, "1..90 thrust right");
    assert_int_equal(world_player(world)->score, 1000 + 1500 + 2000);
    world = world_from(file, 2 * 57.3);
    play(world, 90, "1..90 thrust right");
    assert_in_range(world_player(world)->score, 3000 + 1500 / 4 - 3, 3000 + 1500 / 4);
}

TEST(a_loop_within_the_time_of_recovery_does_nothing)
{
    World *world =
        world_from(SHIP "wake=100\n[chaser c]\nx=377\ny=240\nhealth=9\nrecovery=100\n" STILL);
    play(world, 4 * 89, "1..999 thrust right");
    assert_int_equal(pool_named(world, "c")->health[0], 9 - 2);
}

TEST(a_loop_spares_allies_and_what_its_victims_split_into)
{
    World *world =
        world_from(SHIP "wake=100\n[chaser brood]\nx=377\ny=240\nsplit=5 spore\n" STILL
                        "[chaser spore]\ncount=0\n" STILL "[ally friend]\nx=377\ny=250\n" STILL);
    play(world, 89, "1..89 thrust right");
    assert_int_equal(count_of(world, "brood"), 0);
    assert_int_equal(count_of(world, "spore"), 5);
    assert_int_equal(count_of(world, "friend"), 1);
}

TEST(a_loop_damage_of_zero_kills_nothing)
{
    World *world = world_from(SHIP "wake=100\nloop-damage=0\n[chaser c]\nx=377\ny=240\n" STILL);
    play(world, 89, "1..89 thrust right");
    assert_int_equal(count_of(world, "c"), 1);
}

TEST(an_empty_loop_is_not_counted_and_does_not_lower_the_best)
{
    World *world = world_from(SHIP "wake=100\n[chaser c]\ncount=3\nx=377\ny=240\n" STILL);
    play(world, 200, "1..200 thrust right");
    assert_true(world_player(world)->loops == 1 && world_player(world)->best_loop == 3);
}

/* Without the limit, the four kills would be worth 1, 5, 9 and 13 times their score. */
TEST(no_kill_in_a_loop_is_worth_more_than_ten_times_its_score)
{
    World *world = world_from("[arena]\nloop-bonus=4\n" SHIP
                              "wake=100\n[chaser c]\ncount=4\nx=377\ny=240\n" STILL);
    play(world, 89, "1..89 thrust right");
    assert_int_equal(points_of(world), 1 + 5 + 9 + 10);
}

/* The loop closes in tick 89, and its echo comes 30 ticks later. */
TEST(recovery_ends_after_exactly_its_time)
{
    for (int recovery = 30; recovery <= 31; recovery++) {
        World *world = world_from(SHIP "wake=100\n[upgrade u]\nowned=yes\necho=30\n"
                                       "[chaser c]\nx=377\ny=240\nhealth=9\nrecovery=%d\n" STILL,
                                  recovery);
        play(world, 130, "1..89 thrust right");
        assert_int_equal(health_of(world, "c"), recovery == 30 ? 7 : 8);
    }
}

/* The cutter sits on the far side of the ship's circle. */
TEST(a_cutter_cuts_nothing_while_the_ai_is_off)
{
    World *world = world_from(SHIP "wake=100\n[chaser c]\nx=377\ny=240\n" STILL
                                   "[chaser cutter]\nx=435\ny=242\nradius=9\nbehavior=cut\n" STILL);
    play(world, 89, "1 ai-off\n1..89 thrust right");
    assert_int_equal(count_of(world, "c"), 0);
}

/* The ship flies 40 straight, past the cutter, and then a circle round (377, 202). The cutter wakes
 * when the circle is half flown. */
TEST(a_cut_takes_only_the_older_part_of_the_wake)
{
    World *world = world_from(SHIP "wake=200\n[chaser c]\nx=377\ny=200\n" STILL
                                   "[chaser cutter]\nx=320\ny=232\nbehavior=cut\n" STILL);
    play(world, 99, "1 ai-off\n50 ai-on\n1..99 thrust\n11..99 right");
    assert_int_equal(count_of(world, "c"), 0);
}

/* The wake runs from y = 240 up to 120, so a third of the way back is y = 160. */
TEST(a_cutter_heads_for_a_third_of_the_way_back_along_the_wake)
{
    World *world =
        world_from(SHIP "wake=200\n[chaser cutter]\nx=100\ny=160\nturn=180\nbehavior=cut\n" STILL);
    play(world, 31, "1..30 thrust");
    assert_angle(heading_of(world, "cutter"), 90, 0.01);
}

TEST(with_keep_wake_a_narrow_loop_spares_the_wake_that_led_to_it)
{
    /* The circle of radius 57.3 is wide for a loop-size of up to 81. The ship first flies 120
     * pixels straight up. */
    for (int size = 70; size <= 90; size += 20) {
        World *world = world_from("[arena]\nloop-size=%d\n" SHIP
                                  "wake=200\nkeep-wake=yes\n[chaser c]\nx=377\ny=120\n" STILL,
                                  size);
        const Polyline *wake = &world_player(world)->wake;
        play(world, 122, "1..999 thrust\n31..999 right");
        assert_int_equal(world_player(world)->loop_kills, 1);
        assert_int_equal(wake->points[0].y > 230, size == 90);
    }
}

RUN_TESTS(CASE(with_keep_wake_a_narrow_loop_spares_the_wake_that_led_to_it),
          CASE(a_circle_closes_when_the_ship_touches_its_wake_and_strikes_just_what_is_inside),
          CASE(a_wake_that_is_too_short_or_a_loop_that_is_too_small_closes_nothing),
          CASE(a_figure_of_eight_takes_each_lobe_in_turn),
          CASE(a_loop_works_across_a_seam_and_a_lap_closes_nothing),
          CASE(a_ship_that_jumps_across_its_wake_closes_it_where_it_crosses),
          CASE(each_kill_is_worth_more_and_a_small_loop_pays_less),
          CASE(a_loop_within_the_time_of_recovery_does_nothing),
          CASE(a_loop_spares_allies_and_what_its_victims_split_into),
          CASE(a_loop_damage_of_zero_kills_nothing),
          CASE(an_empty_loop_is_not_counted_and_does_not_lower_the_best),
          CASE(no_kill_in_a_loop_is_worth_more_than_ten_times_its_score),
          CASE(recovery_ends_after_exactly_its_time),
          CASE(a_cutter_cuts_nothing_while_the_ai_is_off),
          CASE(a_cut_takes_only_the_older_part_of_the_wake),
          CASE(a_cutter_heads_for_a_third_of_the_way_back_along_the_wake))
