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

TEST(overtime_begins_when_its_time_has_passed_and_tightens_every_turn)
{
    World *world = world_from("[chaser c]\nspeed=0\nturn=1\n[wave w]\novertime=1s");
    play(world, 60, "");
    assert_false(world_is_in_overtime(world));
    play(world, 1, "");
    assert_true(world_is_in_overtime(world));
    play(world, 10 * 60, "");
    assert_near(pool_named(world, "c")->turn[0], pow(1.04, 10), 1e-5);
}

TEST(a_wave_gives_its_lives_as_it_begins)
{
    World *world = world_from("[wave a]\nrest=5\n[wave b]\nlives=2\nrest=99");
    play(world, 5, "");
    assert_int_equal(lives_of(world), 3);
    play(world, 1, "");
    assert_int_equal(lives_of(world), 3 + 2);
}

TEST(a_wave_that_runs_out_of_time_earns_no_lives)
{
    World *world = world_from("[arena]\nclear-lives=1\n" SITTER
                              "[wave a]\nspawn=1 c\ntime=10\n[wave b]\nrest=99");
    play(world, 10, "");
    assert_true(world->state.wave == 2 && lives_of(world) == 3);
}

TEST(enemy_count_multiplies_all_but_bosses)
{
    World *world =
        world_from("[arena]\nenemy-count=3\n" SITTER
                   "[chaser big]\ncount=0\npool=9\nboss=yes\n[wave w]\nspawn=2 c, 1 big");
    play(world, 1, "");
    assert_true(count_of(world, "c") == 6 && count_of(world, "big") == 1);
}

/* The chaser wants to turn right, toward the ship below it. */
TEST(enemy_speed_multiplies_both_speed_and_turn)
{
    World *world = world_from("[arena]\nenemy-speed=2\n[chaser c]\nx=320\ny=100\nheading=90");
    play(world, 1, "");
    assert_angle(heading_of(world, "c"), 90 + 2 * 3, 1e-3);
    assert_near(sa_distance(position_of(world, "c"), sa_vec(320, 100)), 2 * 2, 1e-3);
}

/* The prey arrives in tick 1, and goes in tick 21. */
TEST(a_fresh_wave_is_cleared_when_only_what_it_keeps_is_left)
{
    World *world =
        world_from("[arena]\nfresh-waves=yes\n" SITTER "[chaser prey]\ncount=0\nstay=20\n"
                   "[wave a]\nspawn=1 prey\nkeep=2 c\n[wave b]\nrest=99");
    play(world, 20, "");
    assert_int_equal(world->state.wave, 1);
    play(world, 1, "");
    assert_int_equal(world->state.wave, 2);
}

TEST(a_fresh_wave_ends_with_its_boss_even_if_the_escort_lives)
{
    World *world =
        world_from("[arena]\nfresh-waves=yes\n" SITTER "[chaser big]\ncount=0\nboss=yes\nstay=20\n"
                   "[wave a]\nspawn=1 big, 4 c\n[wave b]\nrest=99");
    play(world, 21, "");
    assert_int_equal(world->state.wave, 2);
}

/* Only one of the five has room to arrive, so four are still waiting when the wave ends. */
TEST(the_end_of_a_fresh_wave_removes_all_of_the_enemys_and_none_of_the_ships)
{
    World *world = world_from("[arena]\nfresh-waves=yes\n[player]\nweapon=own\n[weapon own]\n"
                              "[weapon theirs]\n" SITTER "pool=1\nweapon=theirs\n"
                              "[wave a]\nspawn=5 c\ntime=20\n[wave b]\nrest=99");
    play(world, 19, "1 fire");
    assert_true(count_of(world, "theirs") > 0);
    play(world, 9, "");
    assert_true(count_of(world, "c") == 0 && count_of(world, "theirs") == 0);
    assert_int_equal(count_of(world, "own"), 1);
}

/* Each crasher dies in the tick after it arrives. */
TEST(only_a_kill_in_this_wave_ends_its_rest)
{
    const char *file = SITTER "[chaser crasher]\ncount=0\nx=50\ny=4\nheading=0\nturn=0\ncrash=yes\n"
                              "[wave a]\nspawn=1 crasher\n"
                              "[wave b]\nrest=99\nrest-until-kill=yes\nspawn=1 c\n%s";
    World *world = world_from(file, "");
    play(world, 20, "");
    assert_true(world->state.wave == 2 && count_of(world, "c") == 0);
    world = world_from(file, "keep=1 crasher");
    play(world, 20, "");
    assert_int_equal(count_of(world, "c"), 1);
}

TEST(the_last_wave_does_not_run_out_of_time)
{
    World *world =
        world_from("[arena]\ngoal=clear\nfresh-waves=yes\n" SITTER "[wave w]\nspawn=1 c\ntime=10");
    play(world, 50, "");
    assert_true(world->state.outcome == OUTCOME_PLAYING && count_of(world, "c") == 1);
}

TEST(a_waves_weapon_is_the_players_from_then_on)
{
    World *world = world_from("[player]\nweapon=old\n[weapon old]\n[weapon new]\n"
                              "[wave a]\n[wave b]\nweapon=new\n[wave c]\nrest=99");
    assert_string_equal(player_weapon(world, world_player(world))->name, "old");
    play(world, 9, "");
    assert_int_equal(world->state.wave, 3);
    assert_string_equal(player_weapon(world, world_player(world))->name, "new");
}

TEST(a_waves_lives_come_too_late_for_a_ship_that_has_just_lost_its_last)
{
    World *world =
        world_from("[player]\nlives=1\n[chaser mine]\nx=320\ny=240\nspeed=0\ntouch=hurt\n"
                   "[wave a]\n[wave b]\nlives=1");
    play(world, 1, "");
    assert_true(world->state.wave == 2 && world->state.outcome == OUTCOME_LOST);
}

TEST(the_first_of_an_even_wave_comes_as_its_rest_ends)
{
    World *world = world_from(SITTER "[wave w]\nspawn=2 c\nrest=20\nover=100");
    play(world, 21, "");
    assert_int_equal(count_of(world, "c"), 1);
}

/* The first item comes in the first of the 21 ticks, and the last in the last. */
TEST(a_wave_in_turn_brings_each_item_all_at_once)
{
    World *world = world_from(SITTER "[wave w]\nspawn=10 c, 20 c, 40 c\nover=21\npace=in-turn");
    for (int tick = 1; tick <= 21; tick++) {
        play(world, 1, "");
        assert_int_equal(count_of(world, "c"), 10 + 20 * (tick >= 11) + 40 * (tick >= 21));
    }
}

TEST(a_fresh_wave_keeps_its_hunters_up_to_the_end)
{
    World *world =
        world_from("[arena]\nfresh-waves=yes\n" SITTER "stay=10\n[chaser prey]\ncount=0\n"
                   "[wave w]\nspawn=1 prey\nkeep=2 c");
    play(world, 95, "");
    assert_int_equal(count_of(world, "c"), 2);
}

TEST(what_was_marked_to_arrive_does_not_come_after_its_fresh_wave)
{
    World *world = world_from("[arena]\nfresh-waves=yes\n" SITTER "warning=30\n"
                              "[wave a]\nspawn=1 c\ntime=10\n[wave b]\nrest=99");
    play(world, 50, "");
    assert_int_equal(count_of(world, "c"), 0);
}

/* Each wave lasts 10 ticks: its chaser is born in the fifth, and stays for five more. */
TEST(each_repeat_makes_new_chasers_faster)
{
    World *world = world_from("[arena]\nrepeat=w\nspeedup=25%%\n[chaser c]\ncount=0\nstay=5\n"
                              "[wave w]\nspawn=1 c\nrest=4");
    play(world, 25, "");
    assert_int_equal(world->state.wave, 3);
    assert_near(pool_named(world, "c")->speed[0], 2 * (1 + 2 * 0.25), 1e-6);
}

TEST(neither_enemy_speed_nor_overtime_speeds_an_ally_up)
{
    World *world = world_from(
        "[arena]\nenemy-speed=2\n[ally friend]\nspeed=3\n[chaser c]\n[wave w]\novertime=1");
    play(world, 200, "");
    assert_exactly(pool_named(world, "friend")->speed[0], 3);
}

TEST(a_clear_is_announced_only_where_it_earns_something)
{
    for (int lives = 0; lives <= 1; lives++) {
        World *world = world_from("[arena]\nclear-lives=%d\n[wave a]\n[wave b]", lives);
        play(world, 1, "");
        assert_int_equal(count_events(world, EVENT_WAVE_CLEARED), lives);
    }
}

RUN_TESTS(CASE(the_seed_chooses_one_wave_of_each_slot_evenly),
          CASE(hunters_are_kept_up_only_while_the_wave_is_coming),
          CASE(a_fresh_wave_ends_with_its_boss_and_pays_for_haste),
          CASE(in_overtime_chasers_gain_speed_and_score_nothing),
          CASE(an_acts_walls_come_and_go_with_it_and_keep_their_distances),
          CASE(overtime_begins_when_its_time_has_passed_and_tightens_every_turn),
          CASE(a_wave_gives_its_lives_as_it_begins),
          CASE(a_wave_that_runs_out_of_time_earns_no_lives),
          CASE(enemy_count_multiplies_all_but_bosses),
          CASE(enemy_speed_multiplies_both_speed_and_turn),
          CASE(a_fresh_wave_is_cleared_when_only_what_it_keeps_is_left),
          CASE(a_fresh_wave_ends_with_its_boss_even_if_the_escort_lives),
          CASE(the_end_of_a_fresh_wave_removes_all_of_the_enemys_and_none_of_the_ships),
          CASE(only_a_kill_in_this_wave_ends_its_rest),
          CASE(the_last_wave_does_not_run_out_of_time),
          CASE(a_waves_weapon_is_the_players_from_then_on),
          CASE(a_waves_lives_come_too_late_for_a_ship_that_has_just_lost_its_last),
          CASE(the_first_of_an_even_wave_comes_as_its_rest_ends),
          CASE(a_wave_in_turn_brings_each_item_all_at_once),
          CASE(a_fresh_wave_keeps_its_hunters_up_to_the_end),
          CASE(what_was_marked_to_arrive_does_not_come_after_its_fresh_wave),
          CASE(each_repeat_makes_new_chasers_faster),
          CASE(neither_enemy_speed_nor_overtime_speeds_an_ally_up),
          CASE(a_clear_is_announced_only_where_it_earns_something))
