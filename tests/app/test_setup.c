/* Which options last for one game, and which for the whole program. Each test launches the app with
 * a real command line, and then goes from game to game as a player does. */
#include <stdlib.h>

#include "app/app.h"
#include "base/strings.h"
#include "support/hands.h"

static App app;
static Options options;

/* `words` is the command line after the program's name, ended by NULL. */
static Game *launch(const char *const *words)
{
    char *argv[24] = {"shortarc", "--mute", "--size=320x180", "--threads=1"};
    int argc = 4;
    Problem problem;
    for (; *words; words++)
        argv[argc++] = (char *)*words;
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_true(options_parse(&options, argc, argv, &problem));
    app_open(&app, &options);
    assert_true(app.started);
    return &app.game;
}

#define LAUNCH(...) launch((const char *const[]){__VA_ARGS__, NULL})

static void quit(void)
{
    Problem problem;
    assert_true(app_close(&app, &problem));
    options_free(&options);
}

static const Run *after(Game *game, Request request)
{
    game_request(game, request);
    assert_true(game_top(game)->is_play);
    return game->session.run;
}

static const Run *play_from_title(Game *game, const char *arena)
{
    game_request(game, request_open(SCREEN_TITLE));
    return after(game, request_play(arena));
}

/* Returns the path of a new replay: two seconds of arcade, with seed 7, on hard. */
static const char *record_arcade(void)
{
    static char path[PATH_SIZE];
    str_copy(path, sizeof path, path_in(fresh_home(), "arcade.txt"));
    wait_ticks(LAUNCH("arcade", "--seed=7", "--difficulty=hard", "--record", path), 120);
    quit();
    return path;
}

TEST(a_named_games_seed_lasts_through_play_again_and_no_further)
{
    fresh_home();
    Game *game = LAUNCH("classic", "--seed=7");
    assert_int_equal(after(game, request_for(REQUEST_PLAY_AGAIN))->seed, 7);
    assert_string_equal(game->session.run->practice, "the seed was set");
    assert_null(play_from_title(game, "trial-slalom")->practice);
    assert_null(play_from_title(game, "classic")->practice);
    assert_int_not_equal(game->session.run->seed, 7);
    quit();
}

TEST(a_lessons_seed_does_not_reach_the_next_lesson)
{
    fresh_home();
    Game *game = LAUNCH("duel", "--seed=7");
    assert_false(after(game, request_for(REQUEST_PLAY_NEXT_LESSON))->setup.seeded);
    quit();
}

TEST(the_labs_seed_picks_its_questions_and_no_game)
{
    fresh_home();
    Game *game = LAUNCH("lab", "--seed=7", "--set=lab.questions=3");
    assert_int_equal(game->lab.quiz.seed, 7);
    assert_null(play_from_title(game, "classic")->practice);
    quit();
}

TEST(a_named_games_overrides_and_script_end_with_it)
{
    const char *folder = fresh_home();
    write_file(folder, "keys.txt", "1..30 thrust\n", 0);
    Game *game = LAUNCH("sortie", "--difficulty=hard", "--hull=moth", "--round=2",
                        "--set=player.lives=9", "--input", path_in(folder, "keys.txt"));
    const Run *run = after(game, request_for(REQUEST_PLAY_AGAIN));
    assert_string_equal(run->arena->difficulty, "hard");
    assert_true(run->arena->hull > 0 && run->arena->round == 2 && run->setup.script);
    assert_int_equal(run->setup.overrides.set_count, 1);

    run = play_from_title(game, "sortie");
    assert_string_equal(run->arena->difficulty, "normal");
    assert_true(run->arena->hull == 0 && run->arena->round == 1);
    assert_null(run->practice);
    quit();
}

TEST(options_given_to_the_title_apply_to_every_game_started_there)
{
    fresh_home();
    Game *game = LAUNCH("--seed=7", "--difficulty=hard");
    for (int i = 0; i < 2; i++) {
        const Run *run = play_from_title(game, i == 0 ? "sortie" : "arcade");
        assert_int_equal(run->seed, 7);
        assert_string_equal(run->arena->difficulty, "hard");
    }
    quit();
}

TEST(who_plays_and_the_limit_last_for_the_whole_program)
{
    fresh_home();
    Game *game = LAUNCH("classic", "--autopilot", "--ticks=500", "--name=Ada");
    const Run *run = play_from_title(game, "arcade");
    assert_true(run->setup.autopilot && run->setup.limited && run->setup.ticks == 500);
    assert_string_equal(run->setup.player_name, "Ada");
    quit();
    game = LAUNCH("classic", "--bot=cat");
    assert_string_equal(play_from_title(game, "arcade")->practice, "a bot played");
    quit();
}

TEST(the_daily_run_and_a_ghost_last_through_play_again_and_no_further)
{
    const char *replay = record_arcade();
    Game *game = LAUNCH("--daily");
    assert_true(after(game, request_for(REQUEST_PLAY_AGAIN))->setup.daily);
    const Run *run = play_from_title(game, "sortie");
    assert_false(run->setup.daily || run->setup.seeded);
    quit();

    game = LAUNCH("--ghost", replay);
    run = after(game, request_for(REQUEST_PLAY_AGAIN));
    assert_true(run->setup.ghost && run->seed == 7);
    run = play_from_title(game, "arcade");
    assert_false(run->setup.ghost || run->practice || game->session.replay);
    assert_string_equal(run->arena->difficulty, "normal");
    quit();
}

TEST(play_again_after_a_take_over_is_ranked_on_a_new_seed)
{
    Game *game = LAUNCH("--replay", record_arcade());
    wait_ticks(game, 30);
    tap(game, KEY(T));
    assert_string_equal(game->session.run->practice, "it was taken over from a replay");
    assert_int_equal(game->session.run->seed, 7);
    const Run *run = after(game, request_for(REQUEST_PLAY_AGAIN));
    assert_null(run->practice);
    assert_int_not_equal(run->seed, 7);
    assert_string_equal(run->arena->difficulty, "hard");
    quit();
}

RUN_TESTS(CASE(a_named_games_seed_lasts_through_play_again_and_no_further),
          CASE(a_lessons_seed_does_not_reach_the_next_lesson),
          CASE(the_labs_seed_picks_its_questions_and_no_game),
          CASE(a_named_games_overrides_and_script_end_with_it),
          CASE(options_given_to_the_title_apply_to_every_game_started_there),
          CASE(who_plays_and_the_limit_last_for_the_whole_program),
          CASE(the_daily_run_and_a_ghost_last_through_play_again_and_no_further),
          CASE(play_again_after_a_take_over_is_ranked_on_a_new_seed))
