#include "support/worlds.h"

TEST(bounce_keeps_its_speed_and_stays_inside)
{
    World *world = world_named("bounce", 1, "");
    const Pool *ball = world_ship(world);
    play(world, 200, "1..200 thrust");
    for (int tick = 0; tick < 10000; tick++) {
        play(world, 1, "");
        assert_near(sa_length(pool_step(ball, 0)), 20, 1e-5);
        assert_near(ball->x[0], 320, 320 - 12);
        assert_near(ball->y[0], 240, 240 - 12);
    }
    play(world, 300, "1..99999 down");
    assert_exactly(pool_step_length(ball, 0), 1);
}

TEST(gotcha_is_no_faster_on_a_diagonal)
{
    World *world = world_named("gotcha", 1, "player.speed=100");
    play(world, 1, "1 right down");
    assert_at(pool_step(world_ship(world), 0), 70.71, 70.71, 0.005);
    play(world, 1, "2 stick -0.5 0");
    assert_at(pool_step(world_ship(world), 0), -50, 0, 0);
}

TEST(tag_stops_at_the_touch_and_survives_the_pointer_on_the_follower)
{
    World *world = world_named("tag", 1, "");
    const Pool *follower = pool_named(world, "follower");
    play(world, 5, "1 pointer 500 400");
    assert_at(pool_position(follower, 0), 500, 400, 0);
    play(world, 400, "6 pointer 100 100");
    assert_at(pool_position(follower, 0), 100 + 40 * 0.8, 100 + 40 * 0.6, 0.01);
    assert_exactly(pool_step_length(follower, 0), 0);
}

TEST(cruise_covers_100_pixels_in_60_ticks_and_turns_in_steps)
{
    World *world = world_named("cruise", 1, "");
    const Pool *ship = world_ship(world);
    play(world, 90, "1..9 thrust\n61 thrust");
    assert_at(pool_position(ship, 0), 400 + 100 / sqrt(2), 300 - 100 / sqrt(2), 0.01);
    play(world, 20, "91..100 right");
    assert_exactly(ship->heading[0], 50);
    play(world, 30, "111..131 left"); /* the press, and repeats at 15 and 18 ticks */
    assert_exactly(ship->heading[0], 35);
}

TEST(a_charged_shot_passes_through_the_point_and_a_longer_hold_is_faster)
{
    static const char *const SCRIPTS[] = {"1 pointer 260 49\n41..49 click",
                                          "1 pointer 260 49\n1..49 click"};
    static const double SPEEDS[] = {5 * (1 + 3 * 9 / 45.0), 5 * 4};
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
        World *world = world_named("charge", 1, "");
        const Pool *shots = pool_named(world, "coil");
        play(world, 49, SCRIPTS[i]);
        assert_int_equal(shots->count, 0);
        play(world, 5, "");
        assert_near(pool_step_length(shots, 0), SPEEDS[i], 1e-5);
        assert_near(sa_cross(sa_normalize(pool_step(shots, 0)),
                             sa_sub(sa_vec(260, 49), pool_position(shots, 0))),
                    0, 0.01);
    }
}

TEST(a_rock_is_hit_across_the_seam_and_splits_once)
{
    World *world = world_named("asteroids", 1,
                               "player.x=760 player.heading=90 first.spawn=none boulder.count=1 "
                               "boulder.x=70 boulder.y=300 "
                               "boulder.speed=0 boulder.safe-distance=0 gun.volley=2");
    for (int tick = 0; tick < 20 && world_player(world)->kills == 0; tick++)
        play(world, 1, "1 fire");
    assert_int_equal(world_player(world)->kills, 1);
    assert_int_equal(pool_named(world, "rock")->count, 2);
    assert_int_equal(pool_named(world, "gun")->count, 1);
}

TEST(a_press_stops_and_starts_the_spin)
{
    World *world = world_from("[chaser c]\nheading=0\nspin=2\nbehavior=drift");
    play(world, 30, "11..15 spin\n26 spin");
    assert_exactly(pool_facing(pool_named(world, "c"), 0), 2 * (10 + 5));
}

TEST(soldiers_stop_at_their_range)
{
    World *world = world_named(
        "squad", 1,
        "west.count=1 west.x=150 west.y=100 west.speed=0 west.health=999 west.weapon=none");
    const Pool *soldiers = pool_named(world, "soldier");
    play(world, 400, "1 pointer 155 105 click");
    for (int i = 0; i < 5; i++) {
        assert_near(sa_distance(pool_position(soldiers, i), sa_vec(150, 100)), 170, 0.01);
        assert_exactly(pool_step_length(soldiers, i), 0);
    }
    assert_true(pool_named(world, "west")->health[0] < 999);
}

TEST(a_miss_flies_on_drifts_downwind_and_halts)
{
    World *world = world_from("[arena]\nwind=0.02\nwind-heading=180\n[player]\nx=20\nheading="
                              "90\nweapon=w\n[weapon w]\nspeed=7\ndrag=0.07\nlife=999");
    const Pool *shots = pool_named(world, "w");
    double x = 40, y = 240, vx = 7, vy = 0;
    for (play(world, 1, "1 fire"); shots->count > 0; play(world, 1, "")) {
        x += vx;
        y += vy;
        assert_at(pool_position(shots, 0), x, y, 0.01);
        double speed = hypot(vx, vy + 0.02);
        vx *= fmax(0, speed - 0.07) / speed;
        vy = (vy + 0.02) * fmax(0, speed - 0.07) / speed;
    }
    assert_exactly(hypot(vx, vy), 0);
    assert_true(x > 350 && y > 270);
}

TEST(an_enemy_steps_out_of_a_shots_way)
{
    for (int dodge = 0; dodge <= 100; dodge += 100) {
        World *world = world_from("[player]\nx=20\nheading=90\nweapon=w\n[weapon w]\n[chaser "
                                  "c]\nx=300\ny=240\nturn=20\nsight=1\ndodge=%d",
                                  dodge);
        play(world, 80, "1 fire");
        assert_int_equal(world_player(world)->kills, dodge == 0);
    }
}

TEST(one_script_wins_squad_and_another_loses)
{
    World *world = world_named("squad", 1, "");
    play(world, 9000,
         "1 pointer 150 100 click\n330 pointer 670 500 click\n800 pointer 670 100 click");
    assert_int_equal(world->state.outcome, OUTCOME_WON);

    /* Marching straight at the largest camp, past the guns of the others. */
    world = world_named("squad", 1, "");
    play(world, 9000, "1 pointer 700 100 click");
    assert_int_equal(world->state.outcome, OUTCOME_LOST);
}

TEST(the_pilot_wins_each_lesson_that_has_a_goal)
{
    static const char *const LESSONS[] = {"charge", "asteroids", "squad", "zombies"};
    for (int i = 0; i < COUNT_OF(LESSONS); i++) {
        World *world = world_named(LESSONS[i], 1, "");
        play_by_pilot(world, 300 * TICKS_PER_SECOND);
        assert_int_equal(world->state.outcome, OUTCOME_WON);
        world = world_named(LESSONS[i], 1, "");
        play(world, 300 * TICKS_PER_SECOND, "");
        assert_int_not_equal(world->state.outcome, OUTCOME_WON);
    }
}

TEST(the_pilot_keeps_moving_in_the_rest)
{
    static const char *const LESSONS[] = {"tag", "gotcha", "bounce", "cruise", "duel"};
    for (int i = 0; i < COUNT_OF(LESSONS); i++) {
        World *world = world_named(LESSONS[i], 1, "");
        float flown = 0;
        for (int tick = 0; tick < 600; tick++) {
            play_by_pilot(world, 1);
            flown +=
                sa_distance(pool_start(world_ship(world), 0), pool_position(world_ship(world), 0));
        }
        assert_true(flown > 300);
    }
}

RUN_TESTS(CASE(bounce_keeps_its_speed_and_stays_inside), CASE(gotcha_is_no_faster_on_a_diagonal),
          CASE(tag_stops_at_the_touch_and_survives_the_pointer_on_the_follower),
          CASE(cruise_covers_100_pixels_in_60_ticks_and_turns_in_steps),
          CASE(a_charged_shot_passes_through_the_point_and_a_longer_hold_is_faster),
          CASE(a_rock_is_hit_across_the_seam_and_splits_once),
          CASE(a_press_stops_and_starts_the_spin), CASE(soldiers_stop_at_their_range),
          CASE(a_miss_flies_on_drifts_downwind_and_halts), CASE(an_enemy_steps_out_of_a_shots_way),
          CASE(one_script_wins_squad_and_another_loses),
          CASE(the_pilot_wins_each_lesson_that_has_a_goal),
          CASE(the_pilot_keeps_moving_in_the_rest))
