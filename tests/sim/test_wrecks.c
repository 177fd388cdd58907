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
                 {"1..30 right\n60..99 right", 1},
                 {"1..70 right\n71..99 left", 1}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world = world_from("[arena]\novershoot=60\nfresh-turn=50\n[chaser "
                                  "d]\nx=140\ny=280\nheading=90\nturn=0\nspin-out=9");
        play(world, 99, CASES[i].script);
        assert_int_equal(world_player(world)->spinouts, CASES[i].spinouts);
    }
}

RUN_TESTS(CASE(a_near_miss_spins_out_at_any_speed_and_a_wide_one_does_not), CASE(and_across_a_seam),
          CASE(it_keeps_its_heading_for_just_so_many_ticks),
          CASE(meanwhile_it_has_no_shield_and_does_no_harm),
          CASE(it_strikes_each_chaser_once_shielded_or_not),
          CASE(a_wall_kills_it_but_only_dents_a_boss),
          CASE(only_a_spin_out_raises_the_multiplier_where_there_can_be_one),
          CASE(two_that_collide_both_die_at_any_speed_and_a_third_passes),
          CASE(a_circle_goes_stale_even_when_it_is_stuttered))
