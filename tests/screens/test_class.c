/* A teacher drops hand-ins on the game, and reads the class's table. support/hand_ins.h says how
 * each file was made, and the expected rows follow from that. */
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "replay/record.h"
#include "support/hand_ins.h"

static const char *home, *folder;

static Game *mark_the_class(void)
{
    home = fresh_home();
    folder = write_class(home);
    Game *game = stage_launch();
    drop_together(game, folder);
    wait_for_marking(game);
    return game;
}

static Game *launch_in_fresh_home(void)
{
    home = fresh_home();
    return stage_launch();
}

/* Moves down the table until a text is on the screen. */
static void assert_table_has(Game *game, const char *text)
{
    tap(game, KEY(HOME));
    for (int i = 0; i < 10; i++) {
        frame_text(game); /* The table scrolls to the selected row in this frame. */
        if (strstr(frame_text(game), text))
            return;
        tap(game, KEY(PAGEDOWN));
    }
    fail_msg("the table lacks \"%s\"", text);
}

static void open_row(Game *game, const char *name)
{
    char line[NAME_SIZE];
    snprintf(line, sizeof line, "%s\n", name);
    assert_table_has(game, line);
    click_at(game, place_of(name));
}

/* Asserts that the first text is drawn before the second. */
static void assert_in_order(Game *game, const char *first, const char *second)
{
    frame_text(game);
    const char *text = frame_text(game);
    assert_contains(text, first);
    assert_contains(strstr(text, first), second);
}

TEST(thirty_files_get_their_rows)
{
    Game *game = mark_the_class();
    assert_contains(frame_text(game),
                    "30 files: 25 ok, 1 unreadable, 1 edited, 2 copies, 1 assisted.");
    assert_table_has(game, "Gale 07\nclassic\n1\n0 points\n0:07.00\nok\ngame-07.txt\n");
    assert_table_has(game, "Quinn 01\nquiz, topic arc\n5\n4 of 4\nok\nquiz-01.txt\n");
    assert_table_has(game, "Quinn 12\nquiz, topic arc\n5\n2 of 4\nok\nquiz-12.txt\n");
    assert_table_has(game, "0 points\n0:00.50\nedited\nedited.txt\n");
    assert_table_has(game, "its score is 0, and not 99");
    assert_table_has(game, "\ncopy\ntwin.txt\nCopy: the same work as Gale 03 (game-03.txt).\n");
    assert_table_has(game, "\ncopy\ngame-03.txt\nCopy: the same work as Zoe (twin.txt).\n");
    assert_table_has(game, "assisted\npilot.txt\nAssisted: the pilot played.\n");
    assert_table_has(game, "unreadable\nessay.pdf\nIt is a PDF, and not a hand-in.\n");
    assert_legible(game);
    assert_legible_enlarged(game);
}

TEST(the_table_is_sorted_by_name_and_then_by_any_heading)
{
    Game *game = mark_the_class();
    assert_in_order(game, "Émile", "Gale 01");
    click_at(game, place_of("Name ↓"));
    assert_in_order(game, "Zoe\n", "Quinn 13");
    click_at(game, place_of("Check"));
    assert_in_order(game, "essay.pdf", "Émile");
    assert_in_order(game, "Pat", "Gale 01");
    click_at(game, place_of("Result"));
    tap(game, KEY(END));
    assert_in_order(game, "Quinn 13", "Quinn 02"); /* 4 right, and 3 */
    assert_in_order(game, "Quinn 10", "Quinn 04"); /* 3 right, and 2 */
}

TEST(the_scroll_bar_can_be_dragged_to_the_end)
{
    Game *game = mark_the_class();
    assert_null(strstr(frame_text(game), "\ntwin.txt"));
    const Box view = game_top(game)->scroll.view;
    const float x = view.x + view.width + 4;
    drag_between(game, sa_vec(x, view.y + 5), sa_vec(x, view.y + view.height));
    assert_contains(frame_text(game), "\ntwin.txt");
}

TEST(a_row_opens_to_its_replay_and_back)
{
    Game *game = mark_the_class();
    open_row(game, "Zoe");
    assert_legible(game);
    choose(game, "Watch replay");
    assert_ptr_equal(game_top(game)->type, &VIEWER_SCREEN);
    assert_string_equal(game->session.replay->name, "Zoe");
    tap(game, KEY(ESCAPE));
    choose(game, "Leave");
    assert_contains(frame_text(game), "twin.txt");
    tap(game, KEY(ESCAPE));
    assert_in_order(game, "Quinn 13", "Zoe\n"); /* The table is still scrolled to its end. */
}

TEST(a_quiz_opens_to_its_answers_and_to_what_the_class_got_wrong)
{
    Game *game = mark_the_class();
    open_row(game, "Quinn 04");
    assert_in_order(game, "1. Right: -150", "2. Wrong: -310");
    assert_in_order(game, "The answer is 50°.", "The long way round.");
    assert_legible(game);
    tap(game, KEY(RIGHT));
    assert_in_order(game, "Quinn 05", "2. Right: 50");
    tap(game, KEY(ESCAPE));
    choose(game, "Questions");
    assert_contains(frame_text(game), "question 2 (6 wrong), question 4 (3 wrong).");
    assert_in_order(game, "Question 1: 0 wrong, 13 right", "Question 2: 6 wrong, 7 right");
    assert_in_order(game, "made by 6: The long way round.", "Question 3");
    assert_legible(game);
}

TEST(the_csv_has_the_rows_of_verify_and_keeps_names_as_text)
{
    Game *game = launch_in_fresh_home();
    write_quiz(home, "a.txt", "=1+1", "-150 50 65 -80", 4);
    write_quiz(home, "b.txt", "<b>Зоя, 李</b>", "-150", 1);
    drop_together(game, path_in(home, "b.txt"), path_in(home, "a.txt"));
    wait_for_marking(game);
    assert_table_has(game, "=1+1\n");
    choose(game, "Save CSV");
    assert_string_equal(file_text(getenv("HOME"), "/marks.csv"),
                        "\xef\xbb\xbf"
                        "file,name,arena,difficulty,seed,ticks,score,outcome,assisted,verdict,hull,"
                        "round,medal,out_of,same_as,check,notes\n"
                        "a.txt,'=1+1,lab,topic arc,5,,4,,no,ok,,,,4,,ok,\n"
                        "b.txt,\"<b>Зоя, 李</b>\",lab,topic arc,5,,1,,no,ok,,,,4,,ok,"
                        "3 of its 4 questions have no answer.\n");
}

TEST(shared_classic_mistakes_are_alike_and_shared_odd_ones_are_a_copy)
{
    Game *game = launch_in_fresh_home();
    write_quiz(home, "a.txt", "Ann", "210 -310 -295 280", 0); /* always the long way round */
    write_quiz(home, "b.txt", "Bob", "210 -310 -295 280", 0);
    write_quiz(home, "c.txt", "Cat", "210 -310 -295 7", 0);
    write_quiz(home, "d.txt", "x;=1", "210 -310 -295 7", 0);
    write_quiz(home, "e.txt", "Eve", "-150 50 65 -80", 4);
    write_quiz(home, "f.txt", "Eve", "-150 50 65 -80", 4);
    drop_together(game, path_in(home, "a.txt"), path_in(home, "b.txt"), path_in(home, "c.txt"));
    drop_together(game, path_in(home, "d.txt"), path_in(home, "e.txt"), path_in(home, "f.txt"));
    wait_for_marking(game);
    assert_contains(frame_text(game), "6 files: 1 ok, 2 copies, 2 alike, 1 repeat.");
    choose(game, "Save CSV");
    const char *csv = file_text(getenv("HOME"), "/marks.csv");
    assert_contains(csv, ",4,a.txt,alike,\"The same classic mistakes as Ann (a.txt), which can");
    assert_contains(csv, ",4,,copy,\"Copy: the same work as x;'=1 (d.txt).\"\n");
    assert_contains(csv, ",4,,repeat,It repeats the work of Eve (e.txt).\n");
}

TEST(a_removed_row_leaves_no_trace_and_can_be_added_again)
{
    Game *game = mark_the_class();
    open_row(game, "Gale 03");
    choose(game, "Remove");
    assert_contains(frame_text(game), "29 files: 26 ok,");
    for (int i = 0; i < 29; i++)
        assert_string_equal(marked_cell(&game->class_list.marking.files[i], COLUMN_SAME_AS), "");
    tap(game, KEY(DELETE));
    assert_contains(frame_text(game), "game-04.txt was taken out");
    drop_together(game, folder);
    wait_for_marking(game);
    assert_contains(frame_text(game), "30 files: 25 ok,");
}

TEST(one_replay_is_watched_and_one_quiz_is_marked)
{
    Game *game = launch_in_fresh_home();
    write_game(home, "game.txt", "Ada", 60);
    write_quiz(home, "quiz.txt", "Ben", "-150", 1);
    drop_together(game, path_in(home, "game.txt"));
    assert_ptr_equal(game_top(game)->type, &VIEWER_SCREEN);
    drop_together(game, path_in(home, "quiz.txt"));
    wait_for_marking(game);
    drop_together(game, path_in(home, "game.txt")); /* On the table, it gets a row. */
    wait_for_marking(game);
    assert_in_order(game, "Ada", "Ben");
}

TEST(one_challenge_gives_a_table_and_its_row_shows_the_code)
{
    Problem problem;
    Buffer text = {0};
    Game *game = launch_in_fresh_home();
    const RunSetup setup = {.seeded = true, .rewindable = true, .player_name = "Ada"};
    Run *run = must_exist(run_open("challenge-east", setup, &problem), &problem);
    assert_true(run_start(run, &problem));
    run_tick(run, (Actions){0});
    buffer_print(&run->code, "function turn(me) {\n\n  return 100 %% 7;\n}\n");
    recording_compose(&text, run, "ada.txt");
    write_file(home, "ada.txt", text.bytes, text.size);
    buffer_free(&text);
    run_close(run);

    drop_together(game, path_in(home, "ada.txt"));
    wait_for_marking(game);
    open_row(game, "Ada");
    assert_in_order(game, "  1  function turn(me) {\n", "  3    return 100 % 7;\n");
    assert_legible(game);
}

TEST(late_work_is_added_and_two_files_of_one_name_are_both_kept)
{
    Game *game = mark_the_class();
    write_quiz(folder, "late.txt", "Lee", "-150", 1);
    drop_together(game, folder);
    wait_for_marking(game);
    assert_contains(frame_text(game), "31 files");
    assert_contains(frame_text(game), "30 files were already in the table.");

    write_quiz(home, "late.txt", "Lin", "-150 50", 2);
    drop_together(game, path_in(home, "late.txt"));
    wait_for_marking(game);
    assert_table_has(game, "1 of 4\nok\nlate.txt\n");
    assert_table_has(game, "2 of 4\nok\nlate.txt (2)\n");
}

TEST(learn_leads_to_the_table_which_is_kept_until_it_is_cleared)
{
    Game *game = mark_the_class();
    tap(game, KEY(ESCAPE));
    choose(game, "Mark a class");
    assert_contains(frame_text(game), "30 files");
    choose(game, "Clear");
    assert_contains(frame_text(game), "Choose Clear again");
    tap(game, KEY(ESCAPE));
    tap(game, KEY(X));
    assert_contains(frame_text(game), "30 files");
    choose(game, "Clear");
    assert_contains(frame_text(game), "Drop your students' files here");
    assert_legible(game);
}

TEST(a_drop_marks_nothing_until_frames_pass_and_shows_its_progress)
{
    Game *game = launch_in_fresh_home();
    drop_together(game, write_class(home));
    assert_contains(frame_text(game), "Marking file 1 of 30");
    assert_null(strstr(frame_text(game), "CSV"));
}

TEST(marking_and_watching_store_nothing)
{
    Game *game = mark_the_class();
    open_row(game, "Quinn 04");
    tap(game, KEY(ESCAPE));
    open_row(game, "Gale 02");
    tap(game, KEY(RETURN));
    wait_ticks(game, 200);
    stage_close();
    for (const char *const *name = PROFILE_FILES; *name; name++)
        assert_string_equal(file_text(home, *name), "");
    assert_false(drop_is_folder(path_in(home, "replays")));
    assert_false(drop_is_folder(path_in(home, "unfinished")));
}

RUN_TESTS(CASE(shared_classic_mistakes_are_alike_and_shared_odd_ones_are_a_copy),
          CASE(a_removed_row_leaves_no_trace_and_can_be_added_again),
          CASE(thirty_files_get_their_rows),
          CASE(the_table_is_sorted_by_name_and_then_by_any_heading),
          CASE(the_scroll_bar_can_be_dragged_to_the_end), CASE(a_row_opens_to_its_replay_and_back),
          CASE(a_quiz_opens_to_its_answers_and_to_what_the_class_got_wrong),
          CASE(the_csv_has_the_rows_of_verify_and_keeps_names_as_text),
          CASE(one_replay_is_watched_and_one_quiz_is_marked),
          CASE(one_challenge_gives_a_table_and_its_row_shows_the_code),
          CASE(late_work_is_added_and_two_files_of_one_name_are_both_kept),
          CASE(learn_leads_to_the_table_which_is_kept_until_it_is_cleared),
          CASE(a_drop_marks_nothing_until_frames_pass_and_shows_its_progress),
          CASE(marking_and_watching_store_nothing))
