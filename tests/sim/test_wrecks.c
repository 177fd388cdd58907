#include "support/worlds.h"

/* The ship stands at (1000, 1000). A dart flies to the right, 40 below it. */
#define FIELD "[arena]\nwidth=4000\nheight=2000\novershoot=60\n[player]\nx=1000\ny=1000\n"
#define DART "[chaser d]\nx=905\ny=1040\nheading=90\nspeed=10\nturn=0\nspin-out=50\ntouch=hurt\n"

TEST(a_near_miss_spins_out_at_any_speed_and_a_wide_one_does_not)
{
    for (int speed = 10; speed <= 1000; speed *= 10) {
        for (int aside = 62; aside <= 64; aside += 2) { /* within 60 of its circle of 3, or not */
            World *world = world_from(
                FIELD
                "[chaser d]\ncount=7\nx=505\ny=%d\nheading=90\nspeed=%d\nturn=0\nspin-out=500",
                1000 + aside, speed);
            play(world, 1000 / speed, "");
            assert_int_equal(world_player(world)->spinouts, aside == 62 ? 7 : 0);
        }
    }
}

TEST(and_across_a_seam)
{
    World *world = world_from("[arena]\nedges=wrap\novershoot=30\n[player]\nx=2\ny=5\n[chaser "
                              "d]\nx=600\ny=470\nheading=90\nturn=0\nspin-out=99");
    play(world, 20, "");
    assert_int_equal(world_player(world)->spinouts, 0);
    play(world, 2, "");
    assert_int_equal(world_player(world)->spinouts, 1);
}

TEST(it_keeps_its_heading_for_just_so_many_ticks)
{
    World *world = world_from(FIELD DART);
    play(world, 10 + 50, "11 turn d 5");
    assert_exactly(pool_named(world, "d")->heading[0], 90);
    play(world, 1, "");
    assert_exactly(pool_named(world, "d")->heading[0], 85);
}

TEST(meanwhile_it_has_no_shield_and_does_no_harm)
{
    World *world = world_from(FIELD "control=pointer\n" DART);
    play(world, 30, "12 pointer 1100 1040");
    assert_true(world_player(world)->lives == 3 && pool_named(world, "d")->count == 1);

    world = world_from(FIELD "heading=135\nweapon=g\n[weapon g]\nspeed=900\n" DART "shield=360");
    play(world, 14, "14 fire");
    assert_true(world_player(world)->kills == 1 && world_player(world)->wreck_kills == 0);
}

TEST(it_strikes_each_chaser_once_shielded_or_not)
{
    World *world = world_from(
        FIELD DART
        "wreck-damage=2\n[chaser a]\ncount=30\nx=1100..1400\ny=1040\nspeed=0\nshield=360\n"
        "[chaser b]\nx=1200\ny=1040\nspeed=0\nradius=90\nhealth=9\n[chaser "
        "before]\nx=950\ny=1040\nspeed=0");
    play(world, 60, "");
    assert_true(world_player(world)->wreck_kills == 30 && world_player(world)->kills == 30);
    assert_true(pool_named(world, "b")->health[0] == 7 && pool_named(world, "before")->count == 1);
    assert_int_equal(world->state.wreck_hits.count, 0);
}

TEST(a_wall_kills_it_but_only_dents_a_boss)
{
    const char *file =
        FIELD "[wall w]\nx=1200\ny=0\nx2=1200\ny2=2000\n" DART "health=9\nwreck-damage=4\nboss=%s";
    World *world = world_from(file, "no");
    play(world, 60, "");
    assert_int_equal(world_player(world)->wreck_kills, 1);
    world = world_from(file, "yes");
    play(world, 99, "");
    assert_int_equal(pool_named(world, "d")->health[0], 5);
}

TEST(only_a_spin_out_raises_the_multiplier_where_there_can_be_one)
{
    for (int ticks = 0; ticks <= 9; ticks += 9) {
        World *world = world_from(FIELD "heading=270\n[chaser "
                                        "d]\nx=800\ny=1040\nheading=90\nturn=0\ntouch=hurt\nspin-"
                                        "out=%d\n[chaser other]\ncount=0\nspin-out=9",
                                  ticks);
        play(world, 60, "1..60 thrust");
        assert_int_equal(world_player(world)->multiplier, ticks > 0 ? 2 : 1);
    }
}

TEST(two_that_collide_both_die_at_any_speed_and_a_third_passes)
{
    for (int speed = 1; speed <= 1000; speed *= 10) {
        World *world = world_from(
            FIELD "[chaser a]\nx=1500\ny=50\nheading=90\nturn=0\nspeed=%d\ncollide=yes\nhealth=5\n"
                  "[chaser b]\nx=2100\ny=55\nheading=270\nturn=0\nspeed=%d\ncollide=yes\n[chaser "
                  "c]\nx=1700\ny=50\nspeed=0\n[chaser far]\nx=9\ny=9\nspeed=0\ncollide=yes",
            speed, speed);
        play(world, 1000 / speed, "");
        assert_true(world_player(world)->wreck_kills == 2 && world_count(world, ROLE_CHASER) == 2);
    }
}

TEST(a_circle_goes_stale_even_when_it_is_stuttered)
{
    static const struct {
        const char *script;
        int spinouts;
    } CASES[] = {{"1..99 right", 0},
                 {"1..30 right\n36..66 right\n72..99 right", 0},
                 {"1..30 right\n31..35 left\n36..66 right\n67..71 left\n72..99 right", 0},
                 {"1..99 left", 0},
                 {"1..30 right\n47..99 right", 0}, /* a gap of 16 ticks */
                 {"1..30 right\n48..99 right", 1}, /* and one of 17 */
                 {"1..72 right\n73..99 left", 1}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world = world_from("[arena]\novershoot=60\nfresh-turn=50\n[chaser "
                                  "d]\nx=140\ny=280\nheading=90\nturn=0\nspin-out=9");
        play(world, 99, CASES[i].script);
        assert_int_equal(world_player(world)->spinouts, CASES[i].spinouts);
    }
}

TEST(nothing_spins_out_on_a_ship_below_the_dodge_speed)
{
    for (int speed = 2; speed <= 4; speed += 2) {
        World *world = world_from("[arena]\novershoot=60\ndodge-speed=3\n"
                                  "[player]\nheading=270\nspeed=%d\n"
                                  "[chaser d]\nx=225\ny=280\nheading=90\nturn=0\nspin-out=50",
                                  speed);
        play(world, 30, "1..30 thrust");
        assert_int_equal(is_spun_out(world, "d"), speed == 4);
    }
}

/* The mine takes a life in tick 1. */
TEST(a_wary_hunter_does_not_spin_out_on_a_safe_ship)
{
    for (int mines = 0; mines <= 1; mines++) {
        World *world = world_from(
            FIELD DART "wary=yes\n[chaser mine]\ncount=%d\nx=1000\ny=1000\nspeed=0\ntouch=hurt",
            mines);
        play(world, 10, "");
        assert_int_equal(is_spun_out(world, "d"), mines == 0);
    }
}

/* The dart bounces at x = 957, so the ship is suddenly behind it, but it has passed nothing. */
TEST(a_bounce_is_not_a_miss)
{
    World *world = world_from(FIELD DART "edges=bounce\n[wall w]\nx=970\ny=1040");
    play(world, 6, "");
    assert_angle(heading_of(world, "d"), 270, 1e-3);
    assert_false(is_spun_out(world, "d"));
}

/* The two pass on either side of the ship, and both fly through the big one. */
TEST(each_spun_hunter_gives_its_own_blow)
{
    World *world =
        world_from(FIELD DART "wreck-damage=2\n"
                              "[chaser e]\nx=905\ny=960\nheading=90\nspeed=10\nturn=0\n"
                              "spin-out=50\nwreck-damage=3\n"
                              "[chaser big]\nx=1200\ny=1000\nspeed=0\nradius=90\nhealth=9");
    play(world, 60, "");
    assert_int_equal(health_of(world, "big"), 9 - 2 - 3);
}

/* The second dart arrives 10 ticks after the first. */
TEST(a_wreck_within_the_time_of_recovery_does_nothing)
{
    World *world = world_from(
        FIELD DART "[chaser e]\nx=805\ny=960\nheading=90\nspeed=10\nturn=0\n"
                   "spin-out=50\n"
                   "[chaser big]\nx=1200\ny=1000\nspeed=0\nradius=90\nhealth=9\nrecovery=99");
    play(world, 70, "");
    assert_int_equal(health_of(world, "big"), 8);
}

TEST(nothing_is_wrecked_while_the_ai_is_off)
{
    World *world = world_from("[chaser c]\ncount=2\nx=50\ny=50\nspeed=0\ncollide=yes");
    play(world, 5, "1 ai-off");
    assert_int_equal(count_of(world, "c"), 2);
    play(world, 1, "6 ai-on");
    assert_int_equal(count_of(world, "c"), 0);
}

/* The dart is spun out from the end of tick 10 to the end of tick 60. */
TEST(a_spun_hunter_fires_nothing_and_launches_nothing)
{
    World *world = world_from(FIELD DART "weapon=g\naim=ahead\nlaunch=1 m\nlaunch-ticks=4\n"
                                         "[weapon g]\nreload=4\nlife=200\n"
                                         "[chaser m]\ncount=0\npool=50\nspeed=0");
    play(world, 10, "");
    int shots = count_of(world, "g");
    assert_true(shots > 0 && count_of(world, "m") == 2);
    play(world, 49, "");
    assert_true(count_of(world, "g") == shots && count_of(world, "m") == 2);
    play(world, 5, "");
    assert_true(count_of(world, "g") > shots && count_of(world, "m") == 3);
}

/* The dart drags its wire from a weight at (905, 940). The wire sweeps over the ship only after the
 * dart has passed it, in tick 10. */
TEST(the_wire_of_a_spun_hunter_does_no_harm)
{
    for (int ticks = 0; ticks <= 50; ticks += 50) {
        World *world =
            world_from(FIELD "[chaser d]\nx=905\ny=1040\nheading=90\nspeed=10\nturn=0\n"
                             "spin-out=%d\ntail=1 weight\n"
                             "[chaser weight]\ncount=0\nwire=yes\nbehavior=drift\nspeed=0",
                       ticks);
        pool_place(pool_named(world, "weight"), 0, sa_vec(905, 940));
        play(world, 30, "");
        assert_int_equal(lives_of(world), ticks > 0 ? 3 : 2);
    }
}

TEST(a_spun_hunter_does_not_strike_an_ally)
{
    World *world = world_from(FIELD DART "[ally friend]\nx=1200\ny=1040\nspeed=0");
    play(world, 60, "");
    assert_int_equal(count_of(world, "friend"), 1);
}

TEST(a_spin_out_waits_while_the_ai_is_off)
{
    World *world = world_from(FIELD DART);
    play(world, 10 + 100 + 49, "21 ai-off\n121 ai-on");
    assert_true(is_spun_out(world, "d"));
    play(world, 1, "");
    assert_false(is_spun_out(world, "d"));
}

/* The ship has been turning for 10 ticks when the dart passes. */
TEST(a_turn_is_fresh_for_exactly_its_time)
{
    for (int fresh = 9; fresh <= 10; fresh++) {
        World *world =
            world_from("[arena]\novershoot=60\nfresh-turn=%d\n"
                       "[chaser d]\nx=225\ny=280\nheading=90\nspeed=10\nturn=0\nspin-out=50",
                       fresh);
        play(world, 10, "1..10 right");
        assert_int_equal(is_spun_out(world, "d"), fresh == 10);
    }
}

/* It faces the ship from 40 away, and then turns on the spot to flee. */
TEST(a_hunter_that_turns_its_back_has_missed_whatever_its_edge_rule)
{
    for (int bounces = 0; bounces <= 1; bounces++) {
        World *world = world_from(
            FIELD
            "[chaser d]\nx=960\ny=1000\nheading=90\nturn=180\nbehavior=flee\nspin-out=9\nedges=%s",
            bounces ? "bounce" : "stop");
        play(world, 1, "");
        assert_true(is_spun_out(world, "d"));
    }
}

RUN_TESTS(CASE(a_near_miss_spins_out_at_any_speed_and_a_wide_one_does_not), CASE(and_across_a_seam),
          CASE(it_keeps_its_heading_for_just_so_many_ticks),
          CASE(meanwhile_it_has_no_shield_and_does_no_harm),
          CASE(it_strikes_each_chaser_once_shielded_or_not),
          CASE(a_wall_kills_it_but_only_dents_a_boss),
          CASE(only_a_spin_out_raises_the_multiplier_where_there_can_be_one),
          CASE(two_that_collide_both_die_at_any_speed_and_a_third_passes),
          CASE(a_circle_goes_stale_even_when_it_is_stuttered),
          CASE(nothing_spins_out_on_a_ship_below_the_dodge_speed),
          CASE(a_wary_hunter_does_not_spin_out_on_a_safe_ship), CASE(a_bounce_is_not_a_miss),
          CASE(each_spun_hunter_gives_its_own_blow),
          CASE(a_wreck_within_the_time_of_recovery_does_nothing),
          CASE(nothing_is_wrecked_while_the_ai_is_off),
          CASE(a_spun_hunter_fires_nothing_and_launches_nothing),
          CASE(the_wire_of_a_spun_hunter_does_no_harm), CASE(a_spun_hunter_does_not_strike_an_ally),
          CASE(a_spin_out_waits_while_the_ai_is_off), CASE(a_turn_is_fresh_for_exactly_its_time),
          CASE(a_hunter_that_turns_its_back_has_missed_whatever_its_edge_rule))
