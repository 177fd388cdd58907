/* The rules of versus: rounds, shields, loops round rivals, owners, and the hazards. */
#include "sim/versus.h"
#include "support/worlds.h"

/* The ships start at (300, 240) and (340, 240), and head up. More [player] keys can follow. */
#define RIVALS(arena)                                                                              \
    "[arena]\nplayers = 2\nfirst-to = 2\ncountdown = 0\nround-pause = 10\n" arena                  \
    "[player]\nheading = 0\nspeed = 4\nturn = 6\nradius = 5\nstart-spacing = 40\nlives = 1\n"
#define GUN "weapon = gun\nshield = 240\n[weapon gun]\nspeed = 10\nreload = 999\n"

static void play_until_over(World *world, int most, const char *script)
{
    for (int i = 0; i < most && world->state.match.phase != ROUND_OVER; i++)
        play(world, 1, script);
}

static void assert_decided(const World *world, int winner, HarmType harm, int culprit)
{
    const Match *match = &world->state.match;
    assert_int_equal(match->phase, ROUND_OVER);
    assert_int_equal(match->round_winner, winner);
    assert_int_equal(match->decider.harm, harm);
    assert_int_equal(match->decider.culprit, culprit);
    assert_int_equal(match->decider.tick, world->state.tick);
}

/* The first ship fires straight up at the second, which has this heading. */
static World *shoot_at_heading(float heading)
{
    World *world = world_from(RIVALS("") GUN);
    place_ship(world, 2, sa_vec(300, 140), heading);
    play_until_over(world, 30, "1 fire");
    return world;
}

TEST(a_shot_hurts_only_within_60_degrees_of_the_tail_of_a_ship_with_a_shield_of_240)
{
    for (int heading = -175; heading < 180; heading += 10)
        assert_int_equal(player_number(shoot_at_heading((float)heading), 2)->is_out,
                         heading > -60 && heading < 60);
    World *world = shoot_at_heading(0);
    assert_decided(world, 0, HARM_SHOT, 0);
    assert_at(world->state.match.decider.at, 300, 140, 0);
    assert_int_equal(player_number(world, 1)->hits[HARM_SHOT], 1);
}

TEST(a_match_goes_through_its_rounds_and_grounds_until_a_ship_has_enough_wins)
{
    World *world = world_from(RIVALS("") GUN "[wave a]\n[wave b]\n");
    const Match *match = &world->state.match;
    for (int round = 1; round <= 3; round++) {
        const int winner = round == 1 ? 1 : 2;
        assert_true(match->round == round && world->state.wave_index == (round - 1) % 2);
        assert_true(match->winner == NO_PLAYER && !player_number(world, 1)->is_out);
        assert_at(ship_position(world, player_number(world, 1)), 300, 240, 0);
        place_ship(world, winner, sa_vec(100, 300), 0);
        place_ship(world, 3 - winner, sa_vec(100, 200), 0);
        player_number(world, winner)->reloaded_at = 0;
        play_until_over(world, 30, winner == 1 ? "1..999 fire" : "1..999 p2 fire");
        assert_decided(world, winner - 1, HARM_SHOT, winner - 1);
        play(world, 9, "");
        assert_true(match->phase == ROUND_OVER && world->state.outcome == OUTCOME_PLAYING);
        play(world, 1, "");
    }
    assert_true(match->winner == 1 && world->state.outcome == OUTCOME_WON);
    assert_true(player_number(world, 1)->round_wins == 1 && player_number(world, 2)->score == 2);
}

TEST(a_ship_that_is_far_enough_behind_starts_with_one_more_life)
{
    for (int lead = 1; lead <= 2; lead++) {
        World *world = world_from(
            "[arena]\nplayers = 2\nfirst-to = 5\ncountdown = 0\nround-pause = 10\ncatch-up = 2\n"
            "[player]\nheading = 0\nstart-spacing = 40\nlives = 1\n" GUN);
        player_number(world, 1)->round_wins = lead - 1;
        place_ship(world, 2, sa_vec(300, 140), 0);
        play_until_over(world, 30, "1 fire");
        play(world, 10, "");
        assert_int_equal(player_number(world, 1)->lives, 1);
        assert_int_equal(player_number(world, 2)->lives, lead);
    }
}

TEST(a_hit_gives_lives_to_the_ship_that_made_it)
{
    World *world = shoot_at_heading(0);
    assert_int_equal(player_number(world, 1)->lives, 1);
    world = world_from(RIVALS("hit-lives = 2\n") GUN);
    place_ship(world, 2, sa_vec(300, 140), 0);
    play_until_over(world, 30, "1 fire");
    assert_int_equal(player_number(world, 1)->lives, 3);
}

/* At 6 degrees a tick, a lap takes 60 ticks. */
TEST(a_ship_that_keeps_circling_closes_no_second_loop)
{
    World *fresh = world_from(RIVALS("") "wake = 200\n");
    play(fresh, 200, "1..200 thrust left");
    assert_in_range(player_number(fresh, 1)->loop_closed_at, 150, 180);
    World *stale = world_from(RIVALS("") "wake = 200\nstale-turn = 90\n");
    play(stale, 200, "1..200 thrust left");
    assert_int_equal(player_number(stale, 1)->wake.count, 0);
    assert_in_range(player_number(stale, 1)->loop_closed_at, 50, 60);
    play(stale, 30, "201..230 thrust");
    assert_true(player_number(stale, 1)->wake.count > 0);
}

TEST(in_the_countdown_ships_turn_but_nothing_moves_or_fires)
{
    World *world =
        world_from("[arena]\nplayers = 2\nfirst-to = 1\ncountdown = 10\n[player]\nheading = 0\n"
                   "turn = 6\nspeed = 4\n" GUN "[chaser c]\nx = 50\ny = 50\nspeed = 3\n");
    play(world, 10, "1..10 thrust right fire");
    assert_at(ship_position(world, player_number(world, 1)), 290, 240, 0);
    assert_angle(world_ship(world)->heading[0], 60, 1e-3);
    assert_at(position_of(world, "c"), 50, 50, 0);
    assert_true(count_of(world, "gun") == 0 && count_events(world, EVENT_ROUND_BEGAN) == 1);
}

/* The first ship's circle has a radius of 38 pixels, and its centre is near (338, 242). */
#define CIRCLE "1..70 thrust right"

TEST(a_loop_hits_a_rival_that_is_inside_it)
{
    World *world = world_from(RIVALS("") "wake = 100\n");
    play_until_over(world, 70, CIRCLE);
    assert_decided(world, 0, HARM_LOOP, 0);

    world = world_from(RIVALS("") "wake = 100\n");
    place_ship(world, 2, sa_vec(385, 240), 0);
    play_until_over(world, 70, CIRCLE);
    assert_true(player_number(world, 1)->loop_closed_at > 0 && !player_number(world, 2)->is_out);
}

TEST(looped_prey_become_a_flock_that_hunts_only_the_rival)
{
    World *world = world_from(
        RIVALS("") "wake = 100\n" GUN
                   "[chaser prey]\nx = 338\ny = 240\nspeed = 0\nradius = 4\nsafe-distance = 0\n"
                   "captured-as = flock\n[chaser flock]\ncount = 0\nspeed = 2\nturn = 30\nradius = "
                   "40\ntouch = hurt\n");
    place_ship(world, 2, sa_vec(338, 400), 0);
    play(world, 70, CIRCLE "\n1 p2 fire"); /* The shot passes through the prey. */
    assert_true(count_of(world, "prey") == 0 && count_of(world, "flock") == 1);
    assert_ptr_equal(body_owner(world, pool_named(world, "flock"), 0), player_number(world, 1));
    play_until_over(world, 200, "");
    assert_decided(world, 0, HARM_FLOCK, 0);
}

/* The dart flies down the line x = 320, and passes the first ship at y = 240. */
static World *break_a_dart(sa_vec2 rival)
{
    World *world = world_from(
        RIVALS("overshoot = 30\n") "[chaser dart]\nx = 320\ny = 238\nheading = 180\nspeed = 5\n"
                                   "turn = 4\nradius = 5\ntouch = hurt\nsafe-distance = "
                                   "0\nspin-out = 20\nrally = 20%%\n");
    place_ship(world, 2, rival, 0);
    play(world, 1, "");
    assert_true(is_spun_out(world, "dart"));
    assert_near(pool_named(world, "dart")->speed[0], 6, 1e-5);
    return world;
}

TEST(a_broken_hunter_speeds_up_and_is_deadly_to_the_rival_both_spun_and_recovered)
{
    World *world = break_a_dart(sa_vec(316, 300));
    play_until_over(world, 20, "");
    assert_decided(world, 0, HARM_WRECK, 0);

    world = break_a_dart(sa_vec(280, 460));
    play_until_over(world, 60, "");
    assert_decided(world, 0, HARM_HUNTER, 0);
}

/* The border starts at the corners, 400 pixels from the middle, and closes by 4 pixels a tick. */
TEST(the_border_hits_the_ship_that_stays_outside_it)
{
    World *world = world_from(RIVALS("close-after = 50\nclose-over = 100\noutside-time = 5\n"));
    place_ship(world, 1, sa_vec(320 - 202, 240), 0);
    play_until_over(world, 200, "");
    assert_decided(world, 1, HARM_BORDER, NO_PLAYER);
    assert_int_equal(world->state.tick, 50 + 50 + 5);
}

/* The second ship flies across the first one's path, well behind it. */
static World *cross_a_wake(const char *whose, float x)
{
    World *world =
        world_from(RIVALS("edges = wrap\n") "wake = 100\n[wave w]\ndeadly-wakes = %s\n", whose);
    place_ship(world, 1, sa_vec(x, 240), 0);
    place_ship(world, 2, sa_vec(fmodf(x + 540, 640), 220), 90);
    play_until_over(world, 50, "1..50 thrust\n1..50 p2 thrust");
    return world;
}

TEST(a_deadly_wake_hits_a_ship_that_crosses_it_even_at_the_seam)
{
    assert_int_equal(cross_a_wake("none", 300)->state.match.phase, ROUND_FIGHTING);
    for (int x = 2; x < 640; x += 298) {
        World *world = cross_a_wake("rivals", (float)x);
        assert_decided(world, 0, HARM_WAKE, 0);
        assert_int_equal(world->state.tick, 24); /* It has 95 pixels to fly. */
    }
}

TEST(a_ships_own_wake_is_deadly_only_with_all)
{
    for (int all = 0; all <= 1; all++) {
        World *world = world_from(RIVALS("") "wake = 100\n[wave w]\ndeadly-wakes = %s\n",
                                  all ? "all" : "rivals");
        place_ship(world, 2, sa_vec(50, 50), 0);
        play_until_over(world, 70, CIRCLE);
        assert_int_equal(player_number(world, 1)->is_out, all);
        assert_true(world->state.tick > 55);
    }
}

TEST(a_star_pulls_by_the_inverse_square_and_hurts_even_a_lone_ship)
{
    World *world =
        world_from("[player]\nx = 120\ny = 240\nheading = 0\ninertia = 0.99\nlives = 1\n" GUN
                   "[wall star]\nx = 320\ny = 240\nradius = 20\npull = 0.4\ndeadly = yes\n");
    play(world, 1, "1 fire");
    assert_near(world_ship(world)->step_x[0], 0.4 / 4, 1e-6);
    play(world, 5, "");
    assert_true(position_of(world, "gun").x > 121);
    play(world, 200, "");
    assert_true(world->state.outcome == OUTCOME_LOST && player_number(world, 1)->harm == HARM_WALL);
}

RUN_TESTS(CASE(a_shot_hurts_only_within_60_degrees_of_the_tail_of_a_ship_with_a_shield_of_240),
          CASE(a_match_goes_through_its_rounds_and_grounds_until_a_ship_has_enough_wins),
          CASE(a_ship_that_is_far_enough_behind_starts_with_one_more_life),
          CASE(a_hit_gives_lives_to_the_ship_that_made_it),
          CASE(a_ship_that_keeps_circling_closes_no_second_loop),
          CASE(in_the_countdown_ships_turn_but_nothing_moves_or_fires),
          CASE(a_loop_hits_a_rival_that_is_inside_it),
          CASE(looped_prey_become_a_flock_that_hunts_only_the_rival),
          CASE(a_broken_hunter_speeds_up_and_is_deadly_to_the_rival_both_spun_and_recovered),
          CASE(the_border_hits_the_ship_that_stays_outside_it),
          CASE(a_deadly_wake_hits_a_ship_that_crosses_it_even_at_the_seam),
          CASE(a_ships_own_wake_is_deadly_only_with_all),
          CASE(a_star_pulls_by_the_inverse_square_and_hurts_even_a_lone_ship))
