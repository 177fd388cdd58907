#include <stdio.h>

#include "support/stage.h"

TEST(two_games_lose_nothing_of_each_others_and_no_medal_gets_worse)
{
    static Medals first, second;
    const char *folder = fresh_home();
    Problem notice;
    medals_update(&first, folder, &(TrialMedal){"a", MEDAL_GOLD}, &notice);
    medals_update(&second, folder, &(TrialMedal){"a", MEDAL_BRONZE}, &notice);
    medals_update(&second, folder, &(TrialMedal){"b", MEDAL_BRONZE}, &notice);
    medals_update(&first, folder, &(TrialMedal){"c", MEDAL_SILVER}, &notice);
    assert_string_equal(file_text(folder, "medals.ini"),
                        "version = 1\n\na = gold\nb = bronze\nc = silver\n");
}

TEST(a_file_from_notepad_is_read_and_a_newer_one_is_left_alone)
{
    static Medals medals;
    const char *folder = fresh_home();
    Problem notice;
    write_file(folder, "medals.ini", "\xef\xbb\xbfversion = 1\r\nTrial-Gates = Gold\r\n", 0);
    medals_update(&medals, folder, NULL, &notice);
    assert_string_equal(notice.message, "");
    assert_int_equal(medals_best(&medals, &(TrialMedal){"trial-gates"}), MEDAL_GOLD);
    write_file(folder, "medals.ini", "version = 99\n", 0);
    medals_update(&medals, folder, &(TrialMedal){"a", MEDAL_GOLD}, &notice);
    assert_string_equal(file_text(folder, "medals.ini"), "version = 99\n");
}

TEST(own_trials_leave_room_for_the_built_in_ones)
{
    static Medals medals = {MAX_OWN_MEDALS};
    const char *folder = fresh_home();
    Problem notice;
    for (int i = 0; i < medals.count; i++) {
        snprintf(medals.list[i].trial, NAME_SIZE, "own-%d", i);
        medals.list[i].medal = MEDAL_GOLD;
    }
    medals_update(&medals, folder, &(TrialMedal){"own-more", MEDAL_GOLD}, &notice);
    assert_contains(notice.message, "medals.ini is full");
    medals_update(&medals, folder, &(TrialMedal){"trial-gates", MEDAL_GOLD}, &notice);
    assert_contains(file_text(folder, "medals.ini"), "own-399 = gold\ntrial-gates = gold\n");
}

RUN_TESTS(CASE(two_games_lose_nothing_of_each_others_and_no_medal_gets_worse),
          CASE(a_file_from_notepad_is_read_and_a_newer_one_is_left_alone),
          CASE(own_trials_leave_room_for_the_built_in_ones))
