/* What the rules do at the edge of a pool, a batch or a range. */
#include "sim/targets.h"
#include "support/worlds.h"

TEST(a_flock_that_passes_at_once_is_one_award_whatever_the_top_multiplier)
{
    for (int top = 1; top <= 2; top++) {
        World *world =
            world_from("[arena]\novershoot=60\novershoot-score=100\ntop-multiplier=%d\n"
                       "[chaser c]\ncount=10\nx=350\ny=100\nheading=180\nturn=0\ntouch=hurt",
                       top);
        play(world, 40, "1..40 thrust");
        assert_int_equal(world_player(world)->score, 100 * top);
    }
}

TEST(a_volley_from_a_nearly_full_pool_is_its_middle_and_is_heard)
{
    World *world =
        world_from("[player]\nweapon=w\n[weapon w]\nvolley=9\nspread=90\npool=12\nreload=1");
    play(world, 2, "1..2 fire");
    const Pool *shots = pool_named(world, "w");
    assert_int_equal(shots->count, 12);
    for (int i = 0; i < 3; i++)
        assert_angle(shots->heading[9 + i], 10 * (i - 1), 1e-4);
    assert_true(world->events.count == 1 && world->events.list[0].type == EVENT_FIRED);
}

TEST(all_the_links_of_a_long_tail_trail_alike)
{
    World *world =
        world_from("[arena]\nwidth=9000\n[chaser "
                   "head]\nx=10\ny=50\nheading=90\nbehavior=drift\ntail=300 link\n"
                   "[chaser link]\ncount=0\nbehavior=follow\nrange=10\nturn=180\nspeed=4");
    play(world, 2500, "");
    const Pool *links = pool_named(world, "link");
    for (int i = 1; i < 300; i++)
        assert_near(links->x[i - 1] - links->x[i], 10 + 2,
                    0.02); /* its range, and its leader's step */
}

TEST(the_oldest_missiles_find_targets_until_the_ticks_work_is_spent)
{
    World *world =
        world_from("[arena]\nwidth=9000\nheight=9000\n[player]\nweapon=w\n"
                   "[weapon w]\nvolley=360\nturn=1\nreload=1\npool=2000\nspeed=1\n[chaser "
                   "c]\ncount=500000\nx=8900\nspeed=0");
    play(world, 3, "1..2 fire");
    const Pool *shots = pool_named(world, "w");
    int turned = 0;
    for (int i = 0; i < shots->count; i++)
        turned += shots->heading[i] != shots->from_heading[i];
    assert_in_range(turned, TARGET_SEARCH_BUDGET / 500000 - 1, TARGET_SEARCH_BUDGET / 500000);
    assert_true(shots->count == 720 && shots->heading[0] == 2 && shots->heading[719] == 0);
}

TEST(nothing_is_born_once_the_ids_have_run_out)
{
    World *world = world_from("[wave w]\nspawn=5 c\n[chaser c]\ncount=0");
    world->state.next_id = UINT32_MAX - 2;
    play(world, 1, "");
    assert_int_equal(count_of(world, "c"), 2);
}

RUN_TESTS(CASE(a_flock_that_passes_at_once_is_one_award_whatever_the_top_multiplier),
          CASE(a_volley_from_a_nearly_full_pool_is_its_middle_and_is_heard),
          CASE(all_the_links_of_a_long_tail_trail_alike),
          CASE(the_oldest_missiles_find_targets_until_the_ticks_work_is_spent),
          CASE(nothing_is_born_once_the_ids_have_run_out))
