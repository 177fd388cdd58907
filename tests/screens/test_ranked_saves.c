/* A ranked game is entered once, and no practice, idle game or edit takes its place. */
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "screens/unfinished.h"
#include "store/replay_folder.h"
#include "support/saves.h"

TEST(a_game_that_becomes_practice_enters_its_score_once)
{
    static const SDL_Scancode STRAY[] = {KEY(2), KEY(TAB)};
    for (int i = 0; i < 2 * COUNT_OF(STRAY); i++) {
        char path[PATH_SIZE];
        char ranked_save[8192];
        const char *home = fresh_home();
        Game *game = stage_launch();
        fly_and_pause(game, request_play(write_range(home)), 100);
        str_copy(path, sizeof path, path_of_save(game));
        str_copy(ranked_save, sizeof ranked_save, file_text("", path));
        tap(game, KEY(RETURN));
        tap(game, STRAY[i / 2]);
        wait_ticks(game, 5);
        assert_contains(game->notices.list[0].text, "70, is entered as number 1");
        stage_close();
        if (i % 2) /* as if a crash had come before the next save */
            write_file("", path, ranked_save, 0);
        game = launch_and_continue();
        assert_non_null(game->session.run->practice);
        game_request(game, request_for(REQUEST_PLAY_AGAIN));
        assert_int_equal(game->profile.scores.count, 1);
        assert_replay_gives(home, game->profile.scores.list);
        replays_path(home, REPLAY_OF_SCORE, game->profile.scores.list->id, path);
        assert_contains(file_text("", path), "# ticks=100 ");
    }
}

TEST(the_pause_menu_warns_that_a_lowered_speed_will_unrank_the_game)
{
    const char *home = fresh_home();
    fly_and_pause(stage_launch(), request_play(write_range(home)), 100);
    write_file(home, "settings.ini", "speed = 50\n", 0);
    Game *game = launch_and_continue();
    assert_contains(game->notices.list[0].text, "resuming makes this game practice");
    game->notices.count = 0;
    assert_contains(frame_text(game), "Resume unranked");
    assert_legible_enlarged(game);
    tap(game, KEY(RETURN));
    wait_ticks(game, 1);
    assert_int_equal(game->profile.scores.list->value, 70);
}

TEST(practice_never_pushes_out_a_ranked_game_or_comes_before_it)
{
    const char *home = fresh_home();
    Game *game = stage_launch();
    fly_and_pause(game, request_play(write_range(home)), 100);
    game->session.base_setup.seeded = true;
    game_request(game, request_play("arcade"));
    play_until(game, 130);
    game_request(game, request_open(SCREEN_TITLE));
    assert_int_equal(count_saves(home), 1);
    for (int i = 0; i <= MAX_SAVED_GAMES; i++)
        fly_and_pause(game, request_play("arcade"), 70);
    game = launch_and_continue();
    assert_string_equal(game->session.run->arena->title, "Range");
}

TEST(an_idle_game_never_pushes_out_a_played_one_or_comes_before_it)
{
    const char *home = fresh_home();
    Game *game = stage_launch();
    for (int i = 0; i < MAX_SAVED_GAMES; i++)
        fly_and_pause(game, request_play(write_range(home)), 70);
    for (int i = 0; i < 3; i++) {
        game_request(game, request_play("arcade"));
        play_until(game, 70);
    }
    game_request(game, request_open(SCREEN_TITLE));
    assert_int_equal(count_saves(home), MAX_SAVED_GAMES + 1);
    assert_int_equal(game->profile.scores.count, 0);
    assert_string_equal(launch_and_continue()->session.run->arena->title, "Range");
}

TEST(only_a_real_edit_restarts_a_game_and_the_ranked_one_is_kept)
{
    const char *home = fresh_home();
    Game *game = stage_launch();
    fly_and_pause(game, request_play(write_range(home)), 100);
    game_request(game, request_for(REQUEST_RELOAD));
    assert_int_equal(state_of(game)->tick, 100);
    write_file(home, "range.ini", RANGE("width = 700\n"), 0);
    game_request(game, request_for(REQUEST_RELOAD));
    assert_contains(game->notices.list[0].text, "is kept");
    fly_and_pause(game, request_none(), 70);
    assert_int_equal(state_of(launch_and_continue())->tick, 100);
}

TEST(a_new_title_does_not_restart_a_game)
{
    const char *home = fresh_home();
    write_file(home, "a.ini", "[arena]\ntitle = Old\n[chaser c]\n", 0);
    Game *game = stage_launch();
    fly_and_pause(game, request_play(path_in(home, "a.ini")), 20);
    write_file(home, "a.ini", "[arena]\ntitle = New\n[chaser c]\n", 0);
    game_request(game, request_for(REQUEST_RELOAD));
    assert_string_equal(game->session.run->arena->title, "New");
    assert_int_equal(state_of(game)->tick, 20);
}

TEST(a_save_from_a_backup_is_not_ranked_a_second_time)
{
    for (int is_finished = 0; is_finished < 2; is_finished++) {
        char path[PATH_SIZE];
        char backup[8192];
        const char *home = fresh_home();
        Game *game = stage_launch();
        fly_and_pause(game, request_play(write_range(home)), 100);
        game_request(game, request_open(SCREEN_TITLE));
        str_copy(path, sizeof path, path_of_save(game));
        str_copy(backup, sizeof backup, file_text("", path));
        if (is_finished) {
            game = launch_and_continue();
            tap(game, KEY(RETURN));
            play_until(game, 99999);
            game_request(game, request_open(SCREEN_TITLE));
        } else {
            unfinished_give_up(&game->session, game->session.autosave.game.id);
        }
        write_file("", path, backup, 0);
        game = launch_and_continue();
        assert_string_equal(game->session.run->practice, "its score has been entered");
    }
}

RUN_TESTS(CASE(a_game_that_becomes_practice_enters_its_score_once),
          CASE(the_pause_menu_warns_that_a_lowered_speed_will_unrank_the_game),
          CASE(practice_never_pushes_out_a_ranked_game_or_comes_before_it),
          CASE(an_idle_game_never_pushes_out_a_played_one_or_comes_before_it),
          CASE(only_a_real_edit_restarts_a_game_and_the_ranked_one_is_kept),
          CASE(a_new_title_does_not_restart_a_game),
          CASE(a_save_from_a_backup_is_not_ranked_a_second_time))
