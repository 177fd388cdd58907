#include "support/worlds.h"

#define SITTER                                                                                     \
    "[player]\nx=20\ny=240\nheading=90\nweapon=w\n[weapon w]\nspeed=1000\nreload=1\n[chaser "      \
    "c]\ncount=0\nx=300\ny=240\nspeed=0\n"

TEST(waves_come_in_order_and_the_last_one_wins)
{
    World *world =
        world_from("[arena]\ngoal=clear\n" SITTER "[wave a]\nspawn=2 c\n[wave b]\nspawn=1 c, 2 c");
    play(world, 50, "");
    assert_true(world->state.wave == 1 && world_count(world, ROLE_CHASER) == 2);
    play(world, 50, "51..52 fire");
    assert_true(world->state.wave == 2 && world_count(world, ROLE_CHASER) == 3);
    play(world, 50, "101..150 fire");
    assert_true(world->state.outcome == OUTCOME_WON && world_player(world)->kills == 5);
}

TEST(a_wave_spreads_its_bodies_and_waits_while_the_ai_is_off)
{
    World *world = world_from(SITTER "[wave a]\nspawn=10 c\nrest=20\nover=100");
    play(world, 20, "");
    assert_int_equal(world_count(world, ROLE_CHASER), 0);
    play(world, 500, "71 ai-off");
    assert_int_equal(world_count(world, ROLE_CHASER), 5);
}

TEST(timed_waves_repeat_and_grow)
{
    World *world = world_from("[arena]\nrepeat=b\ngrowth=0.5\n" SITTER
                              "[wave a]\nspawn=1 c\ntime=10\n[wave b]\nspawn=4 c\ntime=10");
    play(world, 39, "");
    assert_int_equal(world->state.wave, 4);
    assert_int_equal(world_count(world, ROLE_CHASER), 1 + 4 + 6 + 8);
}

TEST(a_spawn_into_a_full_pool_waits)
{
    World *world = world_from("[arena]\ngoal=clear\n" SITTER "pool=2\n[wave a]\nspawn=7 c");
    play(world, 50, "1..50 fire");
    assert_true(world_player(world)->kills == 7 && world->state.peak_chasers == 2);
}

TEST(nothing_appears_within_its_safe_distance)
{
    static const char *const WAYS[] = {"anywhere", "border", "gate"};
    for (int way = 0; way < COUNT_OF(WAYS); way++) {
        const Pool *pool = pool_named(
            world_from("[chaser c]\ncount=2000\nsafe-distance=300\nenter=%s", WAYS[way]), "c");
        assert_int_equal(pool->count, 2000);
        for (int i = 0; i < pool->count; i++)
            assert_true(hypotf(pool->x[i] - 320, pool->y[i] - 240) >= 299.999f);
    }
}

TEST(a_piercing_shot_kills_the_nearest_first)
{
    World *world =
        world_from("[player]\nx=20\nheading=90\nweapon=w\n[weapon w]\nspeed=1000\npierce=9\n"
                   "[chaser near]\ncount=10\nx=100..200\ny=240\nspeed=0\n[chaser "
                   "far]\ncount=10\nx=300..400\ny=240\nspeed=0");
    play(world, 2, "1 fire");
    assert_true(pool_named(world, "near")->count == 0 && pool_named(world, "far")->count == 10);
}

/* A cone of density with slope v / k holds N = pi R^3 v / 3k bodies, whose mean distance is R / 2.
 */
TEST(pressure_spreads_a_crowd_into_its_cone)
{
    World *world = world_from("[arena]\nwidth=1600\nheight=1600\n[chaser "
                              "c]\ncount=20000\nx=790..810\ny=790..810\nturn=180\npressure=1");
    const Pool *pool = pool_named(world, "c");
    play(world, 900, "");
    double mean = 0;
    for (int i = 0; i < pool->count; i++)
        mean += hypotf(pool->x[i] - 800, pool->y[i] - 800) / (float)pool->count;
    assert_near(mean, cbrt(3 * 4000 * 20000 / (PI * 2)) / 2, 20);
}

TEST(an_idle_player_is_dead_in_swarm_within_30_seconds)
{
    for (uint64_t seed = 1; seed <= 10; seed++) {
        World *world = world_named("swarm", seed, "");
        play(world, 30 * TICKS_PER_SECOND, "");
        assert_int_equal(world->state.outcome, OUTCOME_LOST);
    }
}

TEST(the_pilot_lives_to_see_a_hundred_thousand)
{
    World *world = world_named("swarm", 1, "");
    for (int second = 0; second < 300 && world->state.peak_chasers <= 100000; second += 10)
        play_by_pilot(world, 10 * TICKS_PER_SECOND);
    assert_true(world->state.peak_chasers > 100000);
}

TEST(what_is_left_by_a_body_beyond_the_walls_is_born_within_them)
{
    World *world = world_from("[player]\ny=5\nweapon=w\n[weapon w]\n"
                              "[chaser stray]\nx=320\ny=-40\nspeed=0\nedges=open\nsplit=1 heir\n"
                              "[chaser heir]\ncount=0");
    while (world_player(world)->kills == 0 && world->state.tick < 20)
        play(world, 1, "1 fire");
    assert_int_equal(pool_named(world, "heir")->count, 1);
    assert_at(pool_position(pool_named(world, "heir"), 0), 320, 0, 0);
}

/* Every bat appears in the line of fire, and the gun kills one in every ten ticks. */
TEST(a_wave_that_keeps_all_it_spawns_lasts_until_those_are_killed)
{
    static const char *const MORE[][2] = {
        {"", ""}, {"", "over=30"}, {"", "over=30\npace=in-turn"}, {"boss=yes", ""}};
    for (int i = 0; i < COUNT_OF(MORE); i++) {
        World *world = world_from(
            "[arena]\ngoal=clear\nfresh-waves=yes\n[player]\nweapon=w\n[weapon w]\n[chaser bat]\n"
            "count=0\nx=320\ny=100\nspeed=0\n%s\n[wave one]\nspawn=7 bat\nkeep=1 bat\n%s",
            MORE[i][0], MORE[i][1]);
        play(world, 60, "");
        assert_int_equal(world->state.outcome, OUTCOME_PLAYING);
        play(world, 200, "1..999 fire");
        assert_int_equal(world->state.outcome, OUTCOME_WON);
        assert_int_equal(world_player(world)->kills, 7);
    }
}

TEST(a_wave_that_also_spawns_another_kind_ends_with_that_kind)
{
    World *world = world_from(
        "[arena]\ngoal=clear\nfresh-waves=yes\n[player]\nweapon=w\n[weapon w]\n[chaser bat]\n"
        "count=0\nx=9\nspeed=0\n[chaser owl]\ncount=0\nx=320\ny=100\nspeed=0\n"
        "[wave one]\nspawn=7 bat, 1 owl\nkeep=1 bat");
    play(world, 60, "1..999 fire");
    assert_true(world->state.outcome == OUTCOME_WON && world_player(world)->kills == 1);
}

RUN_TESTS(CASE(a_wave_that_keeps_all_it_spawns_lasts_until_those_are_killed),
          CASE(a_wave_that_also_spawns_another_kind_ends_with_that_kind),
          CASE(waves_come_in_order_and_the_last_one_wins),
          CASE(a_wave_spreads_its_bodies_and_waits_while_the_ai_is_off),
          CASE(timed_waves_repeat_and_grow), CASE(a_spawn_into_a_full_pool_waits),
          CASE(nothing_appears_within_its_safe_distance),
          CASE(a_piercing_shot_kills_the_nearest_first),
          CASE(pressure_spreads_a_crowd_into_its_cone),
          CASE(an_idle_player_is_dead_in_swarm_within_30_seconds),
          CASE(the_pilot_lives_to_see_a_hundred_thousand),
          CASE(what_is_left_by_a_body_beyond_the_walls_is_born_within_them))
