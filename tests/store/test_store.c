#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "support/stage.h"

static Problem notice;

/* Saves as a game does that has just read the file. */
static void save_all(const Settings *settings, const char *folder)
{
    Settings saved;
    settings_load(&saved, folder, &notice);
    settings_save(settings, &saved, folder, &notice);
}

static const char *home_with_version_1(void)
{
    const char *folder = fresh_home();
    write_file(folder, "scores.ini", file_text(SOURCE_DIR "/tests/store/version-1/", "scores.ini"),
               0);
    write_file(folder, "settings.ini",
               file_text(SOURCE_DIR "/tests/store/version-1/", "settings.ini"), 0);
    return folder;
}

static Score score_of(uint64_t rules, long long points)
{
    return (Score){rules,        "normal",         false, points,  1,
                   "2026-01-01", (uint64_t)points, "ABC", "Arcade"};
}

static int add_and_count(const char *folder, const Score *score)
{
    Scores scores = {0};
    scores_update(&scores, folder, score, &notice);
    int count = scores.count;
    scores_free(&scores);
    return count;
}

static void assert_version_1_settings(const char *folder)
{
    static const int STORED[][2] = {
        {SETTING_DIFFICULTY, 2}, {SETTING_EFFECTS, 40},  {SETTING_MUSIC, 0},
        {SETTING_FULLSCREEN, 0}, {SETTING_AUTO_FIRE, 1}, {SETTING_MOUSE, 1},
        {SETTING_SPEED, 80},     {SETTING_SHAKE, 0},     {SETTING_FLASHES, 0},
        {SETTING_RUMBLE, 0},     {SETTING_PALETTE, 1}};
    Settings expected = settings_default();
    for (int i = 0; i < COUNT_OF(STORED); i++)
        expected.values[STORED[i][0]] = STORED[i][1];
    Settings settings;
    settings_load(&settings, folder, &notice);
    assert_string_equal(notice.message, "");
    assert_memory_equal(settings.values, expected.values, sizeof expected.values);
    assert_int_equal(bindings_find(&settings.bindings, DEVICE_KEYBOARD, SDL_SCANCODE_SEMICOLON),
                     COMMAND_FIRE);
    assert_int_equal(bindings_find(&settings.bindings, DEVICE_KEYBOARD, SDL_SCANCODE_2),
                     COMMAND_NONE);
    assert_int_equal(bindings_find(&settings.bindings, DEVICE_PAD, BUTTON_RIGHT_TRIGGER),
                     COMMAND_FIRE);
    save_all(&settings, folder);
}

TEST(version_1_opens_whole)
{
    const char *folder = home_with_version_1();
    assert_version_1_settings(folder);
    assert_version_1_settings(folder); /* and again, as we saved it */

    Scores scores = {0};
    scores_update(&scores, folder, NULL, &notice);
    Table table = scores_table(&scores, &(Score){0xaa, "normal"});
    assert_true(scores.count == 4 && table.count == 2 && table.first->value == 48700 &&
                table.first->wave == 7);
    assert_string_equal(table.first->initials, "ZOE");
    assert_string_equal(scores_table(&scores, &(Score){0xbb, "-", true}).first->title,
                        "My %s arena");
    scores_free(&scores);
}

TEST(every_key_survives_being_saved)
{
    const char *folder = fresh_home();
    for (int key = 1; key < SDL_NUM_SCANCODES; key += key < 110 ? 1 : 13) {
        Settings settings = settings_default();
        bindings_bind(&settings.bindings, DEVICE_KEYBOARD, COMMAND_FIRE, key);
        save_all(&settings, folder);
        Settings loaded;
        settings_load(&loaded, folder, &notice);
        assert_memory_equal(&loaded, &settings, sizeof settings);
    }
}

TEST(a_table_keeps_its_ten_best_and_other_tables_stay)
{
    const char *folder = home_with_version_1();
    Scores scores = {0};
    Score score;
    for (int i = 1; i <= 15; i++) {
        score = score_of(0xcc, i * 7 % 16);
        scores_update(&scores, folder, &score, &notice);
    }
    Table table = scores_table(&scores, &score);
    assert_true(scores.count == 14 && table.count == 10 && table.first[0].value == 15 &&
                table.first[9].value == 6);
    scores_free(&scores);
}

TEST(a_damaged_file_is_kept_aside_and_its_good_lines_stay)
{
    static const char DAMAGED[] =
        "version = 1\nscore = 5 ABC 1 2026-01-01 - aa 1 A\nscore = 6 AB\0\0\xff\n[sco\n"
        "score = 7 ABC 1 2026-01-01 - aa 3 A\n";
    const char *folder = fresh_home();
    write_file(folder, "scores.ini", DAMAGED, sizeof DAMAGED - 1);
    assert_int_equal(add_and_count(folder, NULL), 2);
    assert_contains(notice.message, "damaged at line 3");
    assert_memory_equal(file_text(folder, "scores.ini.damaged-1"), DAMAGED, sizeof DAMAGED - 1);
    assert_int_equal(add_and_count(folder, NULL), 2);
    assert_string_equal(notice.message, "");

    Settings settings;
    write_file(folder, "settings.ini", "speed = 7\r\n Shake: NO ; please\r\n", 0);
    settings_load(&settings, folder, &notice);
    assert_true(settings.values[SETTING_SPEED] == 100 && !settings.values[SETTING_SHAKE]);
    assert_contains(notice.message, "settings.ini.damaged-1");
}

TEST(a_file_from_a_newer_version_is_never_overwritten)
{
    static const char NEWER[] = "version = 3\nsomething = new\n";
    const char *folder = fresh_home();
    Score score = score_of(1, 1);
    Settings settings = settings_default();
    write_file(folder, "scores.ini", NEWER, 0);
    write_file(folder, "settings.ini", NEWER, 0);
    assert_int_equal(add_and_count(folder, &score), 1);
    assert_contains(notice.message, "newer version");
    save_all(&settings, folder);
    assert_string_equal(file_text(folder, "scores.ini"), NEWER);
    assert_string_equal(file_text(folder, "settings.ini"), NEWER);
}

TEST(a_full_disk_leaves_the_old_file_and_the_score_is_saved_later)
{
    const char *folder = home_with_version_1();
    Scores scores = {0};
    Score score = score_of(1, 1);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    scores_update(&scores, folder, &score, &notice);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_contains(notice.message, "scores.ini cannot be saved");
    assert_int_equal(add_and_count(folder, NULL), 4);
    scores_update(&scores, folder, NULL, &notice);
    assert_int_equal(add_and_count(folder, NULL), 5);
    scores_free(&scores);
}

static pid_t start_saving(const char *folder, int first, int count)
{
    pid_t child = fork();
    assert_true(child >= 0);
    for (int i = first; child == 0 && i < first + count; i++) {
        Score score = score_of((uint64_t)i % 64, i);
        add_and_count(folder, &score);
    }
    if (child == 0)
        _exit(0);
    return child;
}

TEST(two_games_at_once_lose_no_score)
{
    const char *folder = fresh_home();
    pid_t games[] = {start_saving(folder, 0, 40), start_saving(folder, 40, 40)};
    waitpid(games[0], NULL, 0);
    waitpid(games[1], NULL, 0);
    assert_int_equal(add_and_count(folder, NULL), 80);
}

TEST(killed_200_times_while_saving_the_file_is_always_whole)
{
    const char *folder = home_with_version_1();
    Random random = {6};
    int count = 4;
    for (int i = 0; i < 200; i++) {
        pid_t game = start_saving(folder, 1000 * i, 1000);
        nanosleep(&(struct timespec){0, (long)random_between(&random, 0, 8e6f)}, NULL);
        kill(game, SIGKILL);
        waitpid(game, NULL, 0);
        int now = add_and_count(folder, NULL);
        assert_string_equal(notice.message, "");
        assert_true(now >= count);
        count = now;
    }
    assert_true(count > 4);
}

TEST(a_save_keeps_what_another_game_has_changed)
{
    const char *folder = fresh_home();
    Settings first = settings_default();
    Settings second = first;
    Settings saved[2] = {first, first};
    first.values[SETTING_DIFFICULTY] = 2;
    bindings_bind(&first.bindings, DEVICE_KEYBOARD, COMMAND_FIRE, KEY(X));
    bindings_bind(&first.bindings, DEVICE_KEYBOARD, COMMAND_NEXT, KEY(Y));
    settings_save(&first, &saved[0], folder, &notice);
    second.values[SETTING_FULLSCREEN] = 0;
    bindings_bind(&second.bindings, DEVICE_KEYBOARD, COMMAND_LEFT, KEY(Y));
    settings_save(&second, &saved[1], folder, &notice);

    Settings both;
    settings_load(&both, folder, &notice);
    assert_true(both.values[SETTING_DIFFICULTY] == 2 && both.values[SETTING_FULLSCREEN] == 0);
    assert_int_equal(bindings_find(&both.bindings, DEVICE_KEYBOARD, KEY(X)), COMMAND_FIRE);
    assert_int_equal(bindings_find(&both.bindings, DEVICE_KEYBOARD, KEY(Y)), COMMAND_LEFT);
}

TEST(a_save_keeps_an_edit_by_hand_with_its_comments)
{
    const char *folder = fresh_home();
    Game *game = stage_launch();
    write_file(folder, "settings.ini",
               "version = 1\n# mine\nMusic_Volume: 20%\nfullscreen = on ; why\n", 0);
    game->profile.fullscreen = true;
    tap(game, KEY(F11));
    assert_string_equal(file_text(folder, "settings.ini"),
                        "version = 1\n# mine\nMusic_Volume: 20%\nfullscreen = off ; why\n");
}

TEST(a_score_is_kept_whatever_its_arena_file_is_called)
{
    static const char *const NAMES[] = {
        " .ini",       ".ini",         "\033[2J.ini", "a\rb\n.ini", "\u00a0\u200b.ini",
        "\u2028x.ini", "\xff\x9b.ini", "\"a;#.ini"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const char *folder = fresh_home();
        Problem problem;
        Scores scores = {0};
        Arena *arena = must_exist(arena_parse("", NAMES[i], (Overrides){0}, &problem), &problem);
        Score score = score_for(arena);
        free(arena);
        score.value = 7;
        scores_update(&scores, folder, &score, &problem);
        scores_update(&scores, folder, NULL, &problem);
        assert_string_equal(problem.message, "");
        assert_true(scores.count == 1 && scores.list->value == 7);
        scores_free(&scores);
    }
}

static Score score_in(const char *arena_text, Overrides overrides)
{
    Arena *arena = must_exist(arena_parse(arena_text, "a.ini", overrides, &notice), &notice);
    Score score = score_for(arena);
    free(arena);
    return score;
}

TEST(each_round_has_its_own_table_even_if_it_plays_the_same)
{
    Score first = score_in("[arena]\nrounds=3", (Overrides){0});
    Score second = score_in("[arena]\nrounds=3", (Overrides){.round = 2});
    assert_false(scores_share_a_table(&first, &second));
    assert_string_equal(second.difficulty, "-/2");
}

TEST(a_comment_mark_does_not_cut_a_title_short)
{
    const char *folder = fresh_home();
    Score score = score_in("[arena]\ntitle=\"Duel # 2 ; hard\"", (Overrides){0});
    Scores scores = {0};
    add_and_count(folder, &score);
    scores_update(&scores, folder, NULL, &notice);
    assert_int_equal(scores.count, 1);
    assert_string_equal(scores.list->title, "Duel _ 2 _ hard");
    scores_free(&scores);
}

TEST(a_tie_with_a_full_table_takes_nobodys_place)
{
    const char *folder = fresh_home();
    Scores scores = {0};
    Score score = score_of(1, 50);
    for (score.id = 1; score.id <= 11; score.id++)
        scores_update(&scores, folder, &score, &notice);
    assert_int_equal(scores.count, 10);
    for (int place = 0; place < scores.count; place++)
        assert_int_equal(scores.list[place].id, place + 1);
    scores_free(&scores);
}

TEST(a_key_that_is_bound_by_hand_leaves_its_usual_command)
{
    const char *folder = fresh_home();
    Settings settings;
    write_file(folder, "settings.ini", "key.fire = Left\n", 0);
    settings_load(&settings, folder, &notice);
    assert_int_equal(bindings_find(&settings.bindings, DEVICE_KEYBOARD, KEY(LEFT)), COMMAND_FIRE);
    assert_int_equal(bindings_find(&settings.bindings, DEVICE_KEYBOARD, KEY(A)), COMMAND_LEFT);
}

TEST(a_setting_that_is_changed_back_is_saved_again)
{
    const char *folder = fresh_home();
    Settings settings = settings_default();
    Settings saved = settings;
    settings.values[SETTING_SHAKE] = 0;
    settings_save(&settings, &saved, folder, &notice);
    assert_contains(file_text(folder, "settings.ini"), "shake = off\n");
    settings.values[SETTING_SHAKE] = 1;
    settings_save(&settings, &saved, folder, &notice);
    assert_contains(file_text(folder, "settings.ini"), "shake = on\n");
}

TEST(a_file_that_is_too_large_to_read_is_not_overwritten)
{
    const char *folder = home_with_version_1();
    Score score = score_of(1, 1);
    assert_int_equal(truncate(path_in(folder, "scores.ini"), 17 << 20), 0);
    add_and_count(folder, &score);
    assert_contains(notice.message, "scores.ini cannot be saved");
    assert_contains(file_text(folder, "scores.ini"), "48700 ZOE");
}

TEST(a_second_damaged_file_does_not_replace_the_first)
{
    const char *folder = fresh_home();
    write_file(folder, "scores.ini", "score = first\n", 0);
    add_and_count(folder, NULL);
    write_file(folder, "scores.ini", "score = second\n", 0);
    add_and_count(folder, NULL);
    assert_string_equal(file_text(folder, "scores.ini.damaged-1"), "score = first\n");
    assert_string_equal(file_text(folder, "scores.ini.damaged-2"), "score = second\n");
}

TEST(each_hull_has_its_own_table_even_if_it_plays_the_same)
{
    Score first = score_in("[hull a]\n[hull b]", (Overrides){0});
    Score second = score_in("[hull a]\n[hull b]", (Overrides){.hull = "b"});
    assert_false(scores_share_a_table(&first, &second));
}

TEST(the_shortest_time_comes_first)
{
    const char *folder = fresh_home();
    Scores scores = {0};
    write_file(folder, "scores.ini",
               "time = 500 BEN 1 2026-01-01 - aa 1 A\ntime = 300 ADA 1 2026-01-01 - aa 2 A\n", 0);
    scores_update(&scores, folder, NULL, &notice);
    assert_int_equal(scores.count, 2);
    assert_string_equal(scores.list->initials, "ADA");
    scores_free(&scores);
}

TEST(a_save_adds_a_setting_that_the_file_lacks_and_keeps_an_american_spelling)
{
    const char *folder = fresh_home();
    Settings settings;
    write_file(folder, "settings.ini", "version = 1\npalette = color-blind\n", 0);
    settings_load(&settings, folder, &notice);
    assert_int_equal(settings.values[SETTING_PALETTE], 1);
    settings.values[SETTING_SPEED] = 70;
    save_all(&settings, folder);
    assert_string_equal(file_text(folder, "settings.ini"),
                        "version = 1\npalette = color-blind\nspeed = 70\n");
}

RUN_TESTS(CASE(version_1_opens_whole), CASE(every_key_survives_being_saved),
          CASE(a_table_keeps_its_ten_best_and_other_tables_stay),
          CASE(a_damaged_file_is_kept_aside_and_its_good_lines_stay),
          CASE(a_file_from_a_newer_version_is_never_overwritten),
          CASE(a_full_disk_leaves_the_old_file_and_the_score_is_saved_later),
          CASE(two_games_at_once_lose_no_score),
          CASE(killed_200_times_while_saving_the_file_is_always_whole),
          CASE(a_save_keeps_what_another_game_has_changed),
          CASE(a_save_keeps_an_edit_by_hand_with_its_comments),
          CASE(a_score_is_kept_whatever_its_arena_file_is_called),
          CASE(each_round_has_its_own_table_even_if_it_plays_the_same),
          CASE(a_comment_mark_does_not_cut_a_title_short),
          CASE(a_tie_with_a_full_table_takes_nobodys_place),
          CASE(a_key_that_is_bound_by_hand_leaves_its_usual_command),
          CASE(a_setting_that_is_changed_back_is_saved_again),
          CASE(a_file_that_is_too_large_to_read_is_not_overwritten),
          CASE(a_second_damaged_file_does_not_replace_the_first),
          CASE(each_hull_has_its_own_table_even_if_it_plays_the_same),
          CASE(the_shortest_time_comes_first),
          CASE(a_save_adds_a_setting_that_the_file_lacks_and_keeps_an_american_spelling))
