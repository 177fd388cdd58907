#include <stdio.h>

#include "support/stage.h"

TEST(two_games_lose_nothing_of_each_others_and_no_medal_gets_worse)
{
    static Cabinet first, second;
    const char *folder = fresh_home();
    Problem notice;
    cabinet_update(&first, folder, &(Award){"a", MEDAL_GOLD}, &notice);
    cabinet_update(&second, folder, &(Award){"a", MEDAL_BRONZE}, &notice);
    cabinet_update(&second, folder, &(Award){"b", MEDAL_BRONZE}, &notice);
    cabinet_update(&first, folder, &(Award){"c", MEDAL_SILVER}, &notice);
    assert_string_equal(file_text(folder, "medals.ini"),
                        "version = 1\n\na = gold\nb = bronze\nc = silver\n");
}

TEST(a_file_from_notepad_is_read_and_a_newer_one_is_left_alone)
{
    static Cabinet cabinet;
    const char *folder = fresh_home();
    Problem notice;
    write_file(folder, "medals.ini", "\xef\xbb\xbfversion = 1\r\nTrial-Gates = Gold\r\n", 0);
    cabinet_update(&cabinet, folder, NULL, &notice);
    assert_string_equal(notice.message, "");
    assert_int_equal(cabinet_medal(&cabinet, &(Award){"trial-gates"}), MEDAL_GOLD);
    write_file(folder, "medals.ini", "version = 99\n", 0);
    cabinet_update(&cabinet, folder, &(Award){"a", MEDAL_GOLD}, &notice);
    assert_string_equal(file_text(folder, "medals.ini"), "version = 99\n");
}

TEST(own_trials_leave_room_for_the_built_in_ones)
{
    static Cabinet cabinet = {MAX_OWN_AWARDS};
    const char *folder = fresh_home();
    Problem notice;
    for (int i = 0; i < cabinet.count; i++) {
        snprintf(cabinet.list[i].trial, NAME_SIZE, "own-%d", i);
        cabinet.list[i].medal = MEDAL_GOLD;
    }
    cabinet_update(&cabinet, folder, &(Award){"own-more", MEDAL_GOLD}, &notice);
    assert_contains(notice.message, "medals.ini is full");
    cabinet_update(&cabinet, folder, &(Award){"trial-gates", MEDAL_GOLD}, &notice);
    assert_contains(file_text(folder, "medals.ini"), "own-399 = gold\ntrial-gates = gold\n");
}

RUN_TESTS(CASE(two_games_lose_nothing_of_each_others_and_no_medal_gets_worse),
          CASE(a_file_from_notepad_is_read_and_a_newer_one_is_left_alone),
          CASE(own_trials_leave_room_for_the_built_in_ones))
