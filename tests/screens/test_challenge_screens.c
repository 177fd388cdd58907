/* The list of challenges, the panel beside one, and its result. */
#include <string.h>

#include "app/description.h"
#include "support/phone.h"

/* This brain for the shell answers 90 minus the heading, which it rounds down. */
#define EAST "blue=while read -r _ _ h _; do echo $((90 - ${h%%.*})); done"
#define IDLE "blue=while read -r _; do echo 0; done"

static void assert_described(const Game *game, const char *line)
{
    Buffer text = {0};
    describe_game(game, &text);
    assert_contains(buffer_text(&text), line);
    buffer_free(&text);
}

static void assert_suits_fingers(Game *game, const char *name)
{
    game->devices.touch.in_use = true;
    assert_suits_phones(game, name);
}

static Game *play_east(const char *brain, Overrides overrides)
{
    Game *game = stage_launch();
    game->session.base_setup.brain = brain;
    game->session.base_setup.overrides = overrides;
    game_request(game, request_play("challenge-east"));
    game->session.base_setup.brain = NULL;
    return game;
}

static void wait_for_result(Game *game)
{
    while (game->stack.depth == 1 && game->failure.status == STATUS_DONE)
        wait_ticks(game, 1);
    wait_ticks(game, 60);
}

TEST(a_challenge_waits_for_a_program_and_takes_no_keys)
{
    fresh_home();
    Game *game = stage_launch();
    choose(game, "Learn");
    choose(game, "Challenges");
    assert_legible(game);
    assert_suits_fingers(game, "challenges");
    game_request(game, request_play("challenge-fetch"));
    key_event(game, KEY(UP), true);
    wait_ticks(game, 100);
    assert_int_equal(game->session.run->world->state.tick, 0);
    assert_contains(frame_prose(game), "Case 1 of 5");
    assert_contains(frame_prose(game), "shortarc challenge-fetch --bot");
    assert_described(game, "challenge=bot\n");
    assert_suits_fingers(game, "challenge-waiting");
}

TEST(a_failure_is_explained_during_play_and_on_the_result)
{
    fresh_home();
    Game *game = play_east(IDLE, (Overrides){0});
    while (game->session.run->world->state.cases.begun < 2)
        wait_ticks(game, 1);
    assert_contains(frame_prose(game), "Case 1 failed.");
    assert_described(game, "case=1 failed After 150 ticks");
    assert_legible(game);
    assert_legible_enlarged(game);
    assert_suits_fingers(game, "challenge-playing");

    game = play_east(IDLE, (Overrides){0});
    wait_for_result(game);
    assert_contains(frame_text(game), "0 of 4 passed");
    assert_contains(frame_text(game), "4. A long way off");
    assert_legible(game);
    assert_legible_enlarged(game);
    assert_suits_fingers(game, "challenge-result");
    phone_tap(game, "Watch");
    wait_ticks(game, 200);
    assert_contains(phone_text(game), "Case 2 of 4");
    assert_suits_fingers(game, "challenge-replay");
    assert_int_equal(progress_of(&game->profile.progress, "challenge-east").won, 0);
}

TEST(a_solved_challenge_keeps_its_tick_and_leads_to_the_next)
{
    fresh_home();
    Game *game = play_east(EAST, (Overrides){0});
    wait_for_result(game);
    assert_contains(frame_text(game), "Solved");
    assert_described(game, "solved=1\n");
    tap(game, KEY(RETURN));
    assert_string_equal(game->session.run->arena->title, "Face the target");

    game = stage_launch();
    game_request(game, request_open(SCREEN_CHALLENGES));
    const char *tick = must_exist(strstr(frame_text(game), "solved"), NULL);
    assert_null(strstr(tick + 1, "solved"));
    assert_legible(game);
    tap(game, KEY(RETURN));
    assert_string_equal(game->session.run->arena->title, "Face the target");
}

TEST(a_challenge_with_its_own_seed_is_solved_at_the_first_win)
{
    const char *home = fresh_home();
    write_file(home, "fixed.ini", "[arena]\nbase = challenge-east\nseed = 0\n", 0);
    Game *game = stage_launch();
    game_request(game, request_play(path_in(home, "fixed.ini")));
    assert_true(game_run_program(game, "blue", strchr(EAST, '=') + 1));
    for (int i = 0; i < 5000 && game->stack.depth == 1; i++)
        wait_ticks(game, 1);
    assert_described(game, "solved=1\n");
}

TEST(a_win_with_changed_rules_solves_nothing)
{
    static const char *const SETS[] = {"blue.turn=9"};
    fresh_home();
    Game *game = play_east(EAST, (Overrides){.sets = SETS, .set_count = 1});
    wait_for_result(game);
    assert_contains(frame_text(game), "4 of 4 passed");
    assert_int_equal(progress_of(&game->profile.progress, "challenge-east").won, 0);
}

TEST(the_inspector_does_not_compare_a_challenge_with_a_plain_chase)
{
    fresh_home();
    Game *game = play_east(IDLE, (Overrides){0});
    tap(game, KEY(TAB));
    while (game->session.run->world->state.tick < 2)
        wait_ticks(game, 1);
    assert_contains(frame_prose(game), "turns 0.00°");
    assert_null(strstr(frame_prose(game), "° off"));
}

TEST(a_learner_keeps_failed_cases_and_a_win_on_them_is_confirmed_on_new_ones)
{
    fresh_home();
    Game *game = play_east(NULL, (Overrides){0});
    const Progress *progress = &game->profile.progress;
    assert_true(game_run_program(game, "blue", strchr(IDLE, '=') + 1));
    const uint64_t seed = game->session.run->seed;
    wait_for_result(game);
    game_request(game, request_for(REQUEST_WATCH_RUN));
    assert_described(game, "case=4 failed");

    assert_true(game_run_program(game, "blue", strchr(EAST, '=') + 1));
    assert_true(game->session.run->seed == seed);
    assert_described(game, "repeated=1");
    while (game->session.run->seed == seed && game->stack.depth == 1)
        wait_ticks(game, 1);
    assert_true(game->session.run->seed != seed);
    assert_int_equal(progress_of(progress, "challenge-east").won, 0);
    wait_for_result(game);
    assert_described(game, "solved=1\nwon=challenge-east\n");
}

RUN_TESTS(CASE(a_learner_keeps_failed_cases_and_a_win_on_them_is_confirmed_on_new_ones),
          CASE(the_inspector_does_not_compare_a_challenge_with_a_plain_chase),
          CASE(a_challenge_waits_for_a_program_and_takes_no_keys),
          CASE(a_failure_is_explained_during_play_and_on_the_result),
          CASE(a_solved_challenge_keeps_its_tick_and_leads_to_the_next),
          CASE(a_challenge_with_its_own_seed_is_solved_at_the_first_win),
          CASE(a_win_with_changed_rules_solves_nothing))
