#include <string.h>

#include "support/hands.h"
#include "view/notation.h"

/* The line is 30 ticks away. */
static const char DASH[] =
    "[arena]\ngoal=course\nseed=5\ntime-limit=99\nbronze=60\nsilver=40\ngold=24\n"
    "[checkpoint end]\nx=0\ny=120\nx2=640\ny2=120";

static void fly_straight(Game *game)
{
    key_event(game, KEY(UP), true);
    while (game->stack.depth == 1)
        wait_ticks(game, 1);
    key_event(game, KEY(UP), false);
    wait_ticks(game, 130);
}

static void fly_the_recording(Game *game, const char *name)
{
    static const SDL_Scancode KEYS[] = {KEY(LEFT), KEY(RIGHT), KEY(UP), KEY(DOWN)};
    Problem problem;
    Script *script =
        must_exist(script_load(path_in(SOURCE_DIR "/tests/trials/", name), &problem), &problem);
    while (game->stack.depth == 1) {
        Actions actions = script_actions(script, NULL, game->session.run->world->state.tick + 1);
        for (int i = 0; i < COUNT_OF(KEYS); i++)
            key_event(game, KEYS[i], actions.held >> i & 1);
        wait_ticks(game, 1);
    }
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        key_event(game, KEYS[i], false);
    script_free(script);
    wait_ticks(game, 130);
}

TEST(a_gap_is_the_difference_of_the_times_as_they_are_shown)
{
    assert_string_equal(notation_time(703).text, "0:11.71");
    assert_string_equal(notation_time(564).text, "0:09.40");
    assert_string_equal(notation_gap(703, 564).text, "2.31");
}

TEST(a_trial_waits_and_its_result_says_what_is_next)
{
    const char *folder = fresh_home();
    Game *game = stage_launch();
    drop_file(game, folder, "trial-gates.ini", DASH);
    wait_ticks(game, 200);
    assert_int_equal(game->session.run->world->state.tick, 0);
    fly_straight(game);
    assert_int_equal(game->session.run->world->state.tick, 30);
    assert_contains(frame_text(game), "Gold is 0.10 seconds away.");
    assert_true(game->profile.scores.count == 1 && score_is_of_trial(game->profile.scores.list));
    assert_contains(file_text(folder, "medals.ini"), " = silver\n");
    assert_null(strstr(file_text(folder, "medals.ini"), "trial-gates"));
    assert_true(game->session.guide.shown);

    tap(game, KEY(R));
    assert_true(game->stack.depth == 1 && game->session.run->world->state.tick == 0 &&
                !game->session.run->practice);
    tap(game, KEY(L));
    assert_false(game->session.guide.shown);
}

TEST(only_the_arenas_own_seed_earns_a_medal)
{
    for (uint64_t seed = 4; seed <= 5; seed++) {
        const char *folder = fresh_home();
        Game *game = stage_launch();
        game->session.base_setup.seeded = true;
        game->session.base_setup.seed = seed;
        drop_file(game, folder, "dash.ini", DASH);
        fly_straight(game);
        assert_int_equal(game->profile.medals.count, seed == 5);
        assert_int_equal(game->profile.scores.count, seed == 5);
    }
}

TEST(a_gold_is_kept_and_leads_to_the_next_trial)
{
    const char *folder = fresh_home();
    Game *game = stage_launch();
    choose(game, "Trials");
    assert_legible(game);
    assert_legible_enlarged(game);
    tap(game, KEY(RETURN));
    wait_ticks(game, 60);
    assert_legible(game);
    fly_the_recording(game, "trial-gates.txt");
    assert_contains(frame_text(game), "A new medal!");
    assert_legible(game);
    assert_legible_enlarged(game);
    assert_string_equal(file_text(folder, "medals.ini"), "version = 1\n\ntrial-gates = gold\n");
    tap(game, KEY(RETURN));
    assert_string_equal(game->session.run->arena->title, "Lasso");

    game = stage_launch();
    choose(game, "Trials");
    assert_contains(frame_prose(game), "Fly round each flock");
    tap(game, KEY(LEFT));
    assert_contains(frame_text(game), "best 0:06.");
}

TEST(a_long_game_is_given_up_only_at_a_second_press)
{
    Game *game = stage_launch();
    drop_file(game, fresh_home(), "a.ini", "[arena]");
    wait_ticks(game, 400);
    tap(game, KEY(R));
    assert_contains(frame_text(game), "Press R again");
    wait_ticks(game, 130);
    tap(game, KEY(R));
    assert_int_equal(game->session.run->world->state.tick, 530);
    tap(game, KEY(R));
    assert_int_equal(game->session.run->world->state.tick, 0);
}

TEST(a_pad_tries_again_and_an_old_binding_of_r_wins)
{
    const char *folder = fresh_home();
    write_file(folder, "settings.ini", "version = 1\nkey.thrust = R\n", 0);
    Game *game = stage_launch();
    drop_file(game, folder, "dash.ini", DASH);
    wait_ticks(game, 60);
    key_event(game, KEY(R), true);
    wait_ticks(game, 9);
    assert_int_equal(game->session.run->world->state.tick, 9);
    SDL_Joystick *pad = plug_pad(game);
    press(game, pad, BUTTON(Y), 1);
    assert_int_equal(game->session.run->world->state.tick, 0);
    pull_pad(game, pad);
}

RUN_TESTS(CASE(a_gap_is_the_difference_of_the_times_as_they_are_shown),
          CASE(a_trial_waits_and_its_result_says_what_is_next),
          CASE(only_the_arenas_own_seed_earns_a_medal),
          CASE(a_gold_is_kept_and_leads_to_the_next_trial),
          CASE(a_long_game_is_given_up_only_at_a_second_press),
          CASE(a_pad_tries_again_and_an_old_binding_of_r_wins))
