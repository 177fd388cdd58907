#include "pilot/pilot.h"
#include "support/worlds.h"

TEST(the_pilot_clears_classic_on_a_hundred_seeds_within_two_minutes)
{
    for (uint64_t seed = 1; seed <= 100; seed++) {
        World *world = world_named("classic", seed, "");
        play_by_pilot(world, 120 * TICKS_PER_SECOND);
        assert_int_equal(world->state.outcome, OUTCOME_WON);
    }
}

TEST(the_pilot_needs_its_reaction_time)
{
    World *world = world_from("[player]\nweapon=w\n[weapon w]\n[chaser c]\nx=320\ny=100\nspeed=0");
    play_by_pilot(world, ACE_REACTION_TICKS + 1);
    assert_int_equal(world_player(world)->shots, 1);
    assert_int_equal(pool_named(world, "w")->age[0], 1);
}

RUN_TESTS(CASE(the_pilot_clears_classic_on_a_hundred_seeds_within_two_minutes),
          CASE(the_pilot_needs_its_reaction_time))
