/* A quiz in progress survives however it is left, and only first tries count. */
#include <string.h>

#include "base/strings.h"
#include "screens/lab/lab_screen.h"
#include "support/hands.h"

static void answer(Game *game, const char *text)
{
    type_text(game, text);
    tap(game, KEY(RETURN));
    wait_ticks(game, FLIGHT_TICKS + 1);
}

static void answer_rightly(Game *game)
{
    LabQuestion question = quiz_question(&game->lab, game->lab.quiz.number);
    answer(game, question_key(&question).text);
}

/* Starts the program again, as after a kill. A seed of 0 stands for none. */
static Game *launch(uint64_t seed, const char *set)
{
    Game *game = stage_launch();
    lab_prepare(&game->context, &(RunSetup){.seeded = seed > 0, .seed = seed});
    if (set) {
        assert_true(lab_apply_sets(&game->lab, &set, 1, &(Problem){0}));
        game_request(game, request_open(SCREEN_LAB));
    }
    return game;
}

/* Misses the first question, hits the second, and stops at the third with its hint showing. */
static void begin(Game *game)
{
    answer(game, "(99,5; 1)");
    tap(game, KEY(RETURN));
    answer_rightly(game);
    tap(game, KEY(RETURN));
    tap(game, KEY(F1));
}

static void assert_goes_on(Game *game, uint64_t seed)
{
    const Quiz *quiz = &game->lab.quiz;
    assert_contains(frame_text(game), "Question 3/10");
    assert_true(quiz->seed == seed && quiz->hinted);
    tap(game, KEY(LEFT));
    tap(game, KEY(LEFT));
    assert_contains(frame_text(game), "(99,5; 1)");
    assert_contains(frame_prose(game), "Miss");
    answer_rightly(game);
    assert_true(quiz_count_of(quiz, TRY_RIGHT) == 1 && quiz_count_of(quiz, TRY_WRONG) == 1);
    assert_int_equal(game->profile.lab_record.tried[TOPIC_STEP], 2);
    tap(game, KEY(RIGHT));
    tap(game, KEY(RIGHT));
    tap(game, KEY(F1));
}

static void click_on(Game *game, const char *text)
{
    frame_text(game);
    click_at(game, place_of(text));
}

TEST(it_survives_every_way_of_leaving)
{
    fresh_home();
    Game *game = launch(0, "lab.topic=step");
    uint64_t seed = game->lab.quiz.seed;
    begin(game);
    click_on(game, "circle");
    click_on(game, "step");
    assert_goes_on(game, seed);
    do
        tap(game, KEY(TAB));
    while (game->lab.quiz.topic != TOPIC_STEP);
    assert_goes_on(game, seed);
    tap(game, KEY(PAGEDOWN));
    tap(game, KEY(PAGEUP));
    click_on(game, "step");
    assert_goes_on(game, seed);

    assert_goes_on(launch(0, "lab.topic=step"), seed);
    assert_goes_on(launch(seed, "lab.topic=step"), seed); /* as when a page is reloaded */
    game = launch(0, NULL);
    assert_legible(game);
    choose(game, "Continue quiz");
    assert_goes_on(game, seed);

    for (int left = 8; left > 0; left--)
        tap(game, KEY(RIGHT));
    assert_contains(frame_text(game), "1 of 10\nright first time");
    assert_null(strstr(frame_text(launch(0, NULL)), "Continue quiz"));
}

TEST(two_lessons_on_one_topic_each_keep_their_own_set)
{
    fresh_home();
    Game *game = launch(0, NULL);
    game_request(game, request_play("cruise"));
    tap(game, KEY(K));
    uint64_t seed = game->lab.quiz.seed;
    begin(game);
    tap(game, KEY(ESCAPE));
    tap(game, KEY(K));
    assert_goes_on(game, seed);

    game_request(game, request_play("bounce"));
    tap(game, KEY(K));
    assert_contains(frame_text(game), "0° is up");
    assert_int_equal(quiz_count_of(&game->lab.quiz, TRY_NONE), 10);
    answer_rightly(game);

    game = launch(0, NULL);
    game_request(game, request_play("cruise"));
    tap(game, KEY(K));
    assert_true(game->lab.quiz.seed == seed && game->lab.quiz.number == 2);
    assert_contains(frame_text(game), "0° is to the right");
}

TEST(an_answer_that_was_shown_is_no_first_try_in_another_set_or_convention)
{
    fresh_home();
    Game *game = launch(5, "lab.topic=all");
    answer(game, "99"); /* The first question is the first on distance. */
    game = launch(5, "lab.topic=distance");
    tap(game, KEY(F4));
    answer_rightly(game);
    assert_contains(frame_prose(game), "Hit!");
    assert_contains(frame_prose(game), "Only the first try counts");
    assert_int_equal(quiz_count_of(&game->lab.quiz, TRY_RIGHT), 0);
    assert_int_equal(game->profile.lab_record.tried[TOPIC_DISTANCE], 1);

    game = launch(9000, "lab.topic=all"); /* A class that is given a seed gets that seed. */
    assert_true(game->lab.quiz.seed == 9000 && !game->lab.quiz.marked);
}

TEST(two_windows_lose_nothing_and_the_earlier_answer_counts)
{
    const char *folder = fresh_home();
    Game *game = launch(5, "lab.topic=distance");
    static QuizLog other;
    KeptSet set = {77, PAGE_DOT, TOPIC_SIDE, .count = 10};
    Problem notice;
    quiz_log_update(&other, folder, &set, &(KeptAnswer){77, {TOPIC_SIDE}, .typed = "#1; 5%"},
                    &notice);
    set = (KeptSet){5, PAGE_POINTS, TOPIC_DISTANCE, .count = 10};
    quiz_log_update(&other, folder, &set, &(KeptAnswer){5, {TOPIC_DISTANCE}, .typed = "99"},
                    &notice);
    answer_rightly(game);
    assert_int_equal(quiz_count_of(&game->lab.quiz, TRY_WRONG), 1);
    assert_int_equal(game->profile.lab_record.tried[TOPIC_DISTANCE], 0);

    const QuizLog *log = &launch(0, NULL)->profile.quizzes;
    assert_true(log->set_count == 2 && log->answer_count == 2);
    assert_string_equal(quiz_log_answer(log, 77, (QuestionId){TOPIC_SIDE})->typed, "#1; 5%");
}

TEST(a_damaged_or_newer_file_is_reported_and_kept)
{
    const char *folder = fresh_home();
    write_file(folder, "quiz.ini",
               "\xef\xbb\xbfversion = 1\r\nset = 4 points distance 10 2 compass compass\r\n"
               "answer = 4 distance 1 compass 99\r\nanswer = 4 dist",
               0);
    Game *game = launch(0, NULL);
    assert_contains(frame_prose(game), "quiz.ini was damaged at line 4");
    assert_contains(file_text(folder, "quiz.ini.damaged-1"), "\nanswer = 4 distance 1");
    choose(game, "Continue quiz");
    assert_true(game->lab.quiz.number == 1 && quiz_count_of(&game->lab.quiz, TRY_WRONG) == 1);

    write_file(folder, "quiz.ini", "version = 2\n", 0);
    game = launch(0, "lab.topic=step");
    assert_contains(frame_prose(game), "newer version");
    uint64_t seed = game->lab.quiz.seed;
    begin(game);
    tap(game, KEY(TAB));
    click_on(game, "step");
    assert_goes_on(game, seed);
    assert_string_equal(file_text(folder, "quiz.ini"), "version = 2\n");
}

TEST(when_the_file_is_full_finished_sets_give_way_first)
{
    const char *folder = fresh_home();
    static QuizLog log;
    Problem notice;
    for (uint64_t seed = 0; seed < MAX_KEPT_SETS + 5; seed++)
        quiz_log_update(&log, folder, &(KeptSet){seed, .count = 1, .number = seed > 0},
                        &(KeptAnswer){seed, {TOPIC_STEP}, .typed = "1, 2"}, &notice);
    const QuizLog *read = &launch(0, NULL)->profile.quizzes;
    assert_true(read->set_count == MAX_KEPT_SETS && read->answer_count == MAX_KEPT_SETS);
    assert_non_null(quiz_log_answer(read, 0, (QuestionId){TOPIC_STEP}));
    assert_false(quiz_log_has_seed(read, 1));
}

RUN_TESTS(CASE(it_survives_every_way_of_leaving),
          CASE(two_lessons_on_one_topic_each_keep_their_own_set),
          CASE(an_answer_that_was_shown_is_no_first_try_in_another_set_or_convention),
          CASE(two_windows_lose_nothing_and_the_earlier_answer_counts),
          CASE(a_damaged_or_newer_file_is_reported_and_kept),
          CASE(when_the_file_is_full_finished_sets_give_way_first))
