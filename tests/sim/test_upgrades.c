/* The choice of an upgrade between waves, and the weapons that upgrades add. test_perks.c has the
 * rest of what they do. */
#include "support/worlds.h"

/* The first wave is empty, so the choice opens in tick 1. Upgrade n, from 0, gives n + 1 lives. */
#define WAVES "[wave a]\n[wave b]\nrest=9999\n"
#define UPGRADES                                                                                   \
    "[upgrade p]\nlives=1\n[upgrade q]\nlives=2\n[upgrade r]\nlives=3\n[upgrade s]\nlives=4\n"
#define OFFERS "[player]\ncontrol=pointer\n" WAVES UPGRADES

#define EXTRA_WEAPON "[weapon w]\n[upgrade u]\nowned=yes\nweapon=w\n"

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

TEST(after_twenty_seconds_the_first_gate_is_taken)
{
    World *world = world_from(OFFERS);
    play(world, 1200, "");
    assert_int_equal(world->state.wave, 1);
    int first = world_player(world)->choice.upgrades[0];
    play(world, 1, "");
    assert_true(world->state.wave == 2 && world_player(world)->upgrade_count == 1 &&
                world->state.choosing_ticks == 1200);
    assert_int_equal(lives_of(world), 3 + first + 1);
}

/* Each choice is left to run out, which takes its first gate. */
TEST(only_upgrades_that_the_player_lacks_are_offered_and_each_at_one_gate)
{
    World *world = world_from("[arena]\nrepeat=a\n[wave a]\n" UPGRADES
                              "[upgrade t]\n[upgrade u]\n[upgrade v]\n[upgrade w]");
    const Choice *choice = &world_player(world)->choice;
    unsigned taken = 0;
    for (int lacking = 8; lacking >= 0; lacking--) {
        play(world, 1, "");
        assert_int_equal(choice->count, lacking < 3 ? lacking : 3);
        unsigned seen = taken;
        for (int gate = 0; gate < choice->count; gate++) {
            assert_false(seen & 1u << choice->upgrades[gate]);
            seen |= 1u << choice->upgrades[gate];
        }
        taken |= 1u << choice->upgrades[0];
        play(world, 20 * TICKS_PER_SECOND, "");
    }
}

/* Each shot draws a random number, for its error of aim. */
TEST(the_offers_do_not_depend_on_how_the_wave_was_played)
{
    const char *file =
        "[player]\nweapon=g\n[weapon g]\naim-error=9\n[wave a]\nrest=50\n[wave b]\n" UPGRADES
        "[upgrade t]\n[upgrade u]\n[upgrade v]\n[upgrade w]";
    World *world = world_from("%s", file);
    play(world, 60, "");
    const Choice idle = world_player(world)->choice;
    assert_int_equal(idle.count, 3);
    world = world_from("%s", file);
    play(world, 60, "1..60 fire");
    assert_memory_equal(world_player(world)->choice.upgrades, idle.upgrades, sizeof idle.upgrades);
}

TEST(the_gates_stand_in_the_half_that_the_ship_is_not_in)
{
    for (int y = 100; y <= 380; y += 280) {
        World *world = world_from("[player]\ny=%d\n" WAVES UPGRADES, y);
        play(world, 1, "");
        assert_int_equal(world_player(world)->choice.gates[0].from.y > 240, y < 240);
    }
}

/* The ship crosses the middle gate after one second, and again after two. */
TEST(a_gate_opens_only_when_there_has_been_time_to_see_it)
{
    World *world = world_from(OFFERS);
    play(world, 119, "60 pointer 320 100");
    assert_int_equal(world->state.wave, 1);
    play(world, 1, "120 pointer 320 240");
    assert_int_equal(world->state.wave, 2);
}

/* The ship flies down from 240, wraps in tick 180, and reaches the gate at 182.4 in tick 226. */
TEST(the_jump_across_a_seam_passes_through_no_gate)
{
    World *world = world_from("[arena]\nedges=wrap\n[player]\nheading=180\n" WAVES UPGRADES);
    play(world, 225, "121..999 thrust");
    assert_int_equal(world->state.wave, 1);
    play(world, 1, "121..999 thrust");
    assert_int_equal(world->state.wave, 2);
}

/* The chaser passes the ship in tick 14, and goes in tick 50. The choice then takes 1200 ticks. */
TEST(the_multiplier_does_not_fall_during_a_choice)
{
    World *world = world_from("[arena]\novershoot=40\nmultiplier-time=200\n" WAVES UPGRADES
                              "[chaser c]\nx=350\ny=105\nheading=180\nspeed=6\nturn=0\n"
                              "touch=hurt\nstay=50");
    play(world, 14 + 1200 + 199, "1..20 thrust");
    assert_int_equal(multiplier_of(world), 2);
    play(world, 1, "");
    assert_int_equal(multiplier_of(world), 1);
}

TEST(an_acts_walls_are_down_during_a_choice)
{
    World *world = world_from("[act one]\n[wall w]\nact=one\nx=50\ny=50\n"
                              "[wave a]\nact=one\n[wave b]\nact=one\nrest=9999\n" UPGRADES);
    assert_int_equal(world->state.walls.count, 1);
    play(world, 1200, "");
    assert_int_equal(world->state.walls.count, 0);
    play(world, 1, "");
    assert_int_equal(world->state.walls.count, 1);
}

/* The second wave offers one more life, which neither adds to them nor cuts them back. */
TEST(an_upgrades_lives_go_beyond_the_most_and_are_kept)
{
    World *world = world_from("[player]\nmost-lives=4\n[upgrade u]\nowned=yes\nlives=3\n"
                              "[wave a]\n[wave b]\nlives=1");
    play(world, 9, "");
    assert_true(world->state.wave == 2 && lives_of(world) == 3 + 3);
}

/* The chaser takes the last life in tick 1201, which is when the choice runs out. */
TEST(an_upgrades_lives_come_too_late_for_a_ship_that_has_just_lost_its_last)
{
    World *world = world_from("[player]\nlives=1\n[wave a]\ntime=1\n[wave b]\n" UPGRADES
                              "[chaser c]\nx=13.875\ny=240\nheading=90\nspeed=0.25\ntouch=hurt");
    play(world, 1300, "");
    assert_true(world->state.tick == 1201 && world->state.outcome == OUTCOME_LOST);
}

TEST(each_trigger_fires_its_weapon)
{
    static const struct {
        const char *trigger, *script;
        int ticks;
    } CASES[] = {{"gun", "5 fire", 5},
                 {"turn", "1..99 left", 8},
                 {"reversal", "1..45 left", 46},
                 {"reversal", "1..45 left\n46 right", 46},
                 {"reversal", "1..44 left\n50..94 left", 95},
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

/* The dart passes the ship in tick 10. */
TEST(a_spin_out_fires_its_weapon)
{
    World *world =
        world_from("[arena]\novershoot=60\n" EXTRA_WEAPON "trigger=spin-out\n"
                   "[chaser dart]\nx=225\ny=280\nheading=90\nspeed=10\nturn=0\nspin-out=50");
    play(world, 9, "");
    assert_int_equal(count_of(world, "w"), 0);
    play(world, 1, "");
    assert_int_equal(count_of(world, "w"), 1);
}

/* The loop's middle is (377.3, 242), so the two lie to the right of it and below it. */
TEST(each_kill_of_a_loop_fires_outward)
{
    World *world =
        world_from("[player]\nturn=4\nradius=5\nwake=100\n" EXTRA_WEAPON "trigger=loop-kill\n"
                   "[chaser a]\nx=407\ny=242\nspeed=0\n[chaser b]\nx=377.3\ny=272\nspeed=0");
    play(world, 89, "1..89 thrust right");
    const Pool *shots = pool_named(world, "w");
    assert_int_equal(shots->count, 2);
    assert_angle(shots->heading[0], 90, 0.5);
    assert_angle(shots->heading[1], 180, 0.5);
}

/* It reloads in 10 ticks, so it fires in ticks 1, 11 and 21. */
TEST(an_extra_weapon_waits_for_its_reload)
{
    World *world = world_from(EXTRA_WEAPON);
    play(world, 20, "1..99 fire");
    assert_int_equal(count_of(world, "w"), 2);
    play(world, 1, "1..99 fire");
    assert_int_equal(count_of(world, "w"), 3);
}

/* It fires in tick 8, when the ship has turned 24°. */
TEST(its_angle_is_toward_the_inside_of_a_turn)
{
    for (int side = -1; side <= 1; side += 2) {
        World *world = world_from(EXTRA_WEAPON "trigger=turn\nangle=90");
        play(world, 8, side < 0 ? "1..8 left" : "1..8 right");
        assert_angle(heading_of(world, "w"), side * (24 + 90), 1e-3);
    }
}

RUN_TESTS(CASE(flying_through_a_gate_takes_its_upgrade_and_begins_the_next_wave),
          CASE(after_twenty_seconds_the_first_gate_is_taken),
          CASE(only_upgrades_that_the_player_lacks_are_offered_and_each_at_one_gate),
          CASE(the_offers_do_not_depend_on_how_the_wave_was_played),
          CASE(the_gates_stand_in_the_half_that_the_ship_is_not_in),
          CASE(a_gate_opens_only_when_there_has_been_time_to_see_it),
          CASE(the_jump_across_a_seam_passes_through_no_gate),
          CASE(the_multiplier_does_not_fall_during_a_choice),
          CASE(an_acts_walls_are_down_during_a_choice),
          CASE(an_upgrades_lives_go_beyond_the_most_and_are_kept),
          CASE(an_upgrades_lives_come_too_late_for_a_ship_that_has_just_lost_its_last),
          CASE(each_trigger_fires_its_weapon), CASE(a_spin_out_fires_its_weapon),
          CASE(each_kill_of_a_loop_fires_outward), CASE(an_extra_weapon_waits_for_its_reload),
          CASE(its_angle_is_toward_the_inside_of_a_turn))
