/* Counters, and the presses and clicks that usually spend them. The ship starts at (320, 240). */
#include "sim/simulation.h"
#include "sim/snapshot.h"
#include "support/worlds.h"

#include <stdlib.h>

#define BUILDS "[rule build]\non=press\nspend=3 coins\ndo=spawn\nwhat=turret\n"
#define TURRET "[ally turret]\ncount=0\nspeed=0\n"
#define FOUR_PRESSES "1 fire\n3 fire\n5 fire\n7 fire"

static int coins_of(const World *world)
{
    return world->state.players[0].counters[0];
}

TEST(a_rule_fires_only_while_it_can_be_paid_for)
{
    World *world = world_from("[counter coins]\nstart=7\n" TURRET BUILDS);
    play(world, 8, FOUR_PRESSES);
    assert_int_equal(count_of(world, "turret"), 2);
    assert_int_equal(coins_of(world), 1);
}

TEST(a_held_key_is_one_press_and_a_delayed_rule_is_paid_for_once_at_the_start)
{
    World *world = world_from("[counter coins]\nstart=9\n" TURRET BUILDS "delay=5\n");
    play(world, 1, "1..20 fire");
    assert_true(coins_of(world) == 6 && count_of(world, "turret") == 0);
    play(world, 19, "1..20 fire");
    assert_true(coins_of(world) == 6 && count_of(world, "turret") == 1);
}

TEST(nothing_is_spent_on_a_spawn_that_has_no_room_or_a_shot_that_has_no_target)
{
    World *world = world_from(
        "[counter coins]\nstart=12\n" TURRET "pool=1\n" BUILDS
        "[weapon w]\n[rule shoot]\non=timer\nspend=coins\ndo=fire\nwhat=w\naim=nearest\n");
    play(world, 8, FOUR_PRESSES);
    assert_int_equal(coins_of(world), 9);
}

TEST(an_ally_that_rules_spawn_has_all_the_room_that_the_limit_leaves)
{
    World *world = world_from("[ally guard]\ncount=20\n" TURRET
                              "[rule r]\non=timer\ndo=spawn\nwhat=5 turret\n");
    play(world, 110, "");
    assert_int_equal(count_of(world, "turret"), MAX_ALLIES - 20);
}

TEST(a_counter_is_set_added_to_tested_and_kept_within_its_limits)
{
    static const struct {
        const char *keys;
        int after_ten_ticks;
    } CASES[] = {{"add=2 coins", 20},
                 {"add=-2 coins", 0},
                 {"add=coins\nif-at-most=7 coins", 8},
                 {"add=-1 coins\nif-at-least=4 coins", 3},
                 {"set=11 coins\nadd=1 coins", 12},
                 {"spend=2 coins", 1},
                 {"of=c\nevery=10\nspend=2 coins", 1}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world = world_from(
            "[counter coins]\nstart=5\nmost=20\n[chaser c]\ncount=4\n[rule r]\non=timer\n%s",
            CASES[i].keys);
        play(world, 10, "");
        assert_int_equal(coins_of(world), CASES[i].after_ten_ticks);
    }
}

TEST(a_counter_is_in_the_hash_and_is_rewound)
{
    World *world = world_from("[counter coins]\n[rule r]\non=timer\nadd=coins\n");
    play(world, 3, "");
    void *saved = must_exist(malloc(snapshot_size(world)), NULL);
    const uint64_t hash = world_hash(world);
    snapshot_take(world, saved);
    world->state.players[0].counters[0]++;
    assert_true(world_hash(world) != hash);
    snapshot_restore(world, saved);
    assert_true(coins_of(world) == 3 && world_hash(world) == hash);
    free(saved);
}

TEST(a_click_happens_at_the_pointer_and_a_radius_scatters_nothing)
{
    World *world = world_from(
        TURRET
        "[rule r]\non=click\ndo=spawn, damage\nradius=200\nwhat=turret\n"
        "[pickup p]\ncount=0\n[rule s]\non=press\ndo=spawn\nwhat=p\nat=pointer\nscatter=10\n");
    for (int i = 0; i < 3; i++)
        world_tick(world, (Actions){1u << ACTION_POINTER | 1u << ACTION_CLICK | 1u << ACTION_FIRE,
                                    {50, 60}});
    assert_int_equal(count_of(world, "turret"), 1);
    assert_at(position_of(world, "turret"), 50, 60, 0);
    float scattered = sa_distance(position_of(world, "p"), sa_vec(50, 60));
    assert_true(scattered > 0 && scattered <= 10);
}

RUN_TESTS(CASE(a_rule_fires_only_while_it_can_be_paid_for),
          CASE(a_held_key_is_one_press_and_a_delayed_rule_is_paid_for_once_at_the_start),
          CASE(nothing_is_spent_on_a_spawn_that_has_no_room_or_a_shot_that_has_no_target),
          CASE(an_ally_that_rules_spawn_has_all_the_room_that_the_limit_leaves),
          CASE(a_counter_is_set_added_to_tested_and_kept_within_its_limits),
          CASE(a_counter_is_in_the_hash_and_is_rewound),
          CASE(a_click_happens_at_the_pointer_and_a_radius_scatters_nothing))
