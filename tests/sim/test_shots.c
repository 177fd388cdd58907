#include "support/worlds.h"

#define GUNNER "[player]\nx=20\ny=240\nheading=90\nweapon=w\n[weapon w]\n"
#define STILL "y=240\nspeed=0\n"

TEST(fast_shot_hits_small_chaser)
{
    World *world = world_from(GUNNER "speed=1000\n[chaser c]\nx=333\nspeed=0\ny=244.9");
    play(world, 1, "1 fire");
    assert_int_equal(world_player(world)->kills, 1);
    world = world_from(GUNNER "speed=1000\n[chaser c]\nx=333\nspeed=0\ny=245.1");
    play(world, 1, "1 fire");
    assert_int_equal(world_player(world)->kills, 0);
}

TEST(one_shot_kills_one_the_first_on_its_path)
{
    World *world = world_from(GUNNER "speed=1000\n[chaser far]\nx=400\n" STILL
                                     "[chaser near]\ncount=3\nx=300\n" STILL);
    const Pool *near = pool_named(world, "near");
    uint32_t lowest = near->id[0];
    play(world, 1, "1 fire");
    assert_int_equal(near->count, 2);
    assert_true(near->id[0] != lowest && near->id[1] != lowest);
    assert_int_equal(pool_named(world, "far")->count, 1);
    assert_int_equal(world_count(world, ROLE_SHOT), 0);
}

TEST(a_fast_chaser_is_hit_only_if_both_are_there_at_once)
{
    for (int late = 0; late < 2; late++) {
        World *world = world_from(
            GUNNER "speed=200\n[chaser c]\nx=140\ny=%d\nheading=180\nspeed=200\nbehavior=drift",
            140 - 30 * late);
        play(world, 1, "1 fire");
        assert_int_equal(world_player(world)->kills, !late);
    }
}

TEST(a_chaser_inside_the_muzzle_is_hit_where_it_began_the_tick)
{
    World *world =
        world_from(GUNNER "[chaser c]\nx=28\ny=240\nheading=0\nspeed=100\nbehavior=drift");
    play(world, 1, "1 fire");
    assert_int_equal(world_player(world)->kills, 1);
}

TEST(a_shot_hits_across_the_seam)
{
    World *world = world_from("[arena]\nedges=wrap\n[player]\nx=600\nheading=90\nweapon=w\n[weapon "
                              "w]\nspeed=50\n[chaser c]\nx=10\n" STILL);
    play(world, 1, "1 fire");
    assert_int_equal(world_player(world)->kills, 1);
}

TEST(a_bouncing_shot_hits_on_the_way_to_the_wall)
{
    /* It ends the tick where it began, so a straight line between its ends would miss. */
    World *world =
        world_from(GUNNER "speed=1000\nmuzzle=118\nedges=bounce\n[chaser c]\nx=630\n" STILL);
    play(world, 1, "1 fire");
    assert_int_equal(world_player(world)->kills, 1);
}

TEST(of_two_shots_the_older_kills_and_the_other_flies_on)
{
    World *world = world_from(
        GUNNER "reload=1\nspeed=1\n[chaser c]\nx=42\ny=0\nheading=180\nspeed=100\nbehavior=drift");
    const Pool *shots = pool_named(world, "w");
    play(world, 2, "1..2 fire");
    uint32_t younger = shots->id[1];
    play(world, 1, "");
    assert_int_equal(world_player(world)->kills, 1);
    assert_int_equal(shots->count, 1);
    assert_int_equal(shots->id[0], younger);
}

TEST(a_shot_makes_life_moves_at_its_speed_plus_the_shooters)
{
    for (int beyond = 0; beyond < 2; beyond++) {
        /* 24 after thrust, 20 of muzzle, 10 moves of 5 + 4, and radii of 5. */
        World *world =
            world_from(GUNNER "life=10\n[chaser c]\nx=%d\n" STILL, 24 + 20 + 90 + 5 + beyond);
        play(world, 30, "1 fire thrust");
        assert_int_equal(world_player(world)->kills, !beyond);
    }
}

TEST(reload_and_a_full_pool_hold_fire)
{
    World *world = world_from(GUNNER);
    play(world, 21, "1..99 fire");
    assert_int_equal(world_player(world)->shots, 3);
    world = world_from(GUNNER "reload=1\npool=4");
    play(world, 21, "1..99 fire");
    assert_int_equal(world_player(world)->shots, 4);
}

TEST(health_takes_several_hits_and_the_last_kill_wins)
{
    World *world = world_from("[arena]\ngoal=clear\n" GUNNER
                              "damage=2\n[chaser c]\nx=99\nhealth=5\nscore=7\n" STILL);
    play(world, 500, "1..21 fire");
    assert_int_equal(world->state.outcome, OUTCOME_WON);
    assert_int_equal(world->state.tick, 20 + 11); /* the third shot, 54 pixels at 5 a tick */
    assert_int_equal(world_player(world)->score, 7);
}

TEST(a_touch_costs_one_life_and_then_there_is_grace)
{
    World *world = world_from("[player]\ngrace=5\n[chaser c]\ncount=9\nx=320\ntouch=hurt\n" STILL);
    play(world, 6, "1 ai-off");
    assert_true(world_player(world)->lives == 2 && world_player(world)->kills == 0 &&
                world_count(world, ROLE_CHASER) == 8);
    play(world, 99, "");
    assert_int_equal(world->state.outcome, OUTCOME_LOST);
    assert_int_equal(world->state.tick, 13);
}

TEST(a_touch_is_swept)
{
    World *world = world_from("[chaser c]\nx=10\ny=240\nheading=90\nspeed=600\ntouch=hurt");
    play(world, 1, "");
    assert_int_equal(world_player(world)->lives, 2);
}

static World *volleys_into_a_crowd(int allies, const char *crowd, const char *shots)
{
    World *world = world_from("[player]\nx=10\ny=10\n[chaser c]\ncount=79000\nx=320\ny=240\n%s\n"
                              "[ally a]\ncount=%d\nx=320\ny=241\nspeed=0\nweapon=w\n"
                              "[weapon w]\npool=20000\nvolley=40\nreload=1\nspeed=100\n%s",
                              crowd, allies, shots);
    play(world, 1, "");
    return world;
}

TEST(a_crowd_on_one_point_dies_one_for_each_shot_lowest_id_first)
{
    World *world = volleys_into_a_crowd(25, "speed=0", "");
    const Pool *crowd = pool_named(world, "c");
    assert_int_equal(world_player(world)->kills, 1000);
    assert_int_equal(world->state.untested_shots, 0);
    for (int i = 0; i < crowd->count; i++)
        assert_true(crowd->id[i] > world_ship(world)->id[0] + 1000);
}

TEST(a_tick_that_runs_out_of_work_counts_the_shots_that_it_did_not_test)
{
    World *world =
        volleys_into_a_crowd(500, "speed=0..3\nradius=0.01\nhealth=9999", "spread=360\nradius=0");
    assert_in_range(world->state.untested_shots, 1, 19999);
    assert_true(pool_named(world, "w")->count >= world->state.untested_shots);
}

TEST(a_full_charge_multiplies_the_damage)
{
    World *world = world_from(
        GUNNER "damage=2\ncharge=10\ncharge-damage=3\n[chaser c]\nx=99\nhealth=9\n" STILL);
    play(world, 30, "1..10 fire");
    assert_int_equal(health_of(world, "c"), 9 - 2 * 3);
}

/* Of 300 shots, the chance that none strays by over 9° to one side is 0.95³⁰⁰, or 1 in 5 million.
 */
TEST(an_error_of_aim_reaches_to_both_sides_and_no_further)
{
    World *world = world_from(GUNNER "volley=300\npool=300\naim-error=10");
    const Pool *shots = pool_named(world, "w");
    play(world, 1, "1 fire");
    float least = 90;
    float most = 90;
    for (int i = 0; i < shots->count; i++) {
        least = fminf(least, shots->heading[i]);
        most = fmaxf(most, shots->heading[i]);
    }
    assert_near(least, 80.5, 0.5);
    assert_near(most, 99.5, 0.5);
}

TEST(a_piercing_shot_stops_at_what_it_does_not_kill)
{
    World *world = world_from(GUNNER "pierce=5\n[chaser tough]\nx=99\nhealth=9\n" STILL
                                     "[chaser behind]\nx=150\n" STILL);
    play(world, 50, "1 fire");
    assert_true(health_of(world, "tough") == 8 && count_of(world, "behind") == 1);
}

/* The shot comes from the left. Two shields cover the front and the back, and leave the sides. */
TEST(several_shields_are_spaced_evenly_round_a_body)
{
    for (int heading = 0; heading < 360; heading += 90) {
        World *world = world_from(
            GUNNER "[chaser c]\nx=99\nturn=0\nheading=%d\nshield=60\nshields=2\n" STILL, heading);
        play(world, 30, "1 fire");
        assert_int_equal(count_of(world, "c"), heading == 90 || heading == 270);
    }
}

/* The wind adds 1 downward in the shot's second tick, or half of that. */
TEST(windage_is_the_share_of_the_wind_that_a_shot_feels)
{
    World *world = world_from("[arena]\nwind=1\nwind-heading=180\n" GUNNER "windage=0.5");
    play(world, 2, "1 fire");
    assert_at(position_of(world, "w"), 20 + 20 + 2 * 5, 240.5, 1e-3);
}

/* From tick 20, a shot reaches the ship in every tick. */
TEST(grace_keeps_shots_off_the_ship)
{
    World *world = world_from(
        "[player]\ngrace=20\n[weapon w]\nreload=1\nmuzzle=0\n[chaser c]\nx=217\nweapon=w\n" STILL);
    play(world, 20 + 20, "");
    assert_int_equal(lives_of(world), 2);
    play(world, 1, "");
    assert_int_equal(lives_of(world), 1);
}

TEST(damage_that_equals_the_health_kills)
{
    World *world = world_from(GUNNER "damage=3\n[chaser c]\nx=99\nhealth=3\n" STILL);
    play(world, 30, "1 fire");
    assert_int_equal(count_of(world, "c"), 0);
}

/* Both shots come to x = 40 in tick 2, where they touch the chaser. */
TEST(the_older_shot_goes_first_whichever_weapon_fired_it)
{
    World *world = world_from(
        "[weapon younger]\nspeed=20\nmuzzle=0\n" GUNNER "speed=10\nmuzzle=0\n"
        "[upgrade u]\nowned=yes\nweapon=younger\ntrigger=brake\n[chaser c]\nx=44\n" STILL);
    play(world, 2, "1 fire\n2 down");
    assert_true(count_of(world, "w") == 0 && count_of(world, "younger") == 1);
}

RUN_TESTS(CASE(fast_shot_hits_small_chaser), CASE(one_shot_kills_one_the_first_on_its_path),
          CASE(a_fast_chaser_is_hit_only_if_both_are_there_at_once),
          CASE(a_chaser_inside_the_muzzle_is_hit_where_it_began_the_tick),
          CASE(a_shot_hits_across_the_seam), CASE(a_bouncing_shot_hits_on_the_way_to_the_wall),
          CASE(of_two_shots_the_older_kills_and_the_other_flies_on),
          CASE(a_shot_makes_life_moves_at_its_speed_plus_the_shooters),
          CASE(reload_and_a_full_pool_hold_fire),
          CASE(health_takes_several_hits_and_the_last_kill_wins),
          CASE(a_touch_costs_one_life_and_then_there_is_grace), CASE(a_touch_is_swept),
          CASE(a_crowd_on_one_point_dies_one_for_each_shot_lowest_id_first),
          CASE(a_tick_that_runs_out_of_work_counts_the_shots_that_it_did_not_test),
          CASE(a_full_charge_multiplies_the_damage),
          CASE(an_error_of_aim_reaches_to_both_sides_and_no_further),
          CASE(a_piercing_shot_stops_at_what_it_does_not_kill),
          CASE(several_shields_are_spaced_evenly_round_a_body),
          CASE(windage_is_the_share_of_the_wind_that_a_shot_feels),
          CASE(grace_keeps_shots_off_the_ship), CASE(damage_that_equals_the_health_kills),
          CASE(the_older_shot_goes_first_whichever_weapon_fired_it))
