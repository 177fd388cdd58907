/* Rules that heal, slow, move and kick bodies, and upgrades that reach allies. The arena is 640 by
 * 480, the ship starts at (320, 240), and every body has a radius of 3. */
#include "support/worlds.h"

#define WALKER "[chaser c]\nx=100\ny=100\nheading=90\nspeed=2\nbehavior=drift\n"
#define ON_PRESS_DO "[rule r]\non=press\ndo="

/* The foot touches the left side of the ball, which is far from the ship. */
#define FOOT_AND_BALL                                                                              \
    "[chaser foot]\nx=595\ny=100\nspeed=0\n[ally ball]\nx=600\ny=100\nspeed=0\nedges=bounce\n"
#define KICK "[rule r]\non=touch\nof=foot\nwith=ball\ndo=push\n"

TEST(heal_gives_health_back_up_to_the_kinds_own)
{
    World *world = world_from(
        WALKER "health=9\n[rule hurt]\non=brake\ndo=damage\nonly=c\namount=5\n" ON_PRESS_DO
               "heal\nonly=c\namount=3\n");
    play(world, 2, "1 down\n2 fire");
    assert_int_equal(health_of(world, "c"), 7);
    play(world, 2, "4 fire");
    assert_int_equal(health_of(world, "c"), 9);
}

TEST(slow_shortens_the_steps_of_its_duration)
{
    World *world = world_from(WALKER ON_PRESS_DO "slow\nonly=c\npace=25%%\nduration=10\n");
    play(world, 20, "1 fire");
    assert_at(position_of(world, "c"), 100 + 10 * 2 + 10 * 0.5f, 100, 1e-3);
}

TEST(move_puts_a_body_or_the_ship_at_a_place_or_at_its_entry)
{
    static const struct {
        const char *keys, *name;
        float x, y;
    } CASES[] = {{"only=c", "c", 100, 100},
                 {"only=c\nto=ship", "c", 320, 200},
                 {"only=c\nto=point\nx=900\ny=70", "c", 637, 70},
                 {"only=c\nradius=50", "c", 120, 100},
                 {"only=player", "player", 320, 240}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world = world_from(WALKER ON_PRESS_DO "move\n%s", CASES[i].keys);
        play(world, 10, "1..10 thrust\n10 fire");
        assert_at(position_of(world, CASES[i].name), CASES[i].x, CASES[i].y, 1e-3);
    }
}

/* It rolls 10 + 9 + ... + 1 = 55 pixels: 37 to the border, and 18 back. */
TEST(a_kicked_ball_rolls_away_from_the_foot_bounces_and_stops)
{
    World *world = world_from(FOOT_AND_BALL "friction=1\n" KICK "amount=10\ntimes=1\n");
    play(world, 30, "");
    assert_at(position_of(world, "ball"), 619, 100, 1e-2);
}

TEST(a_ball_bounces_off_a_wall_and_rolls_when_no_chaser_is_about)
{
    World *world =
        world_from("[ally ball]\nx=100\ny=100\nheading=90\nspeed=10\nfriction=1\nedges=bounce\n"
                   "[wall w]\nx=145\ny=0\nx2=145\ny2=200\nradius=5\n");
    play(world, 30, "");
    assert_at(position_of(world, "ball"), 119, 100, 0.2);
}

TEST(a_ball_that_is_moved_forgets_the_kick_of_that_tick)
{
    World *world = world_from(
        FOOT_AND_BALL
        "friction=1\n" KICK
        "amount=10\n[rule s]\non=touch\nof=foot\nwith=ball\ndo=move\nto=point\nx=50\ny=60\n");
    play(world, 30, "");
    assert_at(position_of(world, "ball"), 50, 60, 0);
}

TEST(a_lasting_push_goes_on_after_a_bounce)
{
    World *world = world_from(FOOT_AND_BALL KICK "amount=5\nduration=11\ntimes=1\n");
    play(world, 30, "");
    assert_at(position_of(world, "ball"), 619, 100, 0.2);
}

TEST(touches_in_a_row_do_not_add_up)
{
    World *world = world_from(FOOT_AND_BALL KICK "amount=0.125\nduration=20\n");
    play(world, 6, "");
    assert_at(position_of(world, "ball"), 600 + 6 * 0.125f, 100, 1e-3);
}

/* The shot passes through the first chaser only if a line of the upgrade gives it `pierce`. */
TEST(the_lines_of_an_upgrade_change_an_allys_weapon_but_its_short_forms_do_not)
{
    static const struct {
        const char *keys;
        int left;
    } CASES[] = {{"w.damage=+1", 2},
                 {"w.range=+100", 2},
                 {"w.range=+100\nw.damage=+1\npierce=1", 1},
                 {"w.range=+100\nw.damage=+1\nw.pierce=+1", 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world = world_from(
            "[ally t]\nx=100\ny=100\nspeed=0\nweapon=w\n[weapon "
            "w]\nrange=50\nreload=100\nspeed=20\n"
            "[chaser c]\ncount=2\nx=200\ny=100\nspeed=0\nhealth=2\n[upgrade u]\nowned=yes\n%s",
            CASES[i].keys);
        play(world, 120, "");
        assert_int_equal(count_of(world, "c"), CASES[i].left);
    }
}

RUN_TESTS(CASE(heal_gives_health_back_up_to_the_kinds_own),
          CASE(slow_shortens_the_steps_of_its_duration),
          CASE(move_puts_a_body_or_the_ship_at_a_place_or_at_its_entry),
          CASE(a_kicked_ball_rolls_away_from_the_foot_bounces_and_stops),
          CASE(a_ball_bounces_off_a_wall_and_rolls_when_no_chaser_is_about),
          CASE(a_ball_that_is_moved_forgets_the_kick_of_that_tick),
          CASE(a_lasting_push_goes_on_after_a_bounce), CASE(touches_in_a_row_do_not_add_up),
          CASE(the_lines_of_an_upgrade_change_an_allys_weapon_but_its_short_forms_do_not))
