/* Starting the open arena again with a bot or a brain, as the page's Run button does. */
#include "support/stage.h"

#define BRAIN "while read -r _; do echo 1; done"
#define BOT "while read -r word _; do [ $word != go ] || echo right; done"

static const World *after_ticks(Game *game, int ticks)
{
    while (game->session.run->world->state.tick < ticks && !game_is_over(game))
        wait_ticks(game, 1);
    return game->session.run->world;
}

static float heading_of(const World *world, int kind)
{
    return world->pools[kind].heading[0];
}

TEST(each_program_replaces_the_last_and_outlasts_a_restart)
{
    char command[] = BRAIN;
    Game *game = stage_open("duel", (RunSetup){0});
    assert_true(game_run_program(game, "", BOT));
    const World *world = game->session.run->world;
    const float ship = heading_of(world, PLAYER_KIND), turn = world_ship(world)->turn[0];
    assert_float_equal(sa_arc(ship, heading_of(after_ticks(game, 10), PLAYER_KIND)), 10 * turn,
                       0.01);

    assert_true(game_run_program(game, "blue", command));
    command[0] = '\0';
    game_request(game, request_for(REQUEST_PLAY_AGAIN));
    const int blue = game->session.run->brain.kind;
    const float chaser = heading_of(game->session.run->world, blue);
    assert_true(run_is_played_by_hand(game->session.run));
    assert_float_equal(sa_arc(chaser, heading_of(after_ticks(game, 10), blue)), 10, 0.01);
}

TEST(a_program_that_is_started_from_a_replay_gets_a_seed_of_its_own)
{
    for (int is_seeded = 0; is_seeded <= 1; is_seeded++) {
        Game *game = stage_open("duel", (RunSetup){.seeded = is_seeded, .seed = 7});
        assert_true(game_run_program(game, "", BOT));
        after_ticks(game, 5);
        game_request(game, request_for(REQUEST_WATCH_RUN));
        assert_non_null(game->session.run->setup.script);
        assert_true(game_run_program(game, "", BOT));
        assert_null(game->session.run->setup.script);
        assert_int_equal(game->session.run->setup.seeded, is_seeded);
    }
}

TEST(a_program_that_does_not_fit_leaves_the_game_as_it_was)
{
    Game *game = stage_open("duel", (RunSetup){0});
    const Run *run = game->session.run;
    assert_false(game_run_program(game, "green", BRAIN));
    assert_ptr_equal(game->session.run, run);
    assert_contains(frame_prose(game), "green");
}

TEST(the_pilot_flies_a_bots_rival_and_a_silent_bot_is_waited_for)
{
    Game *game = stage_open("dogfight", (RunSetup){0});
    assert_true(game_run_program(game, "", "cat >/dev/null"));
    assert_int_equal(run_flier(game->session.run, 1), FLIER_PILOT);
    wait_ticks(game, 2);
    assert_true(game_is_waiting(game));
    tap(game, KEY(ESCAPE));
    assert_false(game_is_waiting(game));
}

RUN_TESTS(CASE(each_program_replaces_the_last_and_outlasts_a_restart),
          CASE(a_program_that_is_started_from_a_replay_gets_a_seed_of_its_own),
          CASE(a_program_that_does_not_fit_leaves_the_game_as_it_was),
          CASE(the_pilot_flies_a_bots_rival_and_a_silent_bot_is_waited_for))
