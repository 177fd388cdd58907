#include "sim/simulation.h"
#include "support/worlds.h"

#define BIG "[arena]\nwidth=2000\nheight=2000\n"

TEST(one_that_turns_only_left_goes_the_long_way)
{
    World *world = world_from(BIG "[chaser c]\nx=100\ny=1000\nheading=0\nspeed=0.001\nturns=left");
    play(world, 45, "");
    assert_angle(pool_named(world, "c")->heading[0], -135, 0.01);
    play(world, 46, "");
    assert_angle(pool_named(world, "c")->heading[0], 90, 0.01);
}

TEST(a_detour_gets_round_a_wall_that_would_hold_it)
{
    for (int detour = 0; detour <= 150; detour += 150) {
        World *world = world_from(BIG "[wall w]\nx=800\ny=850\nx2=800\ny2=1200\n[chaser "
                                      "c]\nx=500\ny=1000\nheading=90\ntouch=hurt\ndetour=%d",
                                  detour);
        play(world, 400, "");
        assert_int_equal(world_player(world)->lives, detour ? 2 : 3);
    }
}

TEST(a_shot_at_the_curve_hits_a_held_turn_that_a_plain_lead_misses)
{
    for (int curve = 0; curve <= 1; curve++) {
        World *world = world_from(
            BIG
            "[player]\ngrace=0\nlives=99\nradius=6\n[weapon g]\nreload=150\nlife=200\ninherit=0\n"
            "[chaser c]\nx=700\ny=1000\nspeed=0\nweapon=g\naim=%s",
            curve ? "curve" : "lead");
        play(world, 300, "1..9999 thrust right");
        int lives = world_player(world)->lives;
        play(world, 1500, "1..9999 thrust right");
        assert_in_range(lives - world_player(world)->lives, curve ? 10 : 0, curve ? 10 : 4);
    }
}

TEST(a_cutter_on_the_circle_keeps_it_from_closing)
{
    World *world =
        world_from("[player]\nturn=4\nwake=200\n[chaser in]\nx=377\ny=240\nspeed=0\n[chaser "
                   "c]\nx=435\ny=242\nspeed=0\nradius=9\nbehavior=cut");
    play(world, 400, "1..400 thrust right");
    assert_true(world_player(world)->kills == 0 && world_player(world)->wake.count <= 90);
}

TEST(a_wire_hurts_between_its_ends_and_not_beyond)
{
    for (int x = 100; x <= 300; x += 200) {
        World *world = world_from(
            BIG "[player]\nx=%d\ny=1500\nspeed=900\n[chaser a]\nx=50\ny=900\nspeed=0\ntail=1 b\n"
                "[chaser b]\ncount=0\nwire=yes\nbehavior=drift\nspeed=0",
            x);
        pool_place(pool_named(world, "b"), 0, sa_vec(200, 900));
        play(world, 1, "1 thrust");
        assert_int_equal(world_player(world)->harm, x == 100 ? HARM_WIRE : HARM_NONE);
    }
}

TEST(a_launch_goes_out_to_both_sides_and_a_jam_halves_the_turn)
{
    World *world = world_from(
        "[chaser c]\nx=320\ny=200\nheading=0\nturn=0\nspeed=0\nradius=10\njam=41\nlaunch=2 "
        "m\nlaunch-ticks=9\n[chaser m]\ncount=0");
    play(world, 9, "1..9 right");
    assert_at(pool_position(pool_named(world, "m"), 0), 333, 200, 1e-4);
    assert_at(pool_position(pool_named(world, "m"), 1), 307, 200, 1e-4);
    assert_exactly(world_ship(world)->heading[0], 9 * 1.5);
}

TEST(patience_reads_a_rhythm_and_waits_out_a_wanderer)
{
    for (int wanders = 0; wanders <= 1; wanders++) {
        World *world =
            world_from(BIG "[player]\ngrace=0\nlives=99\nradius=6\n[weapon "
                           "g]\nreload=150\nlife=300\ninherit=0\nspeed=8\n"
                           "[chaser c]\nx=700\ny=1000\nspeed=0\nweapon=g\naim=curve\npatience=200");
        Random random = {7};
        for (int beat = 0; beat < 50; beat++) {
            play(world, wanders ? (int)random_between(&random, 10, 40) : 30,
                 "1..9999 thrust right");
            play(world, 9, "1..9999 thrust left");
        }
        assert_in_range(99 - world_player(world)->lives, wanders ? 0 : 11, wanders ? 0 : 12);
    }
}

TEST(a_shy_hunter_passes_a_ship_that_faces_it)
{
    for (int heading = 0; heading <= 180; heading += 180) {
        World *world =
            world_from(BIG "[player]\nheading=%d\n[chaser "
                           "c]\nx=1000\ny=400\nheading=180\nspeed=6\nturn=1.9\nshy=60\ntouch=hurt",
                       heading);
        play(world, 110, "");
        assert_int_equal(world_player(world)->lives, heading == 0 ? 3 : 2);
    }
}

TEST(spacing_keeps_a_kind_apart_at_birth)
{
    const Pool *pool = pool_named(world_from("[chaser c]\ncount=9\nspacing=120"), "c");
    for (int i = 0; i < 9; i++)
        for (int j = 0; j < i; j++)
            assert_true(sa_distance(pool_position(pool, i), pool_position(pool, j)) >= 120);
}

TEST(with_no_room_for_spacing_it_still_keeps_to_its_own_ground)
{
    const Pool *pool = pool_named(
        world_from("[chaser c]\ncount=30\nx=200..440\ny=200..280\nspacing=400\nsafe-distance=80"),
        "c");
    assert_int_equal(pool->count, 30);
    for (int i = 0; i < pool->count; i++)
        assert_in_range((int)pool->x[i], 200, 440);
}

/* It stands 220 to the left of the ship's start, and fires in every tick. */
#define GUNNER "[chaser c]\nx=100\ny=240\nheading=10\nspeed=0\nturn=0\nweapon=g\n"
#define GUN "[weapon g]\nreload=1\nspeed=5\n"

TEST(each_aim_fires_its_own_way)
{
    static const struct {
        const char *aim;
        double heading;
    } CASES[] = {{"target", 90}, {"lead", 90 - 36.8699}, {"ahead", 10}, {"spin", 10 + 7}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        /* The ship flies up at 3 and ends the tick level with the gunner: a 3-4-5 triangle. */
        World *world =
            world_from("[player]\ny=243\nspeed=3\n" GUN GUNNER "spin=7\naim=%s", CASES[i].aim);
        play(world, 1, "1 thrust");
        assert_angle(heading_of(world, "g"), CASES[i].heading, 0.001);
    }
}

TEST(a_gunner_fires_only_within_its_weapons_range)
{
    for (int range = 219; range <= 220; range++) {
        World *world = world_from(GUNNER GUN "range=%d", range);
        play(world, 1, "");
        assert_int_equal(count_of(world, "g"), range == 220);
    }
}

TEST(an_enemys_shots_are_not_counted_as_the_players)
{
    World *world = world_from(GUNNER GUN);
    play(world, 5, "");
    assert_true(count_of(world, "g") == 5 && world_player(world)->shots == 0);
}

TEST(while_the_ai_is_off_nothing_fires_launches_arrives_or_runs_out)
{
    World *world =
        world_from(GUN GUNNER "launch=1 m\nlaunch-ticks=9\nstay=20\n[chaser m]\ncount=0\n"
                              "[chaser late]\nx=9\ny=9\nwarning=9");
    play(world, 50, "1 ai-off");
    assert_true(count_of(world, "g") == 0 && count_of(world, "m") == 0);
    assert_true(count_of(world, "late") == 0 && count_of(world, "c") == 1);
    play(world, 20, "51 ai-on");
    assert_true(count_of(world, "g") > 0 && count_of(world, "m") == 2);
    assert_true(count_of(world, "late") == 1 && count_of(world, "c") == 0);
}

/* The parent crashes in tick 1. Each of its five stays for 10 ticks, and there is room for two. */
TEST(what_splits_into_a_full_pool_comes_later)
{
    World *world =
        world_from("[chaser parent]\nx=50\ny=4\nheading=0\nturn=0\ncrash=yes\nsplit=5 c\n"
                   "[chaser c]\ncount=0\npool=2\nstay=10");
    play(world, 15, "");
    assert_int_equal(count_of(world, "c"), 2);
    play(world, 10, "");
    assert_int_equal(count_of(world, "c"), 1);
}

/* The jammer is 40 from the ship. */
TEST(a_jam_ends_at_its_distance)
{
    World *world = world_from("[chaser c]\nx=320\ny=200\nspeed=0\njam=39");
    play(world, 1, "1 right");
    assert_exactly(heading_of(world, "player"), 3);
}

/* The ship is 90° to its left. */
TEST(one_that_turns_only_right_goes_the_long_way)
{
    World *world =
        world_from(BIG "[chaser c]\nx=1900\ny=1000\nheading=0\nspeed=0.001\nturns=right");
    play(world, 45, "");
    assert_angle(heading_of(world, "c"), 135, 0.01);
}

/* The keys repeat every 40 ticks, so by tick 240 they have been repeating for 200. */
TEST(patience_runs_from_the_first_repeat_of_a_rhythm)
{
    World *world = world_from(BIG GUN GUNNER "patience=200");
    for (int tick = 0; tick < 240; tick++) {
        assert_int_equal(count_of(world, "g"), 0);
        play(world, 1, tick % 40 < 30 ? "1..999 thrust right" : "1..999 thrust left");
    }
    assert_int_equal(count_of(world, "g"), 1);
}

TEST(a_follower_without_a_leader_does_not_hang_back)
{
    World *world = world_from("[chaser c]\nx=100\ny=240\nheading=90\nbehavior=follow\nrange=50");
    play(world, 100, "");
    assert_at(position_of(world, "c"), 100 + 100 * 2, 240, 1e-3);
}

TEST(a_dodger_ignores_a_shot_that_will_pass_well_clear)
{
    World *world = world_from("[player]\nx=20\nheading=90\nweapon=w\n[weapon w]\n"
                              "[chaser c]\nx=300\ny=260\nturn=20\nsight=1\ndodge=100");
    play(world, 80, "1 fire");
    assert_at(position_of(world, "c"), 300, 260, 0);
}

TEST(a_shot_at_the_curve_hits_a_ship_that_a_stick_turns_either_way)
{
    for (int side = -1; side <= 1; side += 2) {
        World *world = world_from(BIG "[player]\nspeed=4\nturn=2\nradius=5\n"
                                      "[weapon w]\nspeed=10\nreload=200\n"
                                      "[chaser c]\nx=1000\ny=600\nspeed=0\nweapon=w\naim=curve");
        /* One shot is fired between ticks 100 and 200, and flies for less than 60 ticks. */
        while (world->state.tick < 260) {
            Actions actions = {.stick =
                                   sa_direction(world_ship(world)->heading[0] + 90 * (float)side)};
            actions_add(&actions, ACTION_STICK);
            actions_add(&actions, ACTION_THRUST);
            world_tick(world, actions);
        }
        assert_int_equal(lives_of(world), 2);
    }
}

TEST(a_chaser_hunts_an_ally_and_not_the_nearer_pointer_that_gives_orders)
{
    World *world = world_from("[player]\ncontrol=orders\n[ally a]\nx=100\ny=200\nspeed=0\n"
                              "[chaser c]\nx=320\ny=200\nspeed=2\nturn=180");
    play(world, 10, "");
    assert_at(position_of(world, "c"), 320 - 10 * 2, 200, 1e-3);
}

TEST(safe_distance_is_measured_across_a_seam)
{
    const Pool *pool = pool_named(
        world_from(
            "[arena]\nedges=wrap\n[player]\nx=10\ny=10\n[chaser c]\ncount=300\nsafe-distance=150"),
        "c");
    assert_int_equal(pool->count, 300);
    for (int i = 0; i < pool->count; i++)
        assert_true(hypot(remainder(pool->x[i] - 10, 640), remainder(pool->y[i] - 10, 480)) >
                    149.99);
}

RUN_TESTS(CASE(one_that_turns_only_left_goes_the_long_way),
          CASE(a_detour_gets_round_a_wall_that_would_hold_it),
          CASE(a_shot_at_the_curve_hits_a_held_turn_that_a_plain_lead_misses),
          CASE(a_cutter_on_the_circle_keeps_it_from_closing),
          CASE(a_wire_hurts_between_its_ends_and_not_beyond),
          CASE(a_launch_goes_out_to_both_sides_and_a_jam_halves_the_turn),
          CASE(patience_reads_a_rhythm_and_waits_out_a_wanderer),
          CASE(a_shy_hunter_passes_a_ship_that_faces_it), CASE(spacing_keeps_a_kind_apart_at_birth),
          CASE(with_no_room_for_spacing_it_still_keeps_to_its_own_ground),
          CASE(each_aim_fires_its_own_way), CASE(a_gunner_fires_only_within_its_weapons_range),
          CASE(an_enemys_shots_are_not_counted_as_the_players),
          CASE(while_the_ai_is_off_nothing_fires_launches_arrives_or_runs_out),
          CASE(what_splits_into_a_full_pool_comes_later), CASE(a_jam_ends_at_its_distance),
          CASE(one_that_turns_only_right_goes_the_long_way),
          CASE(patience_runs_from_the_first_repeat_of_a_rhythm),
          CASE(a_follower_without_a_leader_does_not_hang_back),
          CASE(a_dodger_ignores_a_shot_that_will_pass_well_clear),
          CASE(a_shot_at_the_curve_hits_a_ship_that_a_stick_turns_either_way),
          CASE(a_chaser_hunts_an_ally_and_not_the_nearer_pointer_that_gives_orders),
          CASE(safe_distance_is_measured_across_a_seam))
