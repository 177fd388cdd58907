/* Step 2 of the tutorial is the arena duel. */
#include "beside.h"

#define STEP "../../examples/tutorial/2-chaser.c"
#include "step.h"

/* Nearer than 10 pixels, the last bit of a bearing can decide which way a chaser turns. */
TEST(the_chaser_follows_the_trace_of_duel_until_it_is_near)
{
    int compared = 0;
    for (int seed = 0; seed < 20; seed++) {
        Flight *flight = fly_the_game("duel", seed);
        Game game = new_game();
        for (int i = 1; i <= flight->ticks && sa_distance(game.chaser.at, game.ship.at) >= 10;
             i++) {
            const Moment *moment = &flight->moments[i];
            tick(&game, moment->keys);
            assert_near(sa_distance(game.ship.at, moment->ship.at), 0, 0.05);
            assert_near(sa_distance(game.chaser.at, moment->chasers[0].at), 0, 0.05);
            compared++;
        }
        free(flight);
    }
    assert_true(compared > 3000);
}

TEST(a_tap_between_two_ticks_counts_and_escape_quits)
{
    Uint8 keys[SDL_NUM_SCANCODES] = {0};
    Game game = new_game();
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_LEFT}}});
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYUP, .keysym = {SDL_SCANCODE_LEFT}}});
    assert_true(read_events(keys));
    tick(&game, keys);
    assert_exactly(game.ship.heading, 357);
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_ESCAPE}}});
    assert_false(read_events(keys));
    SDL_Quit();
}

RUN_TESTS(CASE(the_chaser_follows_the_trace_of_duel_until_it_is_near),
          CASE(a_tap_between_two_ticks_counts_and_escape_quits))
