/* What docs/tide.md says of the mode, and the keys that it needs. scripts/balance measures the
 * rest. */

#include "sim/spawns.h"
#include "support/worlds.h"

/* The same tide, a twentieth as thick. */
#define THIN                                                                                       \
    "arena.enemy-count=0.05 drift.pressure=4 swell.pressure=4 cutter.pierce=0 player.guard=200 "   \
    "sea.pool=1"

static int count_beyond(const Pool *pool, sa_vec2 centre, float distance)
{
    int count = 0;
    for (int i = 0; i < pool->count; i++)
        count += sa_distance(pool_position(pool, i), centre) > distance;
    return count;
}

TEST(a_lost_life_clears_just_its_blast_and_spares_a_boss)
{
    World *world =
        world_from("[player]\nblast=100\n[chaser c]\ncount=4000\nspeed=0\nsafe-distance=20\n"
                   "[chaser big]\nboss=yes\nx=350\ny=240\nspeed=0\n"
                   "[chaser biter]\nx=320\ny=200\nheading=180\ntouch=hurt\n");
    const Pool *crowd = pool_named(world, "c");
    int beyond = count_beyond(crowd, sa_vec(320, 240), 100);
    play(world, 5, "");
    assert_true(crowd->count == 4000 && beyond < 3800);
    play(world, 30, "");
    assert_int_equal(world_player(world)->lives, 2);
    assert_int_equal(crowd->count, beyond);
    assert_int_equal(count_beyond(crowd, sa_vec(320, 240), 100), beyond);
    assert_true(pool_named(world, "big")->count == 1 && world_player(world)->score == 0 &&
                world_player(world)->kills == 0);
}

TEST(a_gate_warns_once_and_then_pours)
{
    World *world =
        world_from("[arena]\nenemy-count=2\n[chaser c]\ncount=0\nspeed=0\nenter=gate\ngate=40\n"
                   "pour=5\nwarning=30\n[wave w]\nspawn=500 c\n");
    const Pool *pool = pool_named(world, "c");
    play(world, 30, "");
    assert_true(pool->count == 0 && world->state.spawn_warning_count == 1);
    play(world, 20, "");
    assert_int_equal(pool->count, 1 + 20 * 10);
    play(world, 100, "");
    assert_true(pool->count == 1000 && world->state.spawn_warning_count == 0);
    assert_int_equal(count_beyond(pool, pool_position(pool, 0), 40), 0);
}

TEST(a_gift_comes_with_its_wave_and_does_not_hold_it_up)
{
    World *world =
        world_from("[arena]\nenemy-count=4\ngoal=clear\n[pickup p]\ncount=0\nx=50\ny=50\n"
                   "[wave a]\nrest=20\n[wave b]\ngift=2 p\nrest=20\n");
    play(world, 15, "");
    assert_int_equal(pool_named(world, "p")->count, 0);
    play(world, 60, "");
    assert_int_equal(pool_named(world, "p")->count, 2);
    assert_int_equal(world->state.outcome, OUTCOME_WON);
}

TEST(a_hunter_steers_only_until_it_commits)
{
    World *world =
        world_from("[arena]\novershoot=10\n[chaser c]\nx=20\ny=240\nheading=0\nspeed=1\nturn=1\n"
                   "spin-out=9\ncommit=290\n");
    const Pool *pool = pool_named(world, "c");
    play(world, 60, "");
    /* On its circle of radius 57.3 it has come 10 nearer when 1 - cos(heading) is 0.17, or a little
     * more. */
    assert_in_range((int)pool->heading[0], 34, 42);
}

static int lives_on_a_circle(const char *lead)
{
    World *world = world_from(
        "[arena]\nwidth=2000\nheight=2000\novershoot=50\n[player]\nspeed=4\nturn=2\nradius=6\n"
        "[chaser "
        "c]\ncount=0\npool=1\nbehavior=intercept\nspeed=8\nturn=2\nradius=6\nspin-out=99\ncommit="
        "250\ntouch=hurt\nlead-curve=%s\n",
        lead);
    play(world, 300, "1..999 thrust right");
    spawn_at(world, pool_named(world, "c"), sa_vec(1100, 100), 180);
    play(world, 140, "1..999 thrust right");
    return world_player(world)->lives;
}

TEST(a_steady_curve_escapes_only_a_hunter_that_does_not_lead_it)
{
    assert_int_equal(lives_on_a_circle("no"), 3);
    assert_int_equal(lives_on_a_circle("yes"), 2);
}

/* The ship's circle has radius 57.3 about (377, 242), so it holds all of this square. */
static World *after_looping(int count)
{
    World *world = world_from("[player]\nspeed=4\nturn=4\nradius=5\nwake=100\nguard=20000\n"
                              "[chaser c]\ncount=%d\nx=350..400\ny=215..265\nspeed=0\n",
                              count);
    play(world, 89, "1..999 thrust right");
    assert_int_equal(world_player(world)->best_loop, count);
    return world;
}

TEST(a_great_haul_is_told_and_earns_a_guard)
{
    assert_false(world_player(after_looping(19999))->guarded);
    World *world = after_looping(20000);
    assert_true(world_player(world)->guarded);
    assert_true(count_events(world, EVENT_LOOPED) == 1 &&
                count_events(world, EVENT_LOOP_PAID) == 1);
}

static bool survives_a_bore(const char *script)
{
    World *world = world_named("tide", 1, THIN " pool.rest=999 pillar.count=0");
    play(world, 20, "1..20 thrust");
    pool_place(world_ship(world), 0, sa_vec(1600, 1100));
    for (int i = 0; i < 30; i++)
        spawn_at(world, pool_named(world, "bore"), sa_vec(1585 + (float)i, 600 - 8 * (float)i),
                 180);
    play(world, 70, script);
    return world_player(world)->lives == world_ship(world)->kind->lives;
}

TEST(a_hard_turn_beats_a_bore_and_the_gun_does_not)
{
    assert_false(survives_a_bore("1..999 thrust fire"));
    assert_true(survives_a_bore("1..999 thrust\n21..50 right"));
    assert_true(survives_a_bore("1..999 thrust\n21..50 left"));
}

TEST(held_keys_are_dead_within_ninety_seconds)
{
    static const char *const SCRIPTS[] = {"1..9999 right fire", "1..9999 thrust fire",
                                          "1..9999 thrust right fire"};
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
        World *world = world_named("tide", (uint64_t)i, THIN);
        play(world, 90 * TICKS_PER_SECOND, SCRIPTS[i]);
        assert_int_equal(world->state.outcome, OUTCOME_LOST);
    }
}

TEST(the_pilot_lives_by_its_loops)
{
    World *world = world_named("tide", 1, "sea.pool=1");
    play_by_pilot(world, 30 * TICKS_PER_SECOND);
    assert_true(world_player(world)->lives >= 3 && world_player(world)->best_loop >= 1500);
    assert_true(2 * world_player(world)->loop_kills > world_player(world)->kills);
}

RUN_TESTS(CASE(a_lost_life_clears_just_its_blast_and_spares_a_boss),
          CASE(a_gate_warns_once_and_then_pours),
          CASE(a_gift_comes_with_its_wave_and_does_not_hold_it_up),
          CASE(a_hunter_steers_only_until_it_commits),
          CASE(a_steady_curve_escapes_only_a_hunter_that_does_not_lead_it),
          CASE(a_great_haul_is_told_and_earns_a_guard),
          CASE(a_hard_turn_beats_a_bore_and_the_gun_does_not),
          CASE(held_keys_are_dead_within_ninety_seconds), CASE(the_pilot_lives_by_its_loops))
