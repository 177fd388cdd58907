/* The replays that a game leaves: its recording, its recent replay and its ghost. */
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "screens/unfinished.h"
#include "store/replay_folder.h"
#include "support/saves.h"

/* ---- The file for --record ---- */

TEST(looking_back_leaves_the_finished_game_in_its_recording)
{
    for (int differs = 0; differs < 2; differs++) {
        char path[PATH_SIZE];
        const char *home = fresh_home();
        Game *game = launch_recorded_range(home, path);
        tap(game, KEY(RETURN));
        play_until(game, 99999);
        game_request(game, request_for(REQUEST_INSPECT));
        game_top(game)->type->tick(game_top(game), &game->context);
        session_tick(&game->session, (TickActions){{{.held = differs ? 1u << ACTION_LEFT : 0}}});
        assert_int_equal(state_of(game)->outcome, OUTCOME_PLAYING);
        session_end_recording(&game->session);
        assert_contains(file_text("", path), "outcome=lost");
        assert_int_equal(path_exists(path_in(home, "game.txt.2")), differs);
        assert_int_equal(game->profile.scores.count, 1);
        stage_close();
    }
}

TEST(a_recording_is_written_at_the_end_and_a_full_disk_does_not_stop_the_game)
{
    enum {
        NEVER_FULL,
        FULL_AT_THE_END,
        STILL_FULL
    };
    for (int disk = NEVER_FULL; disk <= STILL_FULL; disk++) {
        char path[PATH_SIZE];
        const char *home = fresh_home();
        Game *game = launch_recorded_range(home, path);
        fill_disk(disk != NEVER_FULL);
        tap(game, KEY(RETURN));
        play_until(game, 99999);
        wait_ticks(game, 30);
        bool is_written_at_the_end = path_exists(path);
        fill_disk(disk == STILL_FULL);
        game_request(game, request_for(REQUEST_PLAY_AGAIN));
        fill_disk(false);
        assert_int_equal(is_written_at_the_end, disk == NEVER_FULL);
        assert_int_equal(path_exists(path), disk != STILL_FULL);
        assert_false(path_exists(path_in(home, "game.txt.2")));
        assert_int_equal(game->failure.status, STATUS_DONE);
        assert_int_equal(game->session.lost_recording.status != STATUS_DONE, disk == STILL_FULL);
        for (int i = 0; i < game->notices.count; i++)
            assert_null(strstr(game->notices.list[i].text, "another window"));
        assert_int_equal(stage_launch()->profile.scores.count, 1);
    }
}

TEST(continue_says_that_a_game_is_no_longer_recorded)
{
    const char *home = fresh_home();
    Outputs outputs = {.record = output_for("--record", "/dev/null")};
    Game *game = stage_launch();
    game->session.base_setup.outputs = &outputs;
    fly_and_pause(game, request_play(write_range(home)), 100);
    assert_contains(launch_and_continue()->notices.list[0].text, "--continue --record FILE");
}

/* ---- Replays round a game ---- */

TEST(short_tries_do_not_push_a_long_game_out_of_the_recent_ones)
{
    const char *home = fresh_home();
    uint64_t ids[RECENT_REPLAYS];
    Game *game = stage_launch();
    drop_file(game, home, "calm.ini", "[player]\n");
    uint64_t long_game = game->session.autosave.game.id;
    play_until(game, LONG_GAME_TICKS);
    for (int i = 0; i < RECENT_OF_EACH_LENGTH + 2; i++) {
        game_request(game, request_for(REQUEST_PLAY_AGAIN));
        play_until(game, 61);
    }
    game_request(game, request_open(SCREEN_TITLE));
    assert_int_equal(replays_list_recent(home, ids), RECENT_OF_EACH_LENGTH + 1);
    assert_int_equal(ids[RECENT_OF_EACH_LENGTH], long_game);
}

TEST(leaving_a_replay_returns_to_the_result_that_it_was_opened_from)
{
    fresh_home();
    Game *game = stage_launch();
    fly_and_pause(game, request_for(REQUEST_PLAY_DAILY), 60);
    tap(game, KEY(RETURN));
    for (uint64_t dice = 1; state_of(game)->outcome == OUTCOME_PLAYING;)
        fly_at_random(game, &dice);
    wait_ticks(game, 200);
    if (game_top(game)->takes_text)
        tap(game, KEY(RETURN));
    int end = state_of(game)->tick;
    int scores = game->profile.scores.count;
    for (int i = 0; i < 2; i++) {
        choose(game, "Watch replay");
        wait_ticks(game, 5);
        assert_int_equal(state_of(game)->tick, 5);
        assert_true(path_exists(game->session.replay->path));
        tap(game, KEY(ESCAPE));
        choose(game, "Leave");
        assert_contains(frame_text(game), "Copy to share");
        assert_int_equal(state_of(game)->tick, end);
    }
    assert_int_equal(game->profile.scores.count, scores);
    choose(game, "Play again");
    assert_true(game->session.run->setup.daily && !game->session.run->practice);
}

TEST(the_best_replay_that_is_left_flies_and_a_false_one_is_reported)
{
    const char *home = fresh_home();
    char paths[2][PATH_SIZE];
    Game *game = stage_launch();
    drop_file(game, home, "seeded.ini", RANGE("seed = 5\n"));
    for (int i = 0; i < 2; i++) {
        fly_and_pause(game, request_none(), 100);
        game_request(game, request_for(REQUEST_PLAY_AGAIN));
    }
    for (int i = 0; i < 2; i++)
        replays_path(home, REPLAY_OF_SCORE, game->profile.scores.list[i].id, paths[i]);
    assert_contains(frame_text(game), "level with the ghost");

    file_remove(paths[0]);
    char *text = (char *)file_text("", paths[1]);
    ((char *)must_exist(strstr(text, " score=70"), NULL))[strlen(" score=")] = '9';
    write_file("", paths[1], text, 0);
    game_request(game, request_for(REQUEST_PLAY_AGAIN));
    assert_contains(frame_text(game), "level with your number 2");
    game->notices.count = 0;
    for (int i = 0; i < 1000 && game->notices.count == 0; i++)
        game_idle(game, 0);
    assert_contains(game->notices.list[0].text, "its score is 70, and not 90");

    file_remove(paths[1]);
    game_request(game, request_for(REQUEST_PLAY_AGAIN));
    assert_contains(frame_text(game), "no ghost");
}

RUN_TESTS(CASE(looking_back_leaves_the_finished_game_in_its_recording),
          CASE(a_recording_is_written_at_the_end_and_a_full_disk_does_not_stop_the_game),
          CASE(continue_says_that_a_game_is_no_longer_recorded),
          CASE(short_tries_do_not_push_a_long_game_out_of_the_recent_ones),
          CASE(leaving_a_replay_returns_to_the_result_that_it_was_opened_from),
          CASE(the_best_replay_that_is_left_flies_and_a_false_one_is_reported))
