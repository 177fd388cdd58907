#include "support/worlds.h"

static float distance_to_player(const World *world, const Pool *pool)
{
    return sa_distance(pool_position(pool, 0), pool_position(world_ship(world), 0));
}

TEST(duel_follows_a_double_precision_calculation)
{
    for (int flying = 0; flying < 2; flying++) {
        World *world = world_named("duel", 1, "");
        double px = 320, py = 220, ph = 0, x = 200, y = 200, h = 20;
        for (int tick = 1; tick <= 200 && hypot(px - x, py - y) > 10; tick++) {
            play(world, 1, flying ? "1..200 thrust right" : "");
            ph += 3 * flying;
            px += 4 * flying * sin(ph * PI / 180);
            py -= 4 * flying * cos(ph * PI / 180);
            h += fmax(-3, fmin(3, remainder(atan2(px - x, y - py) * 180 / PI - h, 360)));
            x += 2 * sin(h * PI / 180);
            y -= 2 * cos(h * PI / 180);
            assert_at(pool_position(pool_named(world, "blue"), 0), x, y, 0.05);
        }
        assert_true(world->state.tick > 50);
    }
}

TEST(a_chaser_on_target_does_not_shiver)
{
    World *world = world_named("duel", 1, "");
    const Pool *blue = pool_named(world, "blue");
    play(world, 35, "");
    while (distance_to_player(world, blue) > 10) {
        play(world, 1, "");
        assert_angle(blue->heading[0], blue->from_heading[0], 0.001);
    }
    assert_true(world->state.tick > 50);
}

TEST(each_behavior_wants_its_own_heading)
{
    static const struct {
        const char *behavior;
        double heading;
    } CASES[] = {{"chase", 90}, {"flee", 270}, {"drift", 10}, {"intercept", 90 - 36.8699}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        /* The player flies up at 3 and ends the tick level with the chaser: a 3-4-5 triangle. */
        World *world = world_from("[player]\ny=243\nspeed=3\n[chaser "
                                  "c]\nx=100\ny=240\nheading=10\nspeed=5\nturn=180\nbehavior=%s",
                                  CASES[i].behavior);
        play(world, 1, "1 thrust");
        assert_angle(pool_named(world, "c")->heading[0], CASES[i].heading, 0.001);
    }
}

TEST(an_orbiter_settles_at_its_range)
{
    World *world = world_from("[chaser c]\nx=20\ny=20\nbehavior=orbit\nrange=120");
    const Pool *orbiter = pool_named(world, "c");
    play(world, 600, "");
    for (int i = 0; i < 400; i++) {
        play(world, 1, "");
        assert_near(distance_to_player(world, orbiter), 120, 0.1);
        assert_exactly(pool_step_length(orbiter, 0), 2);
    }
}

TEST(a_raider_runs_for_its_time_and_comes_back)
{
    World *world = world_from(
        "[chaser c]\nx=220\ny=240\nturn=180\nbehavior=hit-and-run\nrange=50\nretreat=30");
    const Pool *raider = pool_named(world, "c");
    play(world, 25, "");
    assert_exactly(raider->x[0], 270);
    play(world, 30, "");
    assert_exactly(raider->x[0], 210);
    play(world, 1, "");
    assert_exactly(raider->x[0], 212);
}

TEST(a_chaser_exactly_on_the_player_keeps_its_heading)
{
    static const char *const BEHAVIORS[] = {"chase", "flee", "intercept", "hit-and-run", "orbit"};
    for (int i = 0; i < COUNT_OF(BEHAVIORS); i++) {
        World *world =
            world_from("[chaser c]\nx=320\ny=240\nheading=77\nbehavior=%s", BEHAVIORS[i]);
        play(world, 1, "");
        assert_exactly(pool_named(world, "c")->heading[0], 77);
    }
}

TEST(touch_stop_ends_the_step_where_the_circles_meet)
{
    World *world =
        world_from("[chaser c]\nx=100\ny=240\nheading=90\nspeed=1000\nradius=7\ntouch=stop");
    const Pool *chaser = pool_named(world, "c");
    play(world, 1, "");
    assert_exactly(chaser->x[0], 310);
    assert_exactly(pool_step_length(chaser, 0), 210);
    play(world, 1, "");
    assert_exactly(pool_step_length(chaser, 0), 0);
}

TEST(the_ai_switch_counts_at_once_and_off_wins_a_tie)
{
    World *world = world_from("[chaser c]\nx=100\ny=240\nheading=90");
    play(world, 10, "3 ai-off ai-on\n8 ai-on");
    assert_exactly(pool_named(world, "c")->x[0], 100 + 2 * (2 + 3));
}

TEST(a_bearing_goes_the_short_way_across_the_seam)
{
    World *world = world_from("[arena]\nwidth=800\nedges=wrap\n[player]\nx=5\n[chaser "
                              "c]\nx=795\ny=240\nturn=180\nspeed=7\n"
                              "[chaser far]\nx=1700");
    assert_exactly(pool_named(world, "far")->x[0], 100);
    play(world, 1, "");
    assert_exactly(pool_named(world, "c")->x[0], 2);
}

TEST(each_edge_rule_places_the_body)
{
    static const struct {
        const char *edges;
        double x, heading;
    } CASES[] = {{"stop", 637, 90}, {"bounce", 624, 270}, {"wrap", 10, 90}, {"open", 650, 90}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world =
            world_from("[chaser c]\nx=630\ny=9\nheading=90\nspeed=20\nbehavior=drift\nedges=%s",
                       CASES[i].edges);
        const Pool *chaser = pool_named(world, "c");
        play(world, 1, "");
        assert_exactly(chaser->x[0], CASES[i].x);
        assert_exactly(chaser->heading[0], CASES[i].heading);
        assert_exactly(pool_step_length(chaser, 0), 20);
    }
}

TEST(no_speed_leaves_a_closed_arena)
{
    static const char *const EDGES[] = {"stop", "bounce", "wrap"};
    for (int i = 0; i < COUNT_OF(EDGES); i++) {
        World *world = world_from(
            "[arena]\nwidth=16\nheight=23\nedges=%s\n[chaser c]\ncount=50\nspeed=0..1000",
            EDGES[i]);
        const Pool *pool = pool_named(world, "c");
        for (int tick = 0; tick < 200; tick++) {
            play(world, 1, "");
            for (int body = 0; body < pool->count; body++) {
                assert_near(pool->x[body], 8, i < 2 ? 5 : 8);
                assert_near(pool->y[body], 11.5, i < 2 ? 8.5 : 11.5);
            }
        }
    }
}

TEST(a_leaning_ship_turns_faster_to_the_right_and_slower_to_the_left)
{
    World *world = world_from("[player]\nturn=4\nlean=0.25");
    play(world, 1, "1 right");
    assert_angle(heading_of(world, "player"), 5, 1e-4);
    play(world, 1, "2 left");
    assert_angle(heading_of(world, "player"), 5 - 3, 1e-4);
}

TEST(a_ship_without_thrust_keeps_its_idle_share_of_speed)
{
    World *world = world_from("[player]\nidle=0.25");
    play(world, 10, "");
    assert_at(position_of(world, "player"), 320, 240 - 10 * 4 * 0.25, 1e-4);
}

/* Each step is three quarters of the last, and a quarter of 4: first 1, and then 1.75. */
TEST(inertia_keeps_a_share_of_the_velocity)
{
    World *world = world_from("[player]\ninertia=0.75");
    play(world, 2, "1..2 thrust");
    assert_at(position_of(world, "player"), 320, 240 - 1 - 1.75, 1e-4);
}

TEST(a_gliding_ship_follows_the_pointer_at_its_speed)
{
    World *world = world_from("[player]\ncontrol=pointer\nglide=yes");
    play(world, 10, "1 pointer 600 240");
    assert_at(position_of(world, "player"), 320 + 10 * 4, 240, 1e-3);
}

/* The chaser starts 220 from the ship. */
TEST(a_chaser_stays_put_while_its_target_is_out_of_sight)
{
    for (int sight = 219; sight <= 221; sight += 2) {
        World *world = world_from("[chaser c]\nx=100\ny=240\nheading=90\nsight=%d", sight);
        play(world, 10, "");
        assert_at(position_of(world, "c"), sight == 219 ? 100 : 100 + 10 * 2, 240, 1e-3);
    }
}

TEST(a_chaser_that_stands_off_stops_at_its_range)
{
    World *world = world_from("[chaser c]\nx=100\ny=240\nheading=90\nbehavior=stand-off\nrange=75");
    play(world, 100, "");
    assert_at(position_of(world, "c"), 320 - 75, 240, 0.01);
}

/* The ship is 220 to the chaser's right, and the ally 219 or 221 below it. */
TEST(a_chaser_hunts_the_nearer_of_the_ship_and_an_ally)
{
    for (int distance = 219; distance <= 221; distance += 2) {
        World *world = world_from(
            "[chaser c]\nx=100\ny=240\nturn=180\n[ally a]\nx=100\ny=%d\nspeed=0", 240 + distance);
        play(world, 1, "");
        assert_angle(heading_of(world, "c"), distance == 219 ? 180 : 90, 1e-3);
    }
}

TEST(a_bounce_off_the_top_mirrors_the_heading)
{
    World *world =
        world_from("[chaser c]\nx=100\ny=5\nheading=30\nspeed=9\nbehavior=drift\nedges=bounce");
    play(world, 1, "");
    assert_angle(heading_of(world, "c"), 150, 1e-3);
}

TEST(tuning_applies_to_bodies_that_are_born_later)
{
    World *world = world_from("[chaser c]\nx=100\ny=240\nheading=90\nwarning=5");
    play(world, 5 + 10, "1 speed c 7");
    assert_at(position_of(world, "c"), 100 + 10 * 7, 240, 1e-3);
}

TEST(only_a_chaser_that_is_steered_from_outside_counts_as_steered)
{
    World *world = world_from("[chaser c]\ncount=2");
    const Pool *chasers = pool_named(world, "c");
    assert_int_equal(chasers->id[0], 2); /* the ship is 1 */
    play(world, 1, "1 steer 2 1");
    assert_non_null(world_question_for(world, chasers->id[0]));
    assert_null(world_question_for(world, chasers->id[1]));
}

RUN_TESTS(CASE(duel_follows_a_double_precision_calculation),
          CASE(a_chaser_on_target_does_not_shiver), CASE(each_behavior_wants_its_own_heading),
          CASE(an_orbiter_settles_at_its_range), CASE(a_raider_runs_for_its_time_and_comes_back),
          CASE(a_chaser_exactly_on_the_player_keeps_its_heading),
          CASE(touch_stop_ends_the_step_where_the_circles_meet),
          CASE(the_ai_switch_counts_at_once_and_off_wins_a_tie),
          CASE(a_bearing_goes_the_short_way_across_the_seam), CASE(each_edge_rule_places_the_body),
          CASE(no_speed_leaves_a_closed_arena),
          CASE(a_leaning_ship_turns_faster_to_the_right_and_slower_to_the_left),
          CASE(a_ship_without_thrust_keeps_its_idle_share_of_speed),
          CASE(inertia_keeps_a_share_of_the_velocity),
          CASE(a_gliding_ship_follows_the_pointer_at_its_speed),
          CASE(a_chaser_stays_put_while_its_target_is_out_of_sight),
          CASE(a_chaser_that_stands_off_stops_at_its_range),
          CASE(a_chaser_hunts_the_nearer_of_the_ship_and_an_ally),
          CASE(a_bounce_off_the_top_mirrors_the_heading),
          CASE(tuning_applies_to_bodies_that_are_born_later),
          CASE(only_a_chaser_that_is_steered_from_outside_counts_as_steered))
