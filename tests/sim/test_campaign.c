#include "arena/reader.h"
#include "sim/simulation.h"
#include "support/worlds.h"

#define SITTER "[chaser c]\ncount=0\nspeed=0\nx=9\ny=9\n"

TEST(the_seed_chooses_one_wave_of_each_slot_evenly)
{
    const Arena *arena =
        world_from("[wave a]\nslot=7\n[wave other]\n[wave b]\nslot=7\n[wave c]\nslot=7")->arena;
    int times[4] = {0};
    for (uint64_t seed = 0; seed < 300; seed++) {
        World *world = must_exist(world_create(arena, seed), NULL);
        times[world->state.wave_index]++;
        play(world, 9, "");
        assert_true(world->state.wave == 2 && world->state.wave_index == 1 &&
                    world->state.waves_done);
        world_destroy(world);
    }
    for (int i = 0; i < 4; i++)
        assert_in_range(times[i], i == 1 ? 0 : 70,
                        i == 1 ? 0 : 130); /* 100, give or take 3.7 sigma */
}

TEST(hunters_are_kept_up_only_while_the_wave_is_coming)
{
    World *world =
        world_from("[arena]\ngoal=clear\n" SITTER "stay=10\n[wave w]\nkeep=2 c\nover=95");
    for (int tick = 1; tick <= 100; tick++) {
        play(world, 1, "");
        assert_int_equal(pool_named(world, "c")->count, 2);
    }
    play(world, 1, "");
    assert_int_equal(world->state.outcome, OUTCOME_WON);
}

TEST(a_fresh_wave_ends_with_its_boss_and_pays_for_haste)
{
    World *world = world_from(
        "[arena]\nfresh-waves=yes\nhaste-bonus=10\nclear-lives=5\n[player]\nmost-lives=4\n" SITTER
        "[chaser b]\ncount=0\nboss=yes\nstay=59\n[wave w]\nspawn=1 b\nkeep=3 "
        "c\novertime=10s\n[wave next]\nrest=999");
    play(world, 60, "");
    assert_true(world->state.wave == 2 && world_count(world, ROLE_CHASER) == 0);
    assert_true(world_player(world)->score == 90 && world_player(world)->lives == 4);
}

TEST(in_overtime_chasers_gain_speed_and_score_nothing)
{
    World *world = world_from("[arena]\nwidth=9000\n[chaser "
                              "c]\ncount=0\nx=8000\ny=9\nheading=90\nbehavior=drift\nspeed="
                              "1\ncrash=yes\n[wave w]\nspawn=1 c\novertime=1s");
    play(world, 11 * 60, "");
    assert_near(pool_named(world, "c")->speed[0], pow(1.02, 10), 1e-5);
    play(world, 600, "");
    assert_true(world_player(world)->kills == 1 && world_player(world)->score == 0);
}

TEST(an_acts_walls_come_and_go_with_it_and_keep_their_distances)
{
    World *world =
        world_from("[arena]\nwidth=2000\nheight=2000\n[act one]\n[wall always]\nx=9\ny=9\n[wall "
                   "posts]\nact=one\ncount=20\nspacing=90\nsafe-distance=400\n"
                   "[wave a]\nrest=5\n[wave b]\nact=one\nrest=5\n[wave c]\nrest=99");
    const Walls *walls = &world->state.walls;
    assert_int_equal(walls->count, 1);
    play(world, 8, "");
    assert_int_equal(walls->count, 21);
    for (int i = 1; i < 21; i++) {
        assert_true(sa_distance(walls->list[i].line.from, sa_vec(1000, 1000)) >= 410);
        for (int j = 0; j < i; j++)
            assert_true(sa_distance(walls->list[i].line.from, walls->list[j].line.from) >= 110);
    }
    play(world, 8, "");
    assert_int_equal(walls->count, 1);
}

RUN_TESTS(CASE(the_seed_chooses_one_wave_of_each_slot_evenly),
          CASE(hunters_are_kept_up_only_while_the_wave_is_coming),
          CASE(a_fresh_wave_ends_with_its_boss_and_pays_for_haste),
          CASE(in_overtime_chasers_gain_speed_and_score_nothing),
          CASE(an_acts_walls_come_and_go_with_it_and_keep_their_distances))
