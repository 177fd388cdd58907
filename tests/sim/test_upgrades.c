#include "sim/upgrades.h"
#include "support/worlds.h"

#define OFFERS                                                                                     \
    "[player]\ncontrol=pointer\n[wave a]\n[wave b]\nrest=9999\n[upgrade p]\nlives=1\n[upgrade "    \
    "q]\nlives=2\n[upgrade r]\nlives=3\n[upgrade s]\nlives=4\n"

/* The ship flies a circle round (377, 242), and closes it in tick 89. */
#define LOOPER "[player]\nturn=4\nradius=5\nwake=100\n[upgrade u]\nowned=yes\n"
#define LOOP_ONCE "1..89 thrust right"

/* The dart spins out in tick 10, and meets the wall near (1187, 1040). */
#define WRECKER                                                                                    \
    "[arena]\nwidth=4000\nheight=2000\novershoot=60\n[player]\nx=1000\ny=1000\n[wall "             \
    "w]\nx=1200\ny=1040\n"                                                                         \
    "[chaser "                                                                                     \
    "d]\nx=905\ny=1040\nheading=90\nspeed=10\nturn=9\nbehavior=drift\nspin-out=50\n[upgrade "      \
    "u]\nowned=yes\n"

#define GUNNER                                                                                     \
    "[player]\nweapon=g\n[weapon g]\nspeed=10\ninherit=0\nmuzzle=0\n[upgrade u]\nowned=yes\n"

TEST(flying_through_a_gate_takes_its_upgrade_and_begins_the_next_wave)
{
    World *world = world_from(OFFERS);
    play(world, 120, "");
    const Choice choice = world_player(world)->choice;
    assert_true(choice.count == 3 && world->state.wave == 1);
    assert_true(choice.upgrades[0] != choice.upgrades[1] &&
                choice.upgrades[1] != choice.upgrades[2] &&
                choice.upgrades[0] != choice.upgrades[2]);
    play(world, 3, "121 pointer 410 240\n122 pointer 410 100"); /* between two of them */
    assert_int_equal(world_player(world)->upgrade_count, 0);
    play(world, 2, "124 pointer 500 100\n125 pointer 500 300");
    assert_true(world->state.wave == 2 && world_player(world)->lives == 3 + choice.upgrades[2] + 1);
}

TEST(after_twenty_seconds_the_game_chooses)
{
    World *world = world_from(OFFERS);
    play(world, 1200, "");
    assert_int_equal(world->state.wave, 1);
    play(world, 1, "");
    assert_true(world->state.wave == 2 && world_player(world)->upgrade_count == 1 &&
                world_player(world)->choosing_ticks == 1200);
}

TEST(shots_curve_ricochet_and_pierce)
{
    World *world = world_from(GUNNER "curve=1");
    play(world, 10, "1 fire right");
    assert_angle(pool_named(world, "g")->heading[0], 3 + 10 * 3, 1e-3);

    world = world_from(GUNNER "ricochet=1\n[chaser c]\nx=320\ny=400\nspeed=0");
    play(world, 70, "1 fire");
    assert_int_equal(world_player(world)->kills, 1);

    world = world_from(GUNNER "pierce=2\n[chaser c]\ncount=5\nx=320\ny=0..200\nspeed=0");
    play(world, 70, "1 fire");
    assert_int_equal(world_player(world)->kills, 3);
}

TEST(each_trigger_fires_its_weapon)
{
    static const struct {
        const char *trigger, *script;
        int ticks;
    } CASES[] = {{"gun", "5 fire", 5},
                 {"turn", "1..99 left", 8},
                 {"reversal", "1..45 left", 46},
                 {"brake", "7 down", 7},
                 {"bump", "1..99 thrust", 60}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world = world_from("[weapon w]\n[upgrade u]\nowned=yes\nweapon=w\ntrigger=%s",
                                  CASES[i].trigger);
        play(world, CASES[i].ticks - 1, CASES[i].script);
        assert_int_equal(world_player(world)->shots, 0);
        play(world, 1, CASES[i].script);
        assert_int_equal(world_player(world)->shots, 1);
    }
}

TEST(a_loop_echoes_pulls_guards_and_throws_shrapnel)
{
    World *world = world_from(LOOPER "echo=30\n[chaser c]\nx=377\ny=240\nspeed=0\nhealth=2");
    play(world, 89 + 30, LOOP_ONCE);
    assert_int_equal(world_player(world)->loop_kills, 1);

    world = world_from(LOOPER "well=2\n[chaser c]\nx=577\ny=242\nspeed=0");
    play(world, 89 + 10, LOOP_ONCE);
    assert_near(pool_named(world, "c")->x[0], 557, 0.01);

    world =
        world_from(LOOPER "guard=2\nweapon=w\ntrigger=loop-kill\n[weapon w]\n[chaser "
                          "c]\ncount=2\nx=377\ny=230\nspeed=0\n[chaser h]\nx=9\ny=240\ntouch=hurt");
    play(world, 300, LOOP_ONCE);
    assert_true(world_player(world)->shots == 2 && world_player(world)->lives == 3 &&
                pool_named(world, "h")->count == 0);
}

TEST(a_wake_burns_at_its_rate_and_not_through_a_shield)
{
    World *world = world_from(LOOPER "burn=2\n[chaser c]\ncount=9\nx=320\ny=236\nspeed=0\n[chaser "
                                     "s]\nx=320\ny=236\nspeed=0\nshield=9");
    play(world, 70, "1..70 thrust");
    assert_true(world_player(world)->kills == 3 && pool_named(world, "s")->count == 1);
}

TEST(a_wreck_blasts_spins_others_and_is_drawn_to_them)
{
    World *world = world_from(
        WRECKER
        "blast=100\n[chaser near]\nx=1187\ny=1135\nspeed=0\n[chaser far]\nx=1187\ny=1150\nspeed=0");
    play(world, 40, "");
    assert_true(pool_named(world, "near")->count == 0 && pool_named(world, "far")->count == 1);

    world = world_from(WRECKER "domino=100\n[chaser near]\nx=1187\ny=1135\nspeed=0\nspin-out=99");
    play(world, 40, "");
    assert_true(pool_is_spun(pool_named(world, "near"), 0));

    world = world_from(WRECKER "magnet=9\n[chaser aside]\nx=1150\ny=1200\nspeed=0");
    play(world, 40, "");
    assert_int_equal(pool_named(world, "aside")->count, 0);
}

TEST(a_field_halves_a_hunters_turn_and_a_ram_is_not_hurt)
{
    World *world = world_from("[arena]\novershoot=1\n[upgrade u]\nowned=yes\nfield=99\n[chaser "
                              "c]\nx=320\ny=200\nheading=90\nspin-out=9");
    play(world, 1, "");
    assert_exactly(pool_named(world, "c")->heading[0], 91.5);

    world = world_from(WRECKER "ram=30\n[chaser h]\nx=1000\ny=960\nheading=180\ntouch=hurt");
    play(world, 20, "");
    assert_true(world_player(world)->lives == 3 && world_player(world)->kills == 1);
}

RUN_TESTS(CASE(flying_through_a_gate_takes_its_upgrade_and_begins_the_next_wave),
          CASE(after_twenty_seconds_the_game_chooses), CASE(shots_curve_ricochet_and_pierce),
          CASE(each_trigger_fires_its_weapon), CASE(a_loop_echoes_pulls_guards_and_throws_shrapnel),
          CASE(a_wake_burns_at_its_rate_and_not_through_a_shield),
          CASE(a_wreck_blasts_spins_others_and_is_drawn_to_them),
          CASE(a_field_halves_a_hunters_turn_and_a_ram_is_not_hurt))
