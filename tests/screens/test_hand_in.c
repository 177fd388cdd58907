/* The screen Hand in, from each place that offers it, and the files that it saves. */
#include <stdlib.h>
#include <string.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "lab/quiz.h"
#include "platform/files.h"
#include "replay/marking.h"
#include "screens/lab/lab_screen.h"
#include "sim/outcome.h"
#include "support/phone.h"

static Marking marking;

static const char *home(void)
{
    static char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%s/", getenv("HOME"));
    return folder;
}

/* Marks a file in the home folder, which has no folder of downloads unless a test makes one. */
static const MarkedFile *marked(const char *name)
{
    marking_free(&marking);
    assert_true(marking_add(&marking, path_in(home(), name), name));
    while (marking_step(&marking, 1))
        continue;
    assert_string_equal(marked_reason(marking.files), "");
    return marking.files;
}

static bool shows(Game *game, const char *text)
{
    return strstr(frame_text(game), text) != NULL;
}

/* Sits a quiz of three questions with seed 5: one right, one wrong and one skipped. */
static Game *sit_quiz(void)
{
    Game *game = stage_launch();
    game->lab.has_given_seed = game->lab.quiz.on = true;
    game->lab.quiz.seed = game->lab.given_seed = 5;
    game->lab.quiz.count = 3;
    quiz_begin(&game->lab, TOPIC_DISTANCE, false);
    game_request(game, request_open(SCREEN_LAB));
    for (int number = 0; number < 2; number++) {
        const LabQuestion question = quiz_question(&game->lab, number);
        type_text(game, number == 0 ? question_key(&question).text : "999");
        for (int i = 0; i < 3; i++)
            tap(game, KEY(RETURN));
    }
    tap(game, KEY(RIGHT));
    return game;
}

static void hand_in_as(Game *game, const char *name)
{
    game_event(game, (SDL_Event){.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(name)}});
    tap(game, KEY(RETURN)); /* NOLINT(clang-analyzer-unix.Malloc): the game has freed the text */
}

TEST(a_quiz_is_handed_in_under_a_name)
{
    fresh_home();
    Game *game = sit_quiz();
    frame_text(game);
    click_at(game, place_of("Hand in"));
    assert_true(shows(game, "1 of 3 right"));
    tap(game, KEY(RETURN));
    assert_true(shows(game, "Type your name first"));
    assert_legible(game);
    assert_legible_enlarged(game);
    type_text(game, "Ada Wu");
    tap(game, KEY(RETURN));
    assert_true(shows(game, "Saved as"));

    const MarkedFile *file = marked("quiz-distance-5-Ada_Wu.txt");
    assert_string_equal(marked_cell(file, COLUMN_NAME), "Ada Wu");
    assert_string_equal(marked_cell(file, COLUMN_SCORE), "1");
    assert_string_equal(marked_cell(file, COLUMN_OUT_OF), "3");
    tap(game, KEY(RETURN));
    assert_true(shows(game, "Next set"));
}

TEST(a_finished_quiz_and_the_name_outlast_a_restart)
{
    fresh_home();
    Game *game = sit_quiz();
    tap(game, KEY(F1));
    hand_in_as(game, "Ada");
    assert_true(file_remove(path_in(home(), "quiz-distance-5-Ada.txt")));

    game = stage_launch();
    choose(game, "Learn");
    choose(game, "Your quizzes");
    assert_true(shows(game, "1 of 3 right"));
    assert_legible(game);
    tap(game, KEY(RETURN));
    tap(game, KEY(F1));
    tap(game, KEY(RETURN));
    assert_string_equal(marked_cell(marked("quiz-distance-5-Ada.txt"), COLUMN_SCORE), "1");

    tap(game, KEY(ESCAPE));
    tap(game, KEY(F1));
    type_text(game, "Bo"); /* Typing replaces the remembered name. */
    tap(game, KEY(RETURN));
    assert_string_equal(marked_cell(marked("quiz-distance-5-Bo.txt"), COLUMN_NAME), "Bo");
}

TEST(enter_hands_in_a_quiz_that_was_set_and_its_skipped_question_stays_skipped)
{
    fresh_home();
    Game *game = sit_quiz();
    tap(game, KEY(RETURN));
    hand_in_as(game, "Ada");

    game = stage_launch();
    choose(game, "Learn");
    choose(game, "Your quizzes");
    tap(game, KEY(RETURN));
    tap(game, KEY(LEFT));
    const LabQuestion question = quiz_question(&game->lab, 2);
    type_text(game, question_key(&question).text);
    tap(game, KEY(RETURN));
    tap(game, KEY(RETURN));
    assert_true(shows(game, "as skipped"));
    tap(game, KEY(RETURN));
    tap(game, KEY(F1));
    hand_in_as(game, "Bo");
    assert_string_equal(buffer_text(&marked("quiz-distance-5-Bo.txt")->notes),
                        "1 of its 3 questions has no answer\n");
}

/* The page's own button opens the form, and sends the game no event. */
TEST(a_form_that_is_opened_from_outside_a_still_screen_is_drawn)
{
    fresh_home();
    Game *game = stage_launch();
    game_request(game, request_open(SCREEN_QUESTIONS));
    game_idle(game, 0);
    assert_false(game_idle(game, 0));
    game_request(game, request_open(SCREEN_HAND_IN_QUIZ));
    assert_true(game_idle(game, 0));
}

/* Opens three questions as a link with `no-key` does. */
static Game *open_assigned_quiz(void)
{
    Game *game = stage_launch();
    lab_prepare(&game->context, &(RunSetup){.seeded = true, .seed = 5});
    const char *sets[] = {"lab.topic=distance", "lab.questions=3"};
    assert_true(lab_apply_sets(&game->lab, sets, COUNT_OF(sets), &(Problem){0}));
    game_request(game, request_open(SCREEN_LAB));
    ((LabScreen *)game_top(game))->hides_key = true;
    return game;
}

static void answer_and_go_on(Game *game)
{
    type_text(game, "99");
    for (int i = 0; i < 3; i++)
        tap(game, KEY(RETURN));
}

TEST(an_assigned_quiz_hides_explore_until_every_question_is_answered)
{
    fresh_home();
    Game *game = open_assigned_quiz();
    for (int i = 0; i < 5; i++)
        tap(game, KEY(RIGHT));
    tap(game, KEY(F2));
    assert_true(shows(game, "3 skipped") && game->lab.quiz.seed == 5);
    assert_false(shows(game, "Explore") || shows(game, "Next set"));
    click_at(game, place_of("Review"));
    for (int i = 0; i < 3; i++)
        answer_and_go_on(game);
    assert_true(shows(game, "Explore") && shows(game, "Next set"));
    tap(game, KEY(F2));
    assert_false(game->lab.quiz.on);
}

TEST(an_assigned_quiz_keeps_its_topic_and_its_convention)
{
    fresh_home();
    Game *game = open_assigned_quiz();
    tap(game, KEY(TAB));
    assert_contains(frame_prose(game), "Your teacher chose this quiz");
    tap(game, KEY(PAGEDOWN));
    tap(game, KEY(PAGEUP));
    tap(game, KEY(F3));
    tap(game, KEY(F4));
    assert_false(shows(game, "bearing") || shows(game, "rotate") || shows(game, "textbook"));
    assert_string_equal(quiz_topics(&game->lab).text, "topic distance");
    assert_int_equal(lab_convention(&game->lab), CONVENTION_COMPASS);
}

TEST(leaving_an_assigned_quiz_does_not_lead_to_the_page_that_solves_it)
{
    fresh_home();
    Game *game = open_assigned_quiz();
    tap(game, KEY(ESCAPE));
    assert_false(shows(game, "Question 1/3"));
    tap(game, KEY(RETURN));
    assert_true(shows(game, "Question 1/3"));
}

TEST(an_assigned_quiz_is_handed_in_midway)
{
    fresh_home();
    Game *game = open_assigned_quiz();
    answer_and_go_on(game);
    assert_legible(game);
    type_text(game, "7");
    tap(game, KEY(F2));
    assert_contains(frame_prose(game), "Fire this answer");
    tap(game, KEY(BACKSPACE));
    tap(game, KEY(F2));
    assert_true(shows(game, "Your name"));
    tap(game, KEY(ESCAPE));
    assert_true(shows(game, "Question 2/3"));

    click_at(game, place_of("Hand in"));
    hand_in_as(game, "Ada");
    assert_string_equal(buffer_text(&marked("quiz-distance-5-Ada.txt")->notes),
                        "2 of its 3 questions have no answer\n");
    tap(game, KEY(RETURN));
    assert_true(shows(game, "Set finished") && shows(game, "Explore"));
    game = open_assigned_quiz(); /* as when the page is reloaded */
    assert_true(shows(game, "Set finished") && shows(game, "Explore"));
}

TEST(any_name_stays_text)
{
    static const char *const NAMES[][3] = {/* as typed, in the file's name, and in the CSV */
                                           {"=1+1", "=1+1", ",'=1+1,"},
                                           {"<b>", "_b_", ",<b>,"},
                                           {"../x", "___x", ",../x,"},
                                           {"CON", "CON", ",CON,"},
                                           {"%s%n", "_s_n", ",%s%n,"},
                                           {"A\nscore = 9", "A_score_=_9", ",A score = 9,"},
                                           {"a; \"b\" #c", "a___b___c", ",\"a; \"\"b\"\" #c\","},
                                           {"李 Зоя", "李_Зоя", ",李 Зоя,"}};
    fresh_home();
    Game *game = sit_quiz();
    tap(game, KEY(F1));
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        char name[TEXT_SIZE] = "";
        Buffer row = {0};
        hand_in_as(game, NAMES[i][0]);
        str_append(name, sizeof name, "quiz-distance-5-%s.txt", NAMES[i][1]);
        marking_write_row(&row, marked(name));
        assert_non_null(strstr(row.bytes, NAMES[i][2]));
        buffer_free(&row);
    }
}

TEST(the_file_goes_to_the_downloads_and_replaces_none)
{
    fresh_home();
    assert_true(folder_make(path_in(home(), ".config")));
    assert_true(folder_make(path_in(home(), "Hentede filer")));
    write_file(home(), ".config/user-dirs.dirs", "XDG_DOWNLOAD_DIR=\"$HOME/Hentede filer\"\n", 0);
    write_file(home(), "Hentede filer/quiz-distance-5-Ada.txt", "another Ada's", 0);
    Game *game = sit_quiz();
    for (int press = 0; press < 2; press++) {
        tap(game, KEY(F1));
        hand_in_as(game, "Ada");
        tap(game, KEY(RETURN));
    }
    assert_string_equal(file_text(home(), "Hentede filer/quiz-distance-5-Ada.txt"),
                        "another Ada's");
    char serial[NAME_SIZE];
    str_copy(serial, sizeof serial, marked("Hentede filer/quiz-distance-5-Ada-2.txt")->serial);
    assert_string_not_equal(marked("Hentede filer/quiz-distance-5-Ada-3.txt")->serial, serial);
}

TEST(a_pad_spells_a_name)
{
    fresh_home();
    Game *game = sit_quiz();
    SDL_Joystick *pad = plug_pad(game);
    press(game, pad, BUTTON(Y), 1);
    assert_legible(game);
    assert_legible_enlarged(game);
    press(game, pad, BUTTON(A), 1);
    press(game, pad, BUTTON(DPAD_RIGHT), 2);
    press(game, pad, BUTTON(A), 2);
    press(game, pad, BUTTON(X), 1);
    press(game, pad, BUTTON(DPAD_UP), 1); /* to the key for the next alphabet */
    press(game, pad, BUTTON(A), 1);
    press(game, pad, BUTTON(DPAD_DOWN), 1);
    press(game, pad, BUTTON(A), 1);
    press(game, pad, BUTTON(START), 1);
    pull_pad(game, pad);
    assert_string_equal(marked_cell(marked("quiz-distance-5-Acâ.txt"), COLUMN_NAME), "Acâ");
}

TEST(a_finger_spells_a_name)
{
    fresh_home();
    Game *game = sit_quiz();
    phone_hold(game, UPRIGHT);
    static const char *const TAPS[] = {"Hand in", "J", "o", "space", "Z", "Save"};
    for (int i = 0; i < COUNT_OF(TAPS); i++)
        phone_tap(game, TAPS[i]);
    assert_string_equal(marked_cell(marked("quiz-distance-5-Jo_Z.txt"), COLUMN_NAME), "Jo Z");
}

static void play_to_the_result(Game *game)
{
    while (game->session.run->world->state.outcome == OUTCOME_PLAYING)
        wait_ticks(game, 60);
    wait_ticks(game, 300);
}

TEST(a_trial_that_the_pilot_flew_is_assisted)
{
    fresh_home();
    RunSetup setup = {.crew.seats = {{FLIER_PILOT}}};
    Game *game = stage_open("trial-slalom", setup);
    play_to_the_result(game);
    choose(game, "Hand in");
    assert_true(shows(game, "assisted"));
    hand_in_as(game, "Ada");
    const MarkedFile *file = marked("trial-slalom-Ada.txt");
    assert_string_equal(marked_cell(file, COLUMN_ASSISTED), "yes");
    assert_string_equal(marked_cell(file, COLUMN_OUTCOME), "won");
    assert_string_equal(marked_cell(file, COLUMN_MEDAL),
                        MEDAL_NAMES[medal_earned(game->session.run->world)]);
}

TEST(a_lesson_is_handed_in_from_its_pause_and_later_from_its_replay)
{
    fresh_home();
    Game *game = stage_launch();
    game->profile.settings.values[SETTING_SPEED] = 50;
    game_request(game, request_play("bounce"));
    key_event(game, KEY(LEFT), true);
    wait_ticks(game, 90);
    key_event(game, KEY(LEFT), false);
    tap(game, KEY(ESCAPE));
    choose(game, "Hand in");
    hand_in_as(game, "Ada");
    const MarkedFile *file = marked("bounce-Ada.txt");
    assert_string_equal(marked_cell(file, COLUMN_TICKS), "90");
    assert_string_equal(marked_cell(file, COLUMN_ASSISTED), "no");
    assert_string_equal(buffer_text(&file->notes), "the speed was lowered\n");

    game = stage_launch();
    game_request(game, request_open(SCREEN_RECENT_GAMES));
    tap(game, KEY(RETURN));
    wait_ticks(game, 5);
    tap(game, KEY(ESCAPE));
    choose(game, "Hand in");
    hand_in_as(game, "Bo");
    file = marked("bounce-Bo.txt");
    assert_string_equal(marked_cell(file, COLUMN_NAME), "Bo");
    assert_string_equal(marked_cell(file, COLUMN_TICKS), "90");
    assert_string_equal(buffer_text(&file->notes), "the speed was lowered\n");

    game_open_file(game, path_in(home(), "bounce-Ada.txt"));
    tap(game, KEY(ESCAPE));
    assert_true(shows(game, "Leave"));
    assert_false(shows(game, "Hand in")); /* It is not one of the player's own games. */
}

TEST(a_lesson_s_result_has_hand_in)
{
    fresh_home();
    Game *game =
        stage_open("classic", (RunSetup){.seeded = true, .seed = 1, .crew.seats = {{FLIER_PILOT}}});
    play_to_the_result(game);
    choose(game, "Hand in");
    hand_in_as(game, "Ada");
    assert_string_equal(marked_cell(marked("classic-Ada.txt"), COLUMN_OUTCOME), "won");
    marking_free(&marking);
}

RUN_TESTS(CASE(an_assigned_quiz_hides_explore_until_every_question_is_answered),
          CASE(an_assigned_quiz_keeps_its_topic_and_its_convention),
          CASE(a_form_that_is_opened_from_outside_a_still_screen_is_drawn),
          CASE(leaving_an_assigned_quiz_does_not_lead_to_the_page_that_solves_it),
          CASE(an_assigned_quiz_is_handed_in_midway),
          CASE(enter_hands_in_a_quiz_that_was_set_and_its_skipped_question_stays_skipped),
          CASE(a_quiz_is_handed_in_under_a_name),
          CASE(a_finished_quiz_and_the_name_outlast_a_restart), CASE(any_name_stays_text),
          CASE(the_file_goes_to_the_downloads_and_replaces_none), CASE(a_pad_spells_a_name),
          CASE(a_finger_spells_a_name), CASE(a_trial_that_the_pilot_flew_is_assisted),
          CASE(a_lesson_is_handed_in_from_its_pause_and_later_from_its_replay),
          CASE(a_lesson_s_result_has_hand_in))
