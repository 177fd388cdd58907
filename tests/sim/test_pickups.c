/* Pickups: what they give, and how they come. */
#include "support/worlds.h"

/* The pickup lies under the ship, which takes it in tick 1. */
#define ARMED "[player]\nweapon=own\n[weapon own]\n[weapon lent]\n"
#define PICKUP "[pickup p]\nx=320\ny=240\n"

TEST(a_weapon_without_a_duration_lasts_until_a_life_is_lost)
{
    /* The chaser reaches the ship in tick 147. */
    World *world = world_from(ARMED PICKUP "weapon=lent\n"
                                           "[chaser c]\nx=21\ny=240\nheading=90\ntouch=hurt");
    play(world, 146, "");
    assert_string_equal(player_weapon(world, world_player(world))->name, "lent");
    play(world, 1, "");
    assert_int_equal(lives_of(world), 2);
    assert_string_equal(player_weapon(world, world_player(world))->name, "own");
}

TEST(extra_lives_stop_at_the_most)
{
    World *world = world_from("[player]\nmost-lives=5\n" PICKUP "lives=9");
    play(world, 1, "");
    assert_int_equal(lives_of(world), 5);
}

TEST(one_that_respawns_can_be_taken_again)
{
    World *world = world_from(PICKUP "score=7\nrespawn=yes");
    play(world, 3, "");
    assert_int_equal(points_of(world), 3 * 7);
}

/* All 2000 crash in tick 1. A fifth leave something: 300 of one kind and 100 of the other. The
 * margins are four standard deviations. */
TEST(drops_follow_their_chance_and_their_odds)
{
    World *world = world_from("[chaser c]\ncount=2000\ny=4\nheading=0\nturn=0\ncrash=yes\n"
                              "drop=3 common, 1 rare\ndrop-chance=0.2\n"
                              "[pickup common]\ncount=0\n[pickup rare]\ncount=0");
    play(world, 1, "");
    assert_near(count_of(world, "common"), 300, 64);
    assert_near(count_of(world, "rare"), 100, 39);
}

TEST(a_weapon_is_given_back_when_its_duration_has_passed)
{
    World *world = world_from(ARMED PICKUP "weapon=lent\nduration=50");
    play(world, 50, "");
    assert_string_equal(player_weapon(world, world_player(world))->name, "lent");
    play(world, 1, "");
    assert_string_equal(player_weapon(world, world_player(world))->name, "own");
}

RUN_TESTS(CASE(a_weapon_without_a_duration_lasts_until_a_life_is_lost),
          CASE(extra_lives_stop_at_the_most), CASE(one_that_respawns_can_be_taken_again),
          CASE(drops_follow_their_chance_and_their_odds),
          CASE(a_weapon_is_given_back_when_its_duration_has_passed))
