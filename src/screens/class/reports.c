#include "screens/class/reports.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "lab/notes.h"
#include "platform/host.h"
#include "replay/quiz_report.h"

enum {
    MAX_CODE_LINES = 2000,
    MAX_CODE_LINE = 2000, /* in bytes */
    HARDEST_QUESTIONS = 3
};

void report_instructions(Document *document)
{
    const char *const steps[] = {
        "1. Each student chooses Hand in at the end of a quiz, a challenge, a trial or a lesson. "
        "The game saves one small file with the student's name.",
        "2. The students send you their files, in the way that they send any other homework.",
        host_is_page()
            ? "3. Choose Open, above the game, and select all the files. You can also drop them "
              "on this page. You do not need to unpack a zip file."
            : "3. Drop all the files on this window. You can also drop a whole folder."};
    document_add(document, TONE_HEADING, "Drop your students' files here");
    for (int i = 0; i < COUNT_OF(steps); i++) {
        document_gap(document);
        document_add(document, TONE_PLAIN, "%s", steps[i]);
    }
    document_gap(document);
    document_add(document, TONE_QUIET,
                 "The game checks each file, and gives you a table with one row for each. You can "
                 "add more files later. The files stay on this device, and your own scores do not "
                 "change.");
    document_gap(document);
    document_add(document, TONE_QUIET, "%s",
                 host_is_page() ? "The table is not saved. While you mark, open any other link to "
                                  "the game in another tab."
                                : "The table is not saved when you close the game.");
}

/* ---- One student ---- */

static void add_facts(Document *document, const Row *row)
{
    const MarkedFile *file = row->file;
    const char *const facts[][2] = {
        {"Result", row->cells[CELL_RESULT]},      {"Check", row->cells[CELL_CHECK]},
        {"Work", row->cells[CELL_WORK]},          {"Seed", row->cells[CELL_SEED]},
        {"Hull", marked_cell(file, COLUMN_HULL)}, {"Round", marked_cell(file, COLUMN_ROUND)},
        {"Time", row->cells[CELL_TIME]},          {"File", marked_cell(file, COLUMN_FILE)}};
    for (int i = 0; i < COUNT_OF(facts); i++)
        if (facts[i][1][0])
            document_add(document, TONE_PLAIN, "%-7s %s", facts[i][0], facts[i][1]);
}

static void add_answer(Document *document, const Lab *lab, int number)
{
    const FirstTry *first = &lab->quiz.tries[number];
    const LabQuestion question = quiz_question(lab, number);
    const NumberText key = question_key(&question);
    sa_vec2 answer;
    const KnownMistake *mistake =
        first->outcome == TRY_WRONG && quiz_first_answer(lab, number, &answer)
            ? question_mistake(&question, answer)
            : NULL;
    document_gap(document);
    if (first->outcome == TRY_RIGHT)
        document_add(document, TONE_GOOD, "%d. Right: %s", number + 1, first->typed);
    else if (first->outcome == TRY_WRONG)
        document_add(document, TONE_WARNING, "%d. Wrong: %s", number + 1, first->typed);
    else
        document_add(document, TONE_PLAIN, "%d. Skipped", number + 1);
    document_add(document, TONE_QUIET, "%s The answer is %s.", question.text, key.text);
    if (mistake)
        document_add(document, TONE_ACCENT, "%s. %s", mistake->name, mistake->why);
}

/* A student can change the convention during a quiz, so it is stated again where it changes. */
static void add_answers(Document *document, const Lab *lab)
{
    const char *stated = NULL;
    document_gap(document);
    document_add(document, TONE_HEADING, "Answers");
    for (int number = 0; number < lab->quiz.count; number++) {
        const FirstTry *first = &lab->quiz.tries[number];
        if (first->outcome != TRY_NONE && topic_needs_convention(quiz_id_of(lab, number).topic) &&
            question_convention(first->convention) != stated) {
            if (stated)
                document_gap(document);
            stated = question_convention(first->convention);
            document_add(document, TONE_PLAIN, "%s", stated);
        }
        add_answer(document, lab, number);
    }
}

static void add_code(Document *document, const char *code)
{
    document_gap(document);
    document_add(document, TONE_HEADING, "Code");
    document_add(document, TONE_QUIET,
                 *code ? "The game only shows this code, and never runs it."
                       : "The file holds no code.");
    document_gap(document);
    for (int number = 1; *code && number <= MAX_CODE_LINES; number++) {
        char line[MAX_CODE_LINE] = "";
        for (size_t used = 0; *code && *code != '\n'; code++)
            for (int i = *code == '\t' ? 4 : 1; i > 0 && used < sizeof line - 1; i--)
                line[used++] = (char)(*code == '\t' ? ' ' : *code);
        code += *code == '\n';
        document_add(document, TONE_PLAIN, "%3d  %s", number, line);
    }
    if (*code)
        document_add(document, TONE_QUIET, "The rest of the code is too long to show.");
}

void report_student(Document *document, const Row *row)
{
    const MarkedFile *file = row->file;
    document_add(document, TONE_HEADING, "%s", row->cells[CELL_NAME]);
    document_add(document, TONE_WARNING, "%s", buffer_text(&row->warnings));
    if (row->findings & 1u << FINDING_COPY)
        document_add(document, TONE_QUIET, "The files cannot show who copied from whom.");
    document_add(document, TONE_QUIET, "%s", buffer_text(&row->notes));
    document_gap(document);
    add_facts(document, row);
    if (file->quiz)
        add_answers(document, file->quiz);
    if (file->work == WORK_CHALLENGE)
        add_code(document, buffer_text(&file->code));
}

/* ---- The questions of a quiz ---- */

static void add_hardest(Document *document, const QuizReport *report)
{
    bool is_listed[MAX_QUESTIONS] = {false};
    char list[TEXT_SIZE] = "";
    for (int place = 0; place < HARDEST_QUESTIONS; place++) {
        int hardest = 0, most = 0;
        for (int i = 0; i < report->count; i++) {
            if (!is_listed[i] && report->questions[i].wrong > most) {
                hardest = i;
                most = report->questions[i].wrong;
            }
        }
        is_listed[hardest] = true;
        if (most > 0)
            str_append(list, sizeof list, "%squestion %d (%d wrong)", place ? ", " : "",
                       hardest + 1, most);
    }
    if (list[0])
        document_add(document, TONE_PLAIN, "Most often wrong: %s.", list);
    else
        document_add(document, TONE_GOOD, "Nobody gave a wrong answer.");
}

static void add_question(Document *document, const QuizReport *report, int number)
{
    const QuestionReport *counts = &report->questions[number];
    const LabQuestion question = quiz_report_question(report, number);
    const MistakeCount *commonest = &counts->mistakes[0];
    char skipped[NAME_SIZE] = "";
    if (counts->skipped > 0)
        str_append(skipped, sizeof skipped, ", %d skipped", counts->skipped);
    document_gap(document);
    document_add(document, TONE_PLAIN, "Question %d: %d wrong%s, %d right", number + 1,
                 counts->wrong, skipped, counts->right);
    document_add_bar(document, (Tally){counts->wrong, counts->skipped, counts->right});
    document_add(document, TONE_QUIET, "%s The answer is %s.", question.text,
                 question_key(&question).text);
    if (counts->mistake_count > 0)
        document_add(document, TONE_ACCENT, "Commonest mistake, made by %d: %s.", commonest->count,
                     commonest->name);
}

void report_questions(Document *document, const Marking *marking)
{
    /* The quizzes that several students took come first, and then those that only one took. */
    for (int is_shared = 1; is_shared >= 0; is_shared--) {
        for (QuizReport report = {0}; quiz_report_next(&report, marking);) {
            if ((report.students > 1) != is_shared)
                continue;
            document_gap(document);
            document_add(document, TONE_HEADING, "Quiz with seed %" PRIu64 ", %s: %d student%s",
                         report.quiz->quiz.seed, quiz_topics(report.quiz).text, report.students,
                         is_shared ? "s" : "");
            add_hardest(document, &report);
            for (int number = 0; number < report.count; number++)
                add_question(document, &report, number);
        }
    }
}
