/* Step 4 of the tutorial is the arena classic. */
#include "beside.h"

#define STEP "../../examples/tutorial/4-shots.c"
#include "step.h"

static float nearest(sa_vec2 at, const Traced *bodies, int count)
{
    float distance = INFINITY;
    for (int i = 0; i < count; i++)
        distance = fminf(distance, sa_distance(at, bodies[i].at));
    return distance;
}

static int by_id(const void *a, const void *b)
{
    return ((const Traced *)a)->id - ((const Traced *)b)->id;
}

/* Speed and turn are fixed, because a trace does not give them. Of two that are hit at
 * once, the game takes the lower id and the tutorial the earlier in its array. */
static void copy_crowd(Game *game, Moment *moment)
{
    qsort(moment->chasers, (size_t)moment->chaser_count, sizeof(Traced), by_id);
    assert_int_equal(game->chaser_count, moment->chaser_count);
    for (int i = 0; i < game->chaser_count; i++) {
        const Traced *traced = &moment->chasers[i];
        game->chasers[i] =
            (Body){.at = traced->at, .heading = traced->heading, .speed = 2, .turn = 2.5f};
    }
}

/* A chaser that flies through the ship has it dead astern, and may turn either way: its step then
 * differs by up to 0.18 pixel. So each tick starts from the game's own crowd. */
TEST(the_same_shots_kill_the_same_chasers_as_in_classic)
{
    int kills = 0;
    for (int seed = 1; seed <= 10; seed++) {
        Flight *flight = fly_the_game("classic --set blue.speed=2 --set blue.turn=2.5", seed);
        Game game = new_game();
        for (int now = 1; now <= flight->ticks; now++) {
            Moment *moment = &flight->moments[now];
            copy_crowd(&game, moment - 1);
            tick(&game, moment->keys);
            assert_int_equal(game.chaser_count, moment->chaser_count);
            assert_int_equal(game.shot_count, moment->shot_count);
            for (int i = 0; i < game.shot_count; i++)
                assert_near(nearest(game.shots[i].at, moment->shots, game.shot_count), 0, 0.05);
            for (int i = 0; i < game.chaser_count; i++)
                assert_near(nearest(game.chasers[i].at, moment->chasers, game.chaser_count), 0,
                            0.18);
        }
        kills += MAX_CHASERS - game.chaser_count;
        free(flight);
    }
    assert_true(kills > 50);
}

TEST(the_win_stops_the_clock_and_r_plays_again)
{
    Game game = new_game();
    Uint8 keys[SDL_NUM_SCANCODES] = {[SDL_SCANCODE_2] = 1, [SDL_SCANCODE_SPACE] = 1};
    /* From the nose at y = 200, the circles touch after 93 pixels, which is in the 19th move. */
    game.chaser_count = 1;
    game.chasers[0].at = sa_vec(320, 102);
    for (int i = 0; i < 100; i++)
        tick(&game, keys);
    assert_int_equal(game.chaser_count, 0);
    assert_int_equal(game.ticks, 19);

    tick(&game, (Uint8[SDL_NUM_SCANCODES]){[SDL_SCANCODE_R] = 1});
    assert_true(game.chaser_count == 20 && game.shot_count == 0 && game.ticks == 1 && game.ai_on);
}

TEST(a_full_pool_holds_fire)
{
    Game game = new_game();
    game.chaser_count = 0;
    for (int i = 1; i < SHOT_LIFE; i++) {
        game.reloading = 0;
        tick(&game, (Uint8[SDL_NUM_SCANCODES]){[SDL_SCANCODE_SPACE] = 1});
        assert_int_equal(game.shot_count, SDL_min(i, MAX_SHOTS));
    }
}

RUN_TESTS(CASE(the_same_shots_kill_the_same_chasers_as_in_classic),
          CASE(the_win_stops_the_clock_and_r_plays_again), CASE(a_full_pool_holds_fire))
