/* How a class did on each quiz: which questions it got wrong, and with which classic mistakes. Two
 * hand-ins are of the same quiz if they have the same seed and the same topics. A student who
 * handed it in more than once is counted once, with the file that has the most answers.
 *
 *     QuizReport report = {0};
 *     while (quiz_report_next(&report, &marking))
 *         show(&report);
 *
 * A report is large, and is made from all the files each time, so do not make one in every frame.
 */
#ifndef REPLAY_QUIZ_REPORT_H
#define REPLAY_QUIZ_REPORT_H

#include "lab/quiz.h"
#include "replay/marking.h"

typedef struct {
    const char *name;
    int count; /* how many students made it */
} MistakeCount;

typedef struct {
    int right, wrong, skipped;           /* numbers of students */
    int asked_in[CONVENTION_SCREEN + 1]; /* how many students had it in each convention */
    int mistake_count;
    MistakeCount mistakes[MAX_KNOWN_MISTAKES]; /* the commonest comes first */
} QuestionReport;

typedef struct {
    int next;        /* the index of the file at which to look for the next quiz */
    const Lab *quiz; /* its longest hand-in, for the seed and quiz_topics */
    int students;
    int count; /* the number of questions */
    QuestionReport questions[MAX_QUESTIONS];
} QuizReport;

/* Makes the report on the next quiz among the marked files. Returns false if there is no other. */
bool quiz_report_next(QuizReport *report, const Marking *marking);

/* Makes one of the quiz's questions, in the convention in which the most students had it. */
LabQuestion quiz_report_question(const QuizReport *report, int number);

/* Adds a report to `out`, as lines of text. Questions that everyone got right are left out. */
void quiz_report_write(Buffer *out, const QuizReport *report);

#endif
