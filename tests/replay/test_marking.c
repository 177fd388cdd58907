/* Marking quizzes and replays: the rows, the copies, the notes and the files that are no hand-in.
 */
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "replay/copies.h"
#include "replay/quiz_file.h"
#include "replay/quiz_report.h"
#include "replay/record.h"
#include "support/stage.h"

static Marking marking;
static const char *folder;

static void begin(void)
{
    marking_free(&marking);
    folder = fresh_home();
}

static const MarkedFile *mark_file(const char *name)
{
    assert_true(marking_add(&marking, path_in(folder, name), name));
    while (marking_step(&marking, 1))
        continue;
    return &marking.files[marking.count - 1];
}

static const MarkedFile *mark(const char *name, const char *text)
{
    write_file(folder, name, text, 0);
    return mark_file(name);
}

static const char *row_of(const MarkedFile *file)
{
    static char text[TEXT_SIZE];
    Buffer row = {0};
    marking_write_row(&row, file);
    str_copy(text, sizeof text, buffer_text(&row));
    buffer_free(&row);
    return text;
}

/* Returns a text with every `old` replaced. It may be given its own result. */
static const char *edited(const char *text, const char *old, const char *new)
{
    static char result[1 << 14];
    char made[sizeof result] = "";
    assert_non_null(strstr(text, old));
    for (const char *at; (at = strstr(text, old)); text = at + strlen(old))
        str_append(made, sizeof made, "%.*s%s", (int)(at - text), text, new);
    assert_true(str_append(made, sizeof made, "%s", text));
    return memcpy(result, made, sizeof made);
}

/* ---- Quizzes ---- */

/* With seed 5, the first two distances are √(9² + 4²) and √(4² + 5²). The rest are under 100. */
static const char QUIZ[] = "Shortest Arc quiz\n"
                           "format = 1\n"
                           "version = 3.0.0\n"
                           "name = Ada\n"
                           "seed = 5\n"
                           "topics = topic distance\n"
                           "convention = compass\n"
                           "questions = 6\n"
                           "score = 2\n"
                           "answer 1 compass = 9.8\n"
                           "answer 2 maths = 6.4\n"
                           "answer 3 compass = 101\n"
                           "answer 4 compass = 102\n"
                           "answer 5 compass = 103\n"
                           "end of quiz\n";

TEST(a_quiz_is_marked_from_its_answers)
{
    begin();
    assert_string_equal(row_of(mark("a.txt", QUIZ)),
                        "a.txt,Ada,lab,topic distance,5,,2,,no,ok,,,,6,\n");
    assert_string_equal(buffer_text(&marking.files->notes), "1 of its 6 questions has no answer\n");
    const MarkedFile *boast = mark("b.txt", edited(QUIZ, "score = 2", "score = 6"));
    assert_string_equal(row_of(boast),
                        "b.txt,Ada,lab,topic distance,5,,2,,no,differs,,,,6,a.txt\n");
    assert_contains(marked_reason(boast), "its score is 2, and not 6");
    assert_null(strstr(marked_reason(boast), "b.txt"));
    assert_int_equal(mark("c.txt", edited(QUIZ, "seed = 5", "seed = 6"))->verdict, VERDICT_DIFFERS);
}

TEST(a_disguised_quiz_is_a_copy_and_agreement_is_not)
{
    begin();
    mark("a.txt", QUIZ);
    const char *copy = edited(edited(QUIZ, "Ada", "Bo"), "= 101", "=\t 101.0\n# my own work");
    assert_int_equal(mark("b.txt", edited(copy, "\n", " \r\n"))->same_as, 0);
    assert_int_equal(mark("other.txt", edited(QUIZ, "103", "104"))->same_as, -1);

    /* Two wrong answers are too few, and a skipped question is not a wrong answer. */
    mark("c.txt", edited(QUIZ, "answer 5 compass = 103\n", ""));
    assert_int_equal(mark("d.txt", edited(QUIZ, "answer 5 compass = 103\n", ""))->same_as, -1);
}

/* Marks QUIZ under a name and a serial number, with other answers to questions 3 to 5. */
static const MarkedFile *mark_as(const char *name, const char *serial, const char *answers)
{
    char file[NAME_SIZE] = "", lines[TEXT_SIZE] = "";
    str_append(file, sizeof file, "%d.txt", marking.count);
    str_append(lines, sizeof lines, "name = %s\nserial = %s\n%s", name, serial, answers);
    const char *text = edited(QUIZ, "name = Ada\n", lines);
    return mark(file,
                edited(text,
                       "answer 3 compass = 101\nanswer 4 compass = 102\nanswer 5 compass = 103\n",
                       ""));
}

TEST(one_serial_under_two_names_is_a_copy_whatever_the_answers)
{
    begin();
    mark_as("Ada", "a1", "");
    assert_int_equal(mark_as("Bo", "b2", "")->likenesses, 0);
    assert_int_equal(mark_as("Cy", "a1", "answer 3 compass = 7\n")->same_as, -1);
    assert_int_equal(marking.files[0].likenesses, 1 << LIKENESS_COPY);
    assert_int_equal(marking.files[2].likenesses, 1 << LIKENESS_COPY);
    assert_contains(buffer_text(&marking.files[0].notes), "Cy (2.txt, which has the same serial");
    assert_true(quiz_file_new_serial("Ada") != quiz_file_new_serial("Bo"));
}

TEST(a_student_who_hands_in_again_is_counted_once)
{
    begin();
    mark_as("Ada", "a1", "");
    assert_int_equal(mark_as("ada", "a2", "")->likenesses, 1 << LIKENESS_REPEAT);
    assert_int_equal(marking.files[0].likenesses, 0);
    assert_int_equal(mark_as("Ada", "a3", "answer 3 compass = 7\n")->likenesses,
                     1 << LIKENESS_RETAKE);
    mark_as("", "b1", "");
    mark_as("", "c1", "");

    QuizReport *report = must_exist(calloc(1, sizeof *report), NULL);
    assert_true(quiz_report_next(report, &marking));
    assert_true(report->students == 3 && report->questions[2].wrong == 1);
    free(report);
}

TEST(a_question_is_worded_in_the_commonest_convention)
{
    begin();
    mark_as("Ada", "a", "answer 3 screen = 7\n");
    mark_as("Bo", "b", "answer 3 maths = 7\n");
    mark_as("Cy", "c", "answer 3 maths = 7\n");
    QuizReport *report = must_exist(calloc(1, sizeof *report), NULL);
    assert_true(quiz_report_next(report, &marking));
    assert_int_equal(quiz_report_question(report, 2).convention, CONVENTION_MATHS);
    free(report);
}

TEST(most_of_the_class_is_at_least_three_students_who_did_not_copy)
{
    begin();
    mark("other.txt", edited(edited(QUIZ, "seed = 5", "seed = 6"), "Ada", "Ed"));
    mark_as("Ada", "a", "");
    mark_as("Ada", "b", "");
    mark_as("Bo", "a", "");
    mark_as("Cy", "c", "");
    assert_null(strstr(buffer_text(&marking.files->notes), "most"));
    mark_as("Di", "d", "");
    assert_contains(buffer_text(&marking.files->notes),
                    "its seed is 6, and most of the class had 5\n");
}

TEST(a_quiz_survives_an_email)
{
    begin();
    const char *text =
        edited(QUIZ, "name = Ada\n",
               "name = Augusta Ada Byron King Noel, who is the Countess of\nLovelace-Milbanke\n");
    text = edited(text, "= 9.8", "= the distance from the point A to the point\nB = 9.8");
    text = edited(edited(text, "\n", "\n> > \n> > "), "Shortest", "Hello,\n\n> > Shortest");
    text = edited(edited(text, "of\n> > \n", "of\n"), "point\n> > \n", "point\n");
    const MarkedFile *file =
        mark("a.txt", edited(text, "end of quiz\n", "end of quiz\nscore = 9\n"));
    assert_string_equal(marked_reason(file), "");
    assert_contains(marked_cell(file, COLUMN_NAME), "Countess of Lovelace-Milbanke");
}

TEST(a_second_hand_in_in_one_file_is_pointed_out)
{
    static const char *const SECONDS[] = {"end of quiz\n> Shortest Arc quiz\n> name = Bo\n",
                                          "end of quiz\n# shortarc duel --seed 1 --ticks 1\n"};
    for (int i = 0; i < COUNT_OF(SECONDS); i++) {
        begin();
        const MarkedFile *file = mark("a.txt", edited(QUIZ, "end of quiz\n", SECONDS[i]));
        assert_string_equal(marked_cell(file, COLUMN_NAME), "Ada");
        assert_contains(buffer_text(&file->notes), "more than one hand-in");
    }
}

TEST(a_damaged_quiz_is_unreadable_with_its_cause)
{
    static const char *const DAMAGE[][3] = {
        {"end of quiz\n", "", "cut short"},
        {"seed = 5\n", "", "\"seed =\" is missing"},
        {"seed = 5\n", "seed = 5\nseed = 6\n", "its seed twice"},
        {"format = 1", "format = 2", "newer version"},
        {"topic distance", "topic none", "its topics"},
        {"questions = 6", "questions = 101", "100"},
        {"questions = 6", "questions = 4", "question 5, but only 4"},
        {"answer 4", "answer 3", "question 3 has two answers"},
        {"answer 4", "answer 0", "an answer's number"},
        {"4 compass", "4 sideways", "convention"},
        {"answer 4 compass = 102", "thanks", "no line such as \"thanks\""}};
    begin();
    for (int i = 0; i < COUNT_OF(DAMAGE); i++) {
        const MarkedFile *file = mark("a.txt", edited(QUIZ, DAMAGE[i][0], DAMAGE[i][1]));
        assert_string_equal(row_of(file), "a.txt,,,,,,,,,unreadable,,,,,\n");
        assert_contains(marked_reason(file), DAMAGE[i][2]);
    }
}

TEST(the_report_counts_each_quiz_apart)
{
    begin();
    mark("a.txt", QUIZ);
    mark("other.txt", edited(QUIZ, "seed = 5", "seed = 6"));
    mark("b.txt", edited(edited(QUIZ, "= 9.8", "= 97"), "Ada", "Bo"));
    mark("c.txt", edited(edited(QUIZ, "= 9.8", "= 97"), "Ada", "Cy"));

    QuizReport *report = must_exist(calloc(1, sizeof *report), NULL);
    assert_true(quiz_report_next(report, &marking));
    assert_int_equal(report->students, 3);
    const QuestionReport *first = &report->questions[0];
    assert_true(first->right == 1 && first->wrong == 2 && first->mistake_count == 1);
    assert_int_equal(first->mistakes[0].count, 2);
    assert_contains(first->mistakes[0].name, "root left out");
    assert_true(report->questions[1].right == 3 && report->questions[5].skipped == 3);
    assert_true(quiz_report_next(report, &marking));
    assert_true(report->students == 1 && report->quiz->quiz.seed == 6);
    assert_false(quiz_report_next(report, &marking));
    free(report);
}

/* ---- Replays ---- */

/* Plays 100 ticks with a key held for some of them, and returns the replay. */
static const char *replay_of(const char *arena, RunSetup setup, int ticks_held)
{
    static char text[1 << 14];
    Problem problem;
    Buffer out = {0};
    setup.rewindable = true;
    setup.player_name = "Ada";
    Run *run = must_exist(run_open(arena, setup, &problem), &problem);
    assert_true(run_start(run, &problem));
    for (int tick = 0; tick < 100; tick++)
        run_tick(run, (Actions){tick < ticks_held ? 1 << ACTION_LEFT : 0});
    recording_compose(&out, run, "game.txt");
    assert_true(str_copy(text, sizeof text, buffer_text(&out)));
    buffer_free(&out);
    run_close(run);
    return text;
}

static RunSetup seeded(uint64_t seed)
{
    return (RunSetup){.seeded = true, .seed = seed};
}

TEST(a_replay_is_a_copy_if_its_rules_seed_and_actions_are_the_same)
{
    begin();
    const char *text = replay_of("classic", seeded(1), 20);
    assert_string_equal(row_of(mark("a.txt", text)),
                        "a.txt,Ada,classic,,1,100,0,playing,no,ok,,,,,\n");
    text = edited(edited(text, "Ada", "Bo"), "1..20 left", "# mine\n11..20   left\n\n1..10 left");
    assert_int_equal(mark("b.txt", edited(text, "\n", "\r\n"))->same_as, 0);
    assert_int_equal(mark("c.txt", replay_of("classic", seeded(1), 21))->same_as, -1);
    assert_int_equal(mark("d.txt", replay_of("classic", seeded(2), 20))->same_as, -1);
    assert_int_equal(mark("e.txt", replay_of("bounce", seeded(1), 20))->same_as, -1);
    assert_string_equal(
        marked_cell(mark("f.txt", replay_of("classic", seeded(1), 21)), COLUMN_SAME_AS), "c.txt");
}

TEST(easier_settings_are_shown)
{
    begin();
    /* The first gate is straight ahead of the start. */
    assert_string_equal(buffer_text(&mark("a.txt", replay_of("trial-gates", seeded(7), 0))->notes),
                        "it passed 1 of the 7 gates\nits seed is 7, and the arena's own is 1\n");
    assert_string_equal(marked_cell(marking.files, COLUMN_MEDAL), "none");

    RunSetup setup = seeded(1);
    setup.overrides = (Overrides){.difficulty = "hard", .hull = "moth", .round = 2};
    mark("b.txt", replay_of("sortie", setup, 1));
    mark("c.txt", replay_of("sortie", setup, 2));
    assert_string_equal(row_of(&marking.files[2]),
                        "c.txt,Ada,sortie,hard,1,100,0,playing,no,ok,moth,2,,,\n");
    mark("d.txt", edited(replay_of("sortie", setup, 3), "Ada", "Di"));
    mark("e.txt", edited(replay_of("sortie", setup, 4), "Ada", "Ed"));
    setup.overrides.difficulty = "easy";
    assert_string_equal(buffer_text(&mark("f.txt", replay_of("sortie", setup, 5))->notes),
                        "its difficulty is easy, and most of the class had hard\n");
    mark("g.txt", edited(replay_of("sortie", setup, 6), "Ada", "Gil"));
    mark("h.txt", edited(replay_of("sortie", setup, 7), "Ada", "Hal"));
    assert_string_equal(buffer_text(&marking.files[5].notes), ""); /* Now neither is usual. */
}

TEST(a_long_replay_is_marked_in_steps)
{
    begin();
    write_file(folder, "a.txt", replay_of("classic", seeded(1), 20), 0);
    assert_true(marking_add(&marking, path_in(folder, "a.txt"), "a.txt"));
    for (int step = 0; step < 50; step++)
        assert_true(marking_step(&marking, 0));
    assert_near(marking_progress(&marking), 0.5, 0.01);
    assert_int_equal(mark("b.txt", QUIZ)->verdict, VERDICT_OK);
    assert_int_equal(marking.files->verdict, VERDICT_OK);
}

TEST(code_is_compared_without_its_comments_and_spaces)
{
    const uint64_t digest = copies_digest_code("function turn() {\n  return 1 / 2;\n}\n");
    assert_true(digest ==
                copies_digest_code("// Bo\nfunction turn(){ /* a\nb */ return 1/2;} # c"));
    assert_true(digest != copies_digest_code("function turn() { return 2 / 1; }"));
    assert_true(copies_digest_code(" // nothing\n") == 0);
}

/* ---- Files that are no hand-in ---- */

TEST(any_other_file_is_unreadable_with_its_cause)
{
    static const char *const FILES[][2] = {{"%PDF-1.7\n", "a PDF"},
                                           {"\x89PNG\r\n\x1a\n", "a picture"},
                                           {"PK\x03\x04", "zip"},
                                           {"\x7f\x01\x02\x03", "not plain text"},
                                           {"[arena]\ntitle = Mine\n", "an arena"},
                                           {"Dear teacher,\n", "not a hand-in"},
                                           {"", "empty"}};
    begin();
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        const MarkedFile *file = mark("a", FILES[i][0]);
        assert_string_equal(row_of(file), "a,,,,,,,,,unreadable,,,,,\n");
        assert_contains(marked_reason(file), FILES[i][1]);
    }
    assert_contains(marked_reason(mark("east.js", "return 0;\n")), "code that was downloaded");
    assert_true(folder_make(path_in(folder, "class")));
    assert_contains(marked_reason(mark_file("class")), "a folder");
    assert_contains(marked_reason(mark_file("missing")), "cannot be read");

    FILE *film = must_exist(file_open(path_in(folder, "film"), "wb"), NULL);
    assert_true(fseek(film, 1L << 30, SEEK_SET) == 0 && fputc(1, film) == 1 && fclose(film) == 0);
    assert_contains(marked_reason(mark_file("film")), "not plain text");
    marking_free(&marking);
}

RUN_TESTS(CASE(one_serial_under_two_names_is_a_copy_whatever_the_answers),
          CASE(a_student_who_hands_in_again_is_counted_once),
          CASE(a_question_is_worded_in_the_commonest_convention),
          CASE(most_of_the_class_is_at_least_three_students_who_did_not_copy),
          CASE(a_quiz_is_marked_from_its_answers),
          CASE(a_disguised_quiz_is_a_copy_and_agreement_is_not), CASE(a_quiz_survives_an_email),
          CASE(a_second_hand_in_in_one_file_is_pointed_out),
          CASE(a_damaged_quiz_is_unreadable_with_its_cause),
          CASE(the_report_counts_each_quiz_apart),
          CASE(a_replay_is_a_copy_if_its_rules_seed_and_actions_are_the_same),
          CASE(easier_settings_are_shown), CASE(a_long_replay_is_marked_in_steps),
          CASE(code_is_compared_without_its_comments_and_spaces),
          CASE(any_other_file_is_unreadable_with_its_cause))
