/* What a body steers by: its `target`, its `route`, or chance. */
#include <math.h>

#include "support/worlds.h"

/* The ship stands at 320, 240. */
#define RAIDER "[chaser raider]\nx = 300\ny = 240\nturn = 180\nspeed = 2\n"
#define TRUCK "[ally truck]\nx = 300\ny = 40\nspeed = 0\n"

TEST(a_chaser_takes_the_nearest_of_ship_and_allies_unless_it_has_a_target)
{
    World *world = world_from(RAIDER TRUCK);
    play(world, 1, "");
    assert_angle(heading_of(world, "raider"), 90, 0.01);
    world = world_from(RAIDER "target = truck\n" TRUCK);
    play(world, 1, "");
    assert_angle(heading_of(world, "raider"), 0, 0.01);
    world = world_from(RAIDER "target = player\n[ally near]\nx = 295\ny = 240\nspeed = 0");
    play(world, 1, "");
    assert_angle(heading_of(world, "raider"), 90, 0.01);
}

static double short_way(double offset, double side, bool wraps)
{
    return wraps ? remainder(offset, side) : offset;
}

static void check_each_heads_for_the_nearest(const World *world, bool wraps)
{
    const Pool *birds = pool_named(world, "bird");
    const Pool *seeds = pool_named(world, "seed");
    for (int bird = 0; bird < birds->count; bird++) {
        double least = INFINITY;
        double bearing = 0;
        for (int seed = 0; seed < seeds->count; seed++) {
            double dx = short_way(seeds->x[seed] - birds->from_x[bird], 640, wraps);
            double dy = short_way(seeds->y[seed] - birds->from_y[bird], 480, wraps);
            bearing = hypot(dx, dy) < least ? atan2(dx, -dy) * 180 / PI : bearing;
            least = fmin(least, hypot(dx, dy));
        }
        assert_angle(birds->heading[bird], bearing, 0.05);
    }
}

/* Few targets and many are searched in different ways. */
TEST(each_chaser_of_a_crowd_hunts_the_nearest_body_of_its_target_kind)
{
    static const int COUNTS[] = {1, 5, 16, 17, 200};
    for (int i = 0; i < 2 * COUNT_OF(COUNTS); i++) {
        World *world = world_from("[arena]\nedges = %s\n[chaser bird]\ncount = 300\nturn = 180\n"
                                  "target = seed\n[pickup seed]\ncount = %d\nsafe-distance = 20",
                                  i % 2 ? "wrap" : "open", COUNTS[i / 2]);
        play(world, 1, "");
        check_each_heads_for_the_nearest(world, i % 2);
    }
}

TEST(a_chaser_with_no_target_left_hunts_the_ship_and_never_itself)
{
    World *world = world_from(RAIDER "target = truck\n" TRUCK "count = 0");
    play(world, 1, "");
    assert_angle(heading_of(world, "raider"), 90, 0.01);
    world = world_from(RAIDER "target = raider");
    play(world, 1, "");
    assert_angle(heading_of(world, "raider"), 90, 0.01);
    world = world_from("[chaser a]\ncount = 2\ny = 50\nturn = 180\ntarget = a");
    play(world, 1, "");
    const Pool *pair = pool_named(world, "a");
    assert_angle(pair->heading[0], pair->x[0] < pair->x[1] ? 90 : 270, 0.01);
    assert_angle(pair->heading[1], pair->heading[0] + 180, 0.01);
}

TEST(an_ally_that_follows_the_ship_still_fires_at_chasers)
{
    World *world = world_from("[ally wing]\nx = 100\ny = 240\nturn = 180\nspeed = 0\n"
                              "target = player\nweapon = gun\n[weapon gun]\nreload = 1\n"
                              "[chaser foe]\nx = 100\ny = 40\nspeed = 0");
    play(world, 2, "");
    assert_angle(heading_of(world, "wing"), 90, 0.01);
    assert_angle(heading_of(world, "gun"), 0, 0.01);
}

TEST(a_touch_hurts_an_ally_that_is_hunted_or_vulnerable_and_no_other)
{
    static const struct {
        const char *raider, *truck;
        int health, raiders;
    } CASES[] = {{"", "", 9, 2},
                 {"", "vulnerable = yes", 7, 0},
                 {"target = truck", "", 7, 0},
                 {"target = truck", "vulnerable = no", 9, 2},
                 {"target = truck\ndamage = 3", "", 3, 0},
                 {"target = truck\nboss = yes", "", 8, 2}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        /* The raiders are fast enough to pass right through the truck within one tick. */
        World *world = world_from("[chaser raider]\ncount = 2\nx = 250\ny = 40\nspeed = 100\n"
                                  "turn = 180\ntouch = hurt\n%s\n" TRUCK "health = 9\n%s",
                                  CASES[i].raider, CASES[i].truck);
        play(world, 5, "");
        assert_int_equal(health_of(world, "truck"), CASES[i].health);
        assert_int_equal(count_of(world, "raider"), CASES[i].raiders);
        assert_int_equal(points_of(world), 0);
    }
}

TEST(an_ally_that_has_died_removes_no_more_chasers)
{
    World *world = world_from("[chaser raider]\ncount = 5\nx = 300\ny = 42\ntouch = hurt\n"
                              "target = truck\n" TRUCK "health = 2");
    play(world, 1, "");
    assert_int_equal(count_of(world, "truck"), 0);
    assert_int_equal(count_of(world, "raider"), 3);
}

#define ON_A_ROUTE "[ally truck]\nspeed = 2\nroute = 100 100, 300 100, 300 200\n"

TEST(a_body_follows_its_route_and_then_stops_repeats_or_vanishes)
{
    World *world = world_from(ON_A_ROUTE "turn = 180");
    play(world, 51, "");
    assert_at(position_of(world, "truck"), 200, 100, 2.1);
    play(world, 74, "");
    assert_at(position_of(world, "truck"), 300, 150, 4.1);
    play(world, 200, "");
    assert_at(position_of(world, "truck"), 300, 200, 2.1);

    /* The way back is the hypotenuse of a triangle with the sides 200 and 100. */
    world = world_from(ON_A_ROUTE "turn = 180\nroute-end = repeat");
    play(world, 150 + (int)(hypot(200, 100) / 4), "");
    assert_at(position_of(world, "truck"), 200, 150, 8);

    world = world_from(ON_A_ROUTE "turn = 180\nroute-end = vanish");
    play(world, 140, "");
    assert_int_equal(count_of(world, "truck"), 1);
    play(world, 20, "");
    assert_int_equal(count_of(world, "truck"), 0);
}

TEST(rules_hear_of_each_arrival_and_of_an_ally_that_a_touch_kills)
{
    /* One lap is 200 + 100 + 224 pixels, and its last point is reached after the first 300. */
    World *world = world_from(ON_A_ROUTE "turn = 180\nroute-end = repeat\n"
                                         "[rule lap]\non = arrive\ndo = score");
    play(world, 140, "");
    assert_int_equal(points_of(world), 0);
    play(world, 20 + 2 * 262, "");
    assert_int_equal(points_of(world), 3);

    world =
        world_from(RAIDER "target = truck\ntouch = hurt\n" TRUCK
                          "[rule r]\non = kill\nof = truck\nby = touch\nwith = raider\ndo = lose");
    play(world, 100, "");
    assert_int_equal(world->state.outcome, OUTCOME_LOST);
    assert_int_equal(world->state.tick, (200 - 6) / 2);
}

TEST(no_rate_of_turn_leaves_a_body_circling_a_point_of_its_route)
{
    for (int turn = 1; turn <= 256; turn *= 2) {
        World *world = world_from("[chaser c]\nspeed = 3\nturn = %d\nroute-end = vanish\nroute = "
                                  "100 100, 300 100, 300 120, 280 100, 640 480, 0 0, 320 300",
                                  turn);
        play(world, 2000, "");
        assert_int_equal(count_of(world, "c"), 0);
    }
}

TEST(with_sight_a_body_follows_its_route_only_while_its_target_is_near)
{
    World *world =
        world_from("[ally truck]\nroute = 320 200, 320 20\ntarget = player\nsight = 100");
    play(world, 200, "");
    assert_at(position_of(world, "truck"), 320, 140, 2.1);
}

TEST(a_pickup_drifts_flees_or_is_drawn_to_the_ship)
{
    static const struct {
        const char *keys;
        double x, y;
    } CASES[] = {{"", 220, 240},
                 {"speed = 3", 250, 240},
                 {"speed = 3\nsight = 99", 220, 240},
                 {"speed = 3\nbehavior = flee", 190, 240},
                 {"speed = 3\nbehavior = drift\nheading = 0", 220, 210},
                 {"speed = 3\nbehavior = flee\ntarget = cat", 220, 270},
                 {"speed = 3\n[wall w]\nx = 240\ny = 240\nradius = 7", 230, 240}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world = world_from(
            "[chaser cat]\nx = 220\ny = 9\nspeed = 0\n[pickup gem]\nx = 220\ny = 240\n%s",
            CASES[i].keys);
        play(world, 10, "");
        assert_at(position_of(world, "gem"), CASES[i].x, CASES[i].y, 0.1);
    }
    World *world = world_from("[pickup gem]\nx = 20\ny = 240\nspeed = 500\nscore = 7");
    play(world, 1, "");
    assert_int_equal(points_of(world), 7);
}

TEST(wanderers_spread_out_and_stay_in_an_open_arena)
{
    World *world = world_from("[arena]\nedges = open\n[ally sheep]\ncount = 100\nx = 320\ny = 240\n"
                              "behavior = wander\nturn = 20");
    play(world, 900, "");
    const Pool *sheep = pool_named(world, "sheep");
    int quarters[4] = {0};
    for (int i = 0; i < sheep->count; i++) {
        assert_at(pool_position(sheep, i), 320, 240, 320);
        assert_near(sheep->y[i], 240, 240);
        quarters[(sheep->x[i] > 320) + 2 * (sheep->y[i] > 240)]++;
    }
    for (int i = 0; i < 4; i++)
        assert_in_range(quarters[i], 10, 40);
}

RUN_TESTS(CASE(a_chaser_takes_the_nearest_of_ship_and_allies_unless_it_has_a_target),
          CASE(each_chaser_of_a_crowd_hunts_the_nearest_body_of_its_target_kind),
          CASE(a_chaser_with_no_target_left_hunts_the_ship_and_never_itself),
          CASE(an_ally_that_follows_the_ship_still_fires_at_chasers),
          CASE(a_touch_hurts_an_ally_that_is_hunted_or_vulnerable_and_no_other),
          CASE(an_ally_that_has_died_removes_no_more_chasers),
          CASE(a_body_follows_its_route_and_then_stops_repeats_or_vanishes),
          CASE(rules_hear_of_each_arrival_and_of_an_ally_that_a_touch_kills),
          CASE(no_rate_of_turn_leaves_a_body_circling_a_point_of_its_route),
          CASE(with_sight_a_body_follows_its_route_only_while_its_target_is_near),
          CASE(a_pickup_drifts_flees_or_is_drawn_to_the_ship),
          CASE(wanderers_spread_out_and_stay_in_an_open_arena))
