/* A chaser with `weak-to` is hurt only by one move, and by what follows in the opening. */
#include "support/worlds.h"

/* The ship flies a circle of radius 57.3 round the boss in about 89 ticks. That is a wide loop for
 * a `loop-size` of up to 81. */
#define CIRCLER "[player]\nspeed=4\nturn=4\nradius=5\nwake=100\nloop-damage=9\n"
#define CIRCLING "1..999 thrust right\n"
#define BOSS "[chaser boss]\nspeed=0\nx=377\ny=240\nhealth=50\nweak-damage=4\n"
/* Each press of fire deals 2 damage to the boss. */
#define SMITE "[rule smite]\non=press\ndo=damage\namount=2\nonly=boss\n"

/* The dart passes 40 pixels below the ship in about its 10th tick. */
#define DART                                                                                       \
    "[arena]\novershoot=60\nbreak-ticks=5\n[chaser "                                               \
    "d]\nx=225\ny=280\nheading=90\nspeed=10\nturn=0\nspin-out=90\n"

TEST(only_a_wide_loop_hurts_and_it_deals_a_fixed_amount)
{
    static const struct {
        int loop_size;
        const char *weakness;
        int health;
    } CASES[] = {
        {78, "loop", 46}, {84, "loop", 50}, {78, "wreck", 50}, {78, "break", 50}, {84, "all", 39}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world = world_from("[arena]\nloop-size=%d\n" CIRCLER BOSS "weak-to=%s\n" SMITE,
                                  CASES[i].loop_size, CASES[i].weakness);
        play(world, 95, CIRCLING "5 fire");
        assert_int_equal(health_of(world, "boss"), CASES[i].health);
    }
}

TEST(the_move_hurts_once_in_each_recovery)
{
    World *world = world_from(CIRCLER BOSS "weak-to=loop\nrecovery=120");
    play(world, 200, CIRCLING);
    assert_int_equal(health_of(world, "boss"), 46);
    play(world, 90, CIRCLING);
    assert_int_equal(health_of(world, "boss"), 42);
}

TEST(the_opening_takes_so_much_damage_and_closes_with_the_recovery)
{
    /* The loop closes in tick 89, so the last tick of the opening is 108. */
    static const struct {
        const char *presses;
        int health;
    } CASES[] = {{"92 fire\n94 fire\n96 fire", 43}, {"108 fire", 44}, {"109 fire", 46}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world =
            world_from(CIRCLER BOSS "weak-to=loop\nrecovery=20\nopening=3\nshield=360\n" SMITE);
        play(world, 88, CIRCLING);
        assert_true(pool_is_shielded(pool_named(world, "boss"), 0));
        play(world, 1, CIRCLING);
        assert_false(pool_is_shielded(pool_named(world, "boss"), 0));
        play(world, 30, CASES[i].presses);
        assert_int_equal(health_of(world, "boss"), CASES[i].health);
        assert_true(pool_is_shielded(pool_named(world, "boss"), 0));
    }
}

TEST(armour_blocks_even_a_shot_that_breaches_shields)
{
    World *world =
        world_from("[player]\nheading=90\nweapon=gun\n[weapon gun]\nspeed=100\nbreach=yes\n" BOSS
                   "weak-to=loop");
    play(world, 1, "1 fire");
    assert_true(count_events(world, EVENT_BLOCKED) == 1 && health_of(world, "boss") == 50);
}

TEST(a_break_hurts_only_if_the_ship_is_turning_and_it_can_kill)
{
    for (int turning = 0; turning <= 1; turning++) {
        World *world = world_from(
            DART "weak-to=break\nweak-damage=4\nhealth=4\n[rule pay]\non=kill\nby=break\ndo=life");
        play(world, 15, turning ? "1..15 left" : "");
        assert_int_equal(count_of(world, "d"), !turning);
        assert_int_equal(lives_of(world), 3 + turning);
    }
}

TEST(one_wreck_strikes_armour_once_however_long_the_hunter_overlaps_it)
{
    for (int recovery = 0; recovery <= 60; recovery += 60) {
        World *world = world_from(
            DART "wreck-damage=99\n[chaser boss]\nspeed=0\nx=450\ny=280\nradius=40\nhealth=50\n"
                 "weak-to=wreck\nweak-damage=4\nopening=3\nrecovery=%d",
            recovery);
        play(world, 35, "");
        assert_int_equal(health_of(world, "boss"), 46);
    }
}

TEST(an_armoured_hunter_that_spins_into_the_border_is_hurt_once_in_that_spin)
{
    World *world = world_from(DART "weak-to=wreck\nweak-damage=4\nhealth=50");
    play(world, 80, "");
    assert_int_equal(health_of(world, "d"), 46);
}

RUN_TESTS(CASE(only_a_wide_loop_hurts_and_it_deals_a_fixed_amount),
          CASE(the_move_hurts_once_in_each_recovery),
          CASE(the_opening_takes_so_much_damage_and_closes_with_the_recovery),
          CASE(armour_blocks_even_a_shot_that_breaches_shields),
          CASE(a_break_hurts_only_if_the_ship_is_turning_and_it_can_kill),
          CASE(one_wreck_strikes_armour_once_however_long_the_hunter_overlaps_it),
          CASE(an_armoured_hunter_that_spins_into_the_border_is_hurt_once_in_that_spin))
