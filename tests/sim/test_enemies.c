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

RUN_TESTS(CASE(one_that_turns_only_left_goes_the_long_way),
          CASE(a_detour_gets_round_a_wall_that_would_hold_it),
          CASE(a_shot_at_the_curve_hits_a_held_turn_that_a_plain_lead_misses),
          CASE(a_cutter_on_the_circle_keeps_it_from_closing),
          CASE(a_wire_hurts_between_its_ends_and_not_beyond),
          CASE(a_launch_goes_out_to_both_sides_and_a_jam_halves_the_turn),
          CASE(patience_reads_a_rhythm_and_waits_out_a_wanderer),
          CASE(a_shy_hunter_passes_a_ship_that_faces_it), CASE(spacing_keeps_a_kind_apart_at_birth),
          CASE(with_no_room_for_spacing_it_still_keeps_to_its_own_ground))
