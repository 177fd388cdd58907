#include "replay/quiz_report.h"

#include <inttypes.h>
#include <string.h>

#include "arena/keys.h"
#include "replay/copies.h"

static bool is_same_quiz(const Lab *a, const Lab *b)
{
    return a && b && a->quiz.seed == b->quiz.seed &&
           strcmp(quiz_topics(a).text, quiz_topics(b).text) == 0;
}

static void count_mistake(QuestionReport *question, const char *name)
{
    MistakeCount *mistakes = question->mistakes;
    int i = 0;
    while (i < question->mistake_count && strcmp(mistakes[i].name, name) != 0)
        i++;
    if (i == MAX_KNOWN_MISTAKES)
        return;
    question->mistake_count += i == question->mistake_count;
    MistakeCount counted = {name, mistakes[i].count + 1};
    for (; i > 0 && mistakes[i - 1].count < counted.count; i--)
        mistakes[i] = mistakes[i - 1];
    mistakes[i] = counted;
}

static void count_student(QuizReport *report, const Lab *lab)
{
    report->students++;
    if (lab->quiz.count > report->count) {
        report->count = lab->quiz.count;
        report->quiz = lab;
    }
    for (int number = 0; number < lab->quiz.count; number++) {
        QuestionReport *counts = &report->questions[number];
        const FirstTry *first = &lab->quiz.tries[number];
        const TryOutcome outcome = first->outcome;
        sa_vec2 answer;
        counts->asked_in[outcome == TRY_NONE ? lab->convention : first->convention]++;
        counts->right += outcome == TRY_RIGHT;
        counts->wrong += outcome == TRY_WRONG;
        counts->skipped += outcome == TRY_NONE;
        if (outcome != TRY_WRONG || !quiz_first_answer(lab, number, &answer))
            continue;
        LabQuestion question = quiz_question(lab, number);
        const KnownMistake *mistake = question_mistake(&question, answer);
        if (mistake)
            count_mistake(counts, mistake->name);
    }
}

static bool is_first_of_its_quiz(const MarkedFile *files, int index)
{
    for (int i = 0; i < index; i++)
        if (is_same_quiz(files[i].quiz, files[index].quiz))
            return false;
    return files[index].quiz != NULL;
}

static int answers_in(const MarkedFile *file)
{
    return file->quiz->quiz.count - quiz_count_of(&file->quiz->quiz, TRY_NONE);
}

/* Whether a file is the one that counts, among its student's hand-ins of its quiz. */
static bool stands_for_its_student(const Marking *marking, const MarkedFile *file)
{
    for (const MarkedFile *other = marking->files; other < marking->files + marking->marked;
         other++)
        if (copies_are_by_one_student(file, other) && is_same_quiz(file->quiz, other->quiz) &&
            answers_in(other) + (other < file) > answers_in(file))
            return false;
    return true;
}

bool quiz_report_next(QuizReport *report, const Marking *marking)
{
    const MarkedFile *files = marking->files;
    int first = report->next;
    while (first < marking->marked && !is_first_of_its_quiz(files, first))
        first++;
    if (first >= marking->marked)
        return false;
    *report = (QuizReport){first + 1};
    for (int i = first; i < marking->marked; i++)
        if (is_same_quiz(files[i].quiz, files[first].quiz) &&
            stands_for_its_student(marking, &files[i]))
            count_student(report, files[i].quiz);
    return true;
}

LabQuestion quiz_report_question(const QuizReport *report, int number)
{
    const QuestionReport *counts = &report->questions[number];
    const QuestionId id = quiz_id_of(report->quiz, number);
    int commonest = 0;
    for (int i = 1; i < COUNT_OF(counts->asked_in); i++)
        commonest = counts->asked_in[i] > counts->asked_in[commonest] ? i : commonest;
    return question_make(id.topic, commonest, report->quiz->quiz.seed, id.round);
}

void quiz_report_write(Buffer *out, const QuizReport *report)
{
    buffer_print(out, "The quiz with seed %" PRIu64 " on %s was taken by %d student%s.\n",
                 report->quiz->quiz.seed, quiz_topics(report->quiz).text, report->students,
                 report->students == 1 ? "" : "s");
    for (int number = 0; number < report->count; number++) {
        const QuestionReport *question = &report->questions[number];
        if (question->wrong + question->skipped == 0)
            continue;
        buffer_print(out, "  Question %d (%s): %d right, %d wrong, %d skipped.", number + 1,
                     TOPIC_NAMES[quiz_id_of(report->quiz, number).topic], question->right,
                     question->wrong, question->skipped);
        for (int i = 0; i < question->mistake_count; i++)
            buffer_print(out, " %s: %d.", question->mistakes[i].name, question->mistakes[i].count);
        buffer_print(out, "\n");
    }
}
