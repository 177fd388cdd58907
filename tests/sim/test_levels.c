/* Upgrades that have levels, change numbers, require each other, own rules, and are offered by
 * rules. The ship starts at (320, 240), faces up, and moves 4 and turns 3 in a tick. */
#include "sim/simulation.h"
#include "sim/snapshot.h"
#include "support/worlds.h"

#define STILL "speed=0\nturn=0\n"
#define OWNED "[upgrade u]\nowned=yes\n"
#define GUNNER "[player]\nweapon=g\n[weapon g]\nspeed=10\ninherit=0\nmuzzle=0\nlife=200\n"

/* Each tap of the brake earns a choice. */
#define SHOP "[rule shop]\non=brake\ndo=offer\n"

/* Opens a choice and waits until its first upgrade is given. Returns how many it offered. */
static int take_one(World *world)
{
    world_tick(world, (Actions){1u << ACTION_DOWN});
    int offered = world_player(world)->choice.count;
    play(world, CHOICE_TICKS, "");
    return offered;
}

static float step_of_ship(World *world)
{
    world_tick(world, (Actions){1u << ACTION_THRUST});
    return sa_length(pool_step(world_ship(world), 0));
}

TEST(each_level_applies_the_numbers_again_until_the_last)
{
    World *world = world_from(SHOP "[upgrade u]\nlevels=3\nplayer.speed=+50%%\nlives=1\n");
    for (int level = 1; level <= 3; level++) {
        assert_int_equal(take_one(world), 1);
        assert_near(step_of_ship(world), 4 * pow(1.5, level), 1e-4);
        assert_int_equal(lives_of(world), 3 + level);
    }
    assert_int_equal(take_one(world), 0);
    assert_int_equal(world_player(world)->upgrade_count, 1);
}

TEST(a_change_sets_adds_or_scales_within_the_limits_of_its_key)
{
    static const struct {
        const char *line;
        int reload;
    } CASES[] = {{"g.reload=4", 4},    {"g.reload=+0.5s", 40},      {"g.reload=-3", 7},
                 {"g.reload=-20%", 8}, {"g.reload=−20%", 8},        {"g.reload=-1%", 9},
                 {"g.reload=-99", 1},  {"weapons.reload=+50%", 15}, {"other.reload=3", 10}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world = world_from(GUNNER "[weapon other]\n" OWNED "%s", CASES[i].line);
        play(world, CASES[i].reload, "1..99 fire");
        assert_int_equal(count_of(world, "g"), 1);
        play(world, 1, "1..99 fire");
        assert_int_equal(count_of(world, "g"), 2);
    }
}

TEST(a_percentage_is_added_to_a_key_that_is_a_share)
{
    World *world = world_from("[player]\nidle=25%%\n" OWNED "player.idle=+25%%");
    play(world, 10, "");
    assert_at(position_of(world, "player"), 320, 240 - 10 * 2, 1e-3);
}

TEST(changes_reach_shots_in_flight_but_not_an_enemy_with_the_same_weapon)
{
    World *world = world_from(GUNNER OWNED "g.life=5\ng.drag=+1\n");
    play(world, 4, "1 fire");
    assert_at(position_of(world, "g"), 320, 240 - 10 - 9 - 8 - 7, 1e-3);
    play(world, 1, "");
    assert_int_equal(count_of(world, "g"), 0);

    world = world_from(GUNNER OWNED "g.life=1\ng.volley=3\n"
                                    "[chaser c]\nx=99\ny=99\nweapon=g\naim=ahead\n" STILL);
    play(world, 11, "");
    assert_in_range(count_of(world, "g"), 1, 2);
}

/* The shot passes 20 from the chaser's centre, and a shield covers the chaser all round. */
TEST(a_wider_shot_that_breaches_hits_what_the_plain_one_does_not)
{
    static const char *const LINES[] = {"g.radius=+16", "g.breach=yes",
                                        "g.radius=+16\ng.breach=yes"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        World *world =
            world_from(GUNNER "[chaser c]\nx=340\ny=99\nshield=360\n" STILL OWNED "%s", LINES[i]);
        play(world, 30, "1 fire");
        assert_int_equal(count_of(world, "c"), i == 2 ? 0 : 1);
    }
}

TEST(a_wider_ship_stops_sooner_at_the_border_and_is_easier_to_shoot)
{
    World *world = world_from(OWNED "player.radius=+27\n");
    play(world, 99, "1..99 thrust");
    assert_at(position_of(world, "player"), 320, 30, 1e-3);
    world = world_from(OWNED "player.radius=+27\n[weapon g]\n"
                             "[chaser c]\nx=345\ny=99\nheading=180\nweapon=g\naim=ahead\n" STILL);
    play(world, 50, "");
    assert_int_equal(lives_of(world), 2);
}

TEST(a_rule_of_an_upgrade_waits_for_its_level_and_grows_with_it)
{
    World *world = world_from(SHOP "[upgrade u]\nlevels=3\npay.amount=+10\n"
                                   "[rule pay]\non=gun\nupgrade=u\nlevel=2\ndo=score\namount=0\n");
    static const int TOTALS[] = {0, 20, 50};
    for (int i = 0; i < COUNT_OF(TOTALS); i++) {
        take_one(world);
        world_tick(world, (Actions){1u << ACTION_FIRE});
        assert_int_equal(points_of(world), TOTALS[i]);
    }
}

TEST(taking_an_upgrade_is_an_event_for_its_own_rules_only)
{
    World *world = world_from(SHOP OWNED "[upgrade v]\n[ally drone]\ncount=0\n"
                                         "[rule r]\non=upgrade\nupgrade=u\ndo=spawn\nwhat=drone\n");
    assert_int_equal(count_of(world, "drone"), 1);
    assert_int_equal(take_one(world), 1);
    assert_int_equal(count_of(world, "drone"), 1);
}

TEST(an_upgrade_is_offered_only_once_the_levels_that_it_requires_are_held)
{
    World *world = world_from(SHOP "[upgrade a]\nlevels=2\n[upgrade b]\nrequires=2 a\nlives=5\n");
    assert_int_equal(take_one(world), 1);
    assert_int_equal(take_one(world), 1);
    assert_int_equal(lives_of(world), 3);
    assert_int_equal(take_one(world), 1);
    assert_int_equal(lives_of(world), 8);
}

TEST(an_owned_upgrade_comes_by_itself_when_enough_of_a_set_are_held)
{
    World *world = world_from(SHOP OWNED "requires=a, b, c\nrequires-count=2\nlives=5\n"
                                         "[upgrade a]\n[upgrade b]\n[upgrade c]\n");
    assert_int_equal(take_one(world), 3);
    assert_int_equal(lives_of(world), 3);
    assert_int_equal(take_one(world), 2);
    assert_int_equal(lives_of(world), 8);
}

TEST(with_full_slots_only_levels_are_offered)
{
    World *world = world_from("[arena]\nslots=1\n" SHOP OWNED
                              "[upgrade a]\nlevels=2\n[upgrade b]\nlevels=2\n");
    assert_int_equal(take_one(world), 2);
    assert_int_equal(take_one(world), 1);
    assert_int_equal(take_one(world), 0);
}

TEST(offers_queue_up_while_the_fight_goes_on)
{
    World *world = world_from("[arena]\nwave-offers=no\n" SHOP "gates=2\n"
                              "[upgrade a]\n[upgrade b]\n[upgrade c]\n[chaser x]\n" STILL
                              "[wave first]\ntime=9999\n[wave second]\n");
    play(world, 50, "1..2 down");
    assert_true(world_player(world)->choice.count == 2 && world->state.wave_age == 50);
    play(world, 3 * CHOICE_TICKS, "");
    assert_int_equal(world_player(world)->upgrade_count, 2);
}

TEST(the_next_wave_waits_for_an_offer_at_the_end_of_a_wave)
{
    World *world = world_from("[arena]\nwave-offers=no\n[upgrade a]\n[upgrade b]\n"
                              "[rule r]\non=wave-end\ndo=offer\ngates=1\n[wave first]\n[wave z]\n");
    play(world, CHOICE_TICKS, "");
    assert_true(world_player(world)->choice.count == 1 && world->state.wave == 1);
    play(world, 1, "");
    assert_int_equal(world->state.wave, 2);
}

TEST(an_offer_from_the_middle_of_a_wave_does_not_hold_up_the_next)
{
    World *world = world_from("[arena]\nwave-offers=no\n[upgrade a]\n[rule r]\non=gun\ndo=offer\n"
                              "[wave first]\nrest=5\n[wave z]\n");
    play(world, 9, "1 fire");
    assert_int_equal(world_player(world)->choice.count, 1);
    assert_int_equal(world->state.wave, 2);
}

TEST(going_back_to_before_an_upgrade_takes_its_numbers_and_rules_away)
{
    World *world = world_from(GUNNER SHOP "[upgrade u]\ng.volley=+2\n"
                                          "[rule pay]\non=gun\nupgrade=u\ndo=score\n");
    void *saved = test_malloc(snapshot_size(world));
    snapshot_take(world, saved);
    take_one(world);
    world_tick(world, (Actions){1u << ACTION_FIRE});
    assert_true(count_of(world, "g") == 3 && points_of(world) == 1);
    snapshot_restore(world, saved);
    test_free(saved);
    world_tick(world, (Actions){1u << ACTION_FIRE});
    assert_true(count_of(world, "g") == 1 && points_of(world) == 0);
}

TEST(offers_that_wait_keep_their_own_number_of_gates)
{
    World *world =
        world_from("[upgrade a]\nlevels=9\n[upgrade b]\nlevels=9\n[upgrade c]\nlevels=9\n"
                   "[rule two]\non=brake\ndo=offer\ngates=2\n"
                   "[rule three]\non=brake\ndo=offer\ngates=3\n"
                   "[rule one]\non=brake\ndo=offer\ngates=1\n");
    assert_int_equal(take_one(world), 2);
    play(world, 2, "");
    assert_int_equal(world_player(world)->choice.count, 3);
    play(world, CHOICE_TICKS + 2, "");
    assert_int_equal(world_player(world)->choice.count, 1);
}

RUN_TESTS(CASE(offers_that_wait_keep_their_own_number_of_gates),
          CASE(each_level_applies_the_numbers_again_until_the_last),
          CASE(a_change_sets_adds_or_scales_within_the_limits_of_its_key),
          CASE(a_percentage_is_added_to_a_key_that_is_a_share),
          CASE(changes_reach_shots_in_flight_but_not_an_enemy_with_the_same_weapon),
          CASE(a_wider_shot_that_breaches_hits_what_the_plain_one_does_not),
          CASE(a_wider_ship_stops_sooner_at_the_border_and_is_easier_to_shoot),
          CASE(a_rule_of_an_upgrade_waits_for_its_level_and_grows_with_it),
          CASE(taking_an_upgrade_is_an_event_for_its_own_rules_only),
          CASE(an_upgrade_is_offered_only_once_the_levels_that_it_requires_are_held),
          CASE(an_owned_upgrade_comes_by_itself_when_enough_of_a_set_are_held),
          CASE(with_full_slots_only_levels_are_offered),
          CASE(offers_queue_up_while_the_fight_goes_on),
          CASE(the_next_wave_waits_for_an_offer_at_the_end_of_a_wave),
          CASE(an_offer_from_the_middle_of_a_wave_does_not_hold_up_the_next),
          CASE(going_back_to_before_an_upgrade_takes_its_numbers_and_rules_away))
