/* Points and the multiplier. */
#include "support/worlds.h"

/* The ship flies to the right from (100, 240), by 4 in a tick. */
#define ARENA "[arena]\nwidth=2000\novershoot=60\n"
#define SHIP "[player]\nx=100\nheading=90\nturn=0.01\n"
#define GO "1..999 thrust\n"

/* Hunters that stand beside its path and face it. Each spins out as the ship goes by, in the tick
 * that it is named for. */
#define BESIDE "y=280\nheading=270\nspeed=0\nturn=0\nspin-out=999\n"
#define AT_10 "[chaser at-10]\nx=138\n" BESIDE
#define AT_40 "[chaser at-40]\nx=258\n" BESIDE
#define AT_70 "[chaser at-70]\nx=378\n" BESIDE

TEST(each_break_raises_the_multiplier_up_to_its_top_and_pays_at_the_new_rate)
{
    World *world =
        world_from(ARENA "top-multiplier=3\novershoot-score=100\n" SHIP AT_10 AT_40 AT_70);
    play(world, 70, GO);
    assert_int_equal(multiplier_of(world), 3);
    assert_int_equal(points_of(world), 200 + 300 + 300);
}

TEST(the_multiplier_drops_by_one_after_each_multiplier_time)
{
    World *world = world_from(ARENA "multiplier-time=100\n" SHIP AT_10 AT_40);
    play(world, 40, GO);
    for (int multiplier = 3; multiplier > 1; multiplier--) {
        play(world, 99, "");
        assert_int_equal(multiplier_of(world), multiplier);
        play(world, 1, "");
        assert_int_equal(multiplier_of(world), multiplier - 1);
    }
    play(world, 200, "");
    assert_int_equal(multiplier_of(world), 1);
}

TEST(hunters_that_spin_out_together_raise_it_once)
{
    World *world = world_from(ARENA SHIP AT_10 "count=5");
    play(world, 10, GO);
    assert_int_equal(multiplier_of(world), 2);
}

TEST(a_ship_that_is_safe_after_a_hit_does_not_raise_it)
{
    World *world = world_from(ARENA SHIP AT_10 "[chaser mine]\nx=104\ny=240\nspeed=0\ntouch=hurt");
    play(world, 10, GO);
    assert_true(lives_of(world) == 2 && is_spun_out(world, "at-10"));
    assert_int_equal(multiplier_of(world), 1);
}

/* By tick 10, the ship has been turning for 7 ticks or for 8. */
TEST(a_break_raises_it_only_after_break_ticks_of_turning)
{
    static const struct {
        const char *script;
        int multiplier;
    } CASES[] = {{GO "4..10 right", 1}, {GO "3..10 right", 2}, {GO "3..10 left", 2}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world = world_from(ARENA "break-ticks=8\n" SHIP AT_10);
        play(world, 10, CASES[i].script);
        assert_int_equal(multiplier_of(world), CASES[i].multiplier);
    }
}

TEST(it_multiplies_a_kill_but_not_a_pickup)
{
    World *world = world_from(ARENA SHIP "weapon=g\n[weapon g]\n" AT_10
                                         "[chaser prey]\nx=300\ny=240\nspeed=0\nscore=100\n"
                                         "[pickup p]\nx=200\ny=240\nscore=7");
    play(world, 60, GO "11 fire");
    assert_int_equal(points_of(world), 2 * 100 + 7);
}

/* The ship stands still, so the dart's miss leaves the multiplier at 1. */
TEST(a_wreck_is_worth_the_wall_bonus)
{
    World *world = world_from(ARENA "wall-bonus=4\n" SHIP "[wall w]\nx=300\ny=280\n"
                                    "[chaser dart]\nx=5\ny=280\nheading=90\nspeed=10\nturn=0\n"
                                    "spin-out=50\nscore=10");
    play(world, 40, "");
    assert_int_equal(points_of(world), 4 * 10);
}

/* The wave is cleared in tick 50, with 550 ticks left, which is 9 whole seconds. */
TEST(haste_pays_for_each_whole_second_left_times_the_multiplier)
{
    World *world = world_from(ARENA "haste-bonus=10\n" SHIP AT_10
                                    "stay=50\n[wave a]\ntime=10s\n[wave b]\nrest=999");
    play(world, 50, GO);
    assert_int_equal(points_of(world), 9 * 10 * 2);
}

/* Both crash into the top in about tick 49. */
TEST(in_overtime_only_a_boss_scores)
{
    const char *crasher = "x=50\ny=100\nheading=0\nturn=0\ncrash=yes\n";
    World *world = world_from("[wave w]\novertime=10\n[chaser small]\nscore=7\n%s"
                              "[chaser big]\nscore=100\nboss=yes\n%s",
                              crasher, crasher);
    play(world, 55, "");
    assert_true(count_of(world, "small") == 0 && count_of(world, "big") == 0);
    assert_int_equal(points_of(world), 100);
}

/* Without thrust the ship keeps a fifth, or three tenths, of its speed. A dodge takes a quarter. */
TEST(a_ship_that_only_crawls_does_not_raise_it)
{
    for (int percent = 20; percent <= 30; percent += 10) {
        World *world = world_from(ARENA SHIP "idle=%d%%\n" AT_10, percent);
        play(world, 60, "");
        assert_true(is_spun_out(world, "at-10"));
        assert_int_equal(multiplier_of(world), percent == 20 ? 1 : 2);
    }
}

/* The ship jumps from in front of the hunter to behind it in ticks 2, 30 and 100. */
TEST(one_hunter_raises_it_at_most_once_in_a_second_and_a_half)
{
    World *world =
        world_from(ARENA "[player]\ncontrol=pointer\nx=320\ny=230\n"
                         "[chaser c]\nx=350\ny=200\nheading=180\nspeed=0.1\nturn=0\ntouch=hurt");
    play(world, 30, "2 pointer 320 180\n29 pointer 320 230\n30 pointer 320 180");
    assert_int_equal(multiplier_of(world), 2);
    play(world, 70, "99 pointer 320 230\n100 pointer 320 180");
    assert_int_equal(multiplier_of(world), 3);
}

TEST(the_loss_of_an_ally_scores_nothing)
{
    World *world = world_from("[weapon g]\n[chaser c]\nx=50\ny=50\nspeed=0\nweapon=g\n"
                              "[ally friend]\nx=100\ny=50\nspeed=0");
    play(world, 30, "");
    assert_true(count_of(world, "friend") == 0 && points_of(world) == 0);
}

TEST(a_score_goal_is_met_at_exactly_its_target)
{
    for (int score = 9; score <= 10; score++) {
        World *world =
            world_from("[arena]\ngoal=score\ntarget=10\n[pickup p]\nx=320\ny=240\nscore=%d", score);
        play(world, 1, "");
        assert_int_equal(world->state.outcome, score == 10 ? OUTCOME_WON : OUTCOME_PLAYING);
    }
}

/* The hunter spins out as it passes the ship in tick 10. Until then it pays, because the ship is
 * 40 to its side and under 100 ahead, well within its circle of radius 573. */
TEST(parking_does_not_pay_beside_a_spun_hunter)
{
    World *world = world_from(ARENA SHIP "[chaser c]\nx=5\ny=280\nheading=90\nspeed=10\nturn=1\n"
                                         "behavior=drift\nspin-out=50\npark-score=1");
    play(world, 30, "");
    assert_int_equal(points_of(world), 9);
}

RUN_TESTS(CASE(each_break_raises_the_multiplier_up_to_its_top_and_pays_at_the_new_rate),
          CASE(the_multiplier_drops_by_one_after_each_multiplier_time),
          CASE(hunters_that_spin_out_together_raise_it_once),
          CASE(a_ship_that_is_safe_after_a_hit_does_not_raise_it),
          CASE(a_break_raises_it_only_after_break_ticks_of_turning),
          CASE(it_multiplies_a_kill_but_not_a_pickup), CASE(a_wreck_is_worth_the_wall_bonus),
          CASE(haste_pays_for_each_whole_second_left_times_the_multiplier),
          CASE(in_overtime_only_a_boss_scores), CASE(a_ship_that_only_crawls_does_not_raise_it),
          CASE(one_hunter_raises_it_at_most_once_in_a_second_and_a_half),
          CASE(the_loss_of_an_ally_scores_nothing), CASE(a_score_goal_is_met_at_exactly_its_target),
          CASE(parking_does_not_pay_beside_a_spun_hunter))
