/* What a full disk refuses is stored once there is room. */
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "store/replay_folder.h"
#include "support/saves.h"

TEST(a_full_disk_keeps_the_save_until_the_score_is_stored)
{
    enum {
        NEVER,
        BEFORE_EXIT,
        IN_TIME_FOR_A_RETRY
    };
    for (int freed = NEVER; freed <= IN_TIME_FOR_A_RETRY; freed++) {
        const char *home = fresh_home();
        Game *game = stage_launch();
        fly_and_pause(game, request_play(write_range(home)), 100);
        fill_disk(true);
        tap(game, KEY(RETURN));
        play_until(game, 99999);
        game_request(game, request_open(SCREEN_TITLE));
        int notices = game->notices.count;
        if (freed == NEVER)
            stage_close();
        fill_disk(false);
        assert_int_equal(notices, 1);
        if (freed == IN_TIME_FOR_A_RETRY) {
            game_idle(game, 3);
            assert_contains(file_text(home, "scores.ini"), "score = 70");
        }
        game = stage_launch();
        assert_int_equal(count_saves(home), freed == NEVER);
        assert_int_equal(game->profile.scores.count, freed != NEVER);
        if (freed != NEVER)
            assert_replay_gives(home, game->profile.scores.list);
    }
}

TEST(everything_else_that_a_full_disk_refused_is_stored_later)
{
    fresh_home();
    Profile *profile = &stage_launch()->profile;
    KeptSet set = {.seed = 7, .count = 5};
    const LabRecord one_try = {.tried[1] = 1};
    profile_update_progress(profile, &(ArenaProgress){"sortie", .round = 1});
    profile_update_quizzes(profile, &set, NULL);
    profile_update_lab_record(profile, &one_try);
    fill_disk(true);
    set.number = 2;
    profile_update_quizzes(profile, &set, &(KeptAnswer){7, {1, 0}, .typed = "45"});
    profile_update_progress(profile, &(ArenaProgress){"sortie", .reached = 4, .round = 2});
    profile_update_medals(profile, &(TrialMedal){"slalom", MEDAL_GOLD});
    profile_update_lab_record(profile, &one_try);
    profile_update_lab_record(profile, &one_try);
    profile->settings.values[SETTING_SPEED] = 50;
    profile_save_settings(profile);
    profile_retry(profile, 3);
    fill_disk(false);
    profile = &stage_launch()->profile;
    assert_int_equal(profile->quizzes.sets[0].number, 2);
    assert_string_equal(profile->quizzes.answers[0].typed, "45");
    assert_int_equal(progress_of(&profile->progress, "sortie").reached, 4);
    assert_int_equal(progress_of(&profile->progress, "sortie").round, 2);
    assert_int_equal(profile->medals.list[0].medal, MEDAL_GOLD);
    assert_int_equal(profile->lab_record.tried[1], 3);
    assert_int_equal(profile->settings.values[SETTING_SPEED], 50);
}

RUN_TESTS(CASE(a_full_disk_keeps_the_save_until_the_score_is_stored),
          CASE(everything_else_that_a_full_disk_refused_is_stored_later))
