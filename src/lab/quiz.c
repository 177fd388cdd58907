#include "lab/quiz.h"

#include <assert.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "lab/pages.h"

int quiz_page_topics(PageId page, Topic topics[TOPIC_COUNT])
{
    int count = 0;
    for (Topic topic = TOPIC_NONE + 1; topic < TOPIC_COUNT; topic++)
        if (topic_page(topic) == page)
            topics[count++] = topic;
    assert(count > 0);
    return count;
}

NumberText quiz_topics(const Lab *lab)
{
    const Quiz *quiz = &lab->quiz;
    NumberText name = {""};
    if (quiz->every_page || quiz->topic != TOPIC_NONE)
        str_append(name.text, sizeof name.text, "topic %s",
                   quiz->every_page ? "all" : TOPIC_NAMES[quiz->topic]);
    else
        str_append(name.text, sizeof name.text, "page %s", PAGE_NAMES[lab->page]);
    return name;
}

QuestionId quiz_id_of(const Lab *lab, int number)
{
    /* This order alternates between the pages, so that even a short set covers most of them. */
    static const Topic MIXED[TOPIC_COUNT - 1] = {
        TOPIC_DISTANCE, TOPIC_STEP,  TOPIC_BEARING, TOPIC_TURN,  TOPIC_RADIANS,
        TOPIC_ROTATE,   TOPIC_AHEAD, TOPIC_RADIUS,  TOPIC_EXACT, TOPIC_LEAD,
        TOPIC_UNIT,     TOPIC_ARC,   TOPIC_SIDE};
    const Quiz *quiz = &lab->quiz;
    Topic own[TOPIC_COUNT] = {quiz->topic};
    int count = quiz->topic != TOPIC_NONE ? 1 : quiz_page_topics(lab->page, own);
    const Topic *topics = quiz->every_page ? MIXED : own;
    count = quiz->every_page ? COUNT_OF(MIXED) : count;
    return (QuestionId){topics[number % count], number / count};
}

LabQuestion quiz_question(const Lab *lab, int number)
{
    assert(number >= 0 && number < MAX_QUESTIONS);
    const FirstTry *first = &lab->quiz.tries[number];
    QuestionId id = quiz_id_of(lab, number);
    return question_make(id.topic, first->outcome == TRY_NONE ? lab->convention : first->convention,
                         lab->quiz.seed, id.round);
}

void quiz_begin(Lab *lab, Topic topic, bool every_page)
{
    Quiz *quiz = &lab->quiz;
    *quiz = (Quiz){quiz->on, quiz->seed, topic, every_page, quiz->count};
    lab->page = topic == TOPIC_NONE ? lab->page : topic_page(topic);
}

void quiz_go_to(Lab *lab, int number)
{
    Quiz *quiz = &lab->quiz;
    quiz->number = number < 0 ? 0 : number;
    quiz->hinted = quiz->marked = false;
    quiz->typed[0] = '\0';
    if (number > quiz->count) {
        quiz->seed++;
        quiz_begin(lab, quiz->topic, quiz->every_page);
        quiz->stage = QUIZ_NEXT;
    } else if (quiz_is_answered(quiz)) {
        Problem ignored;
        str_copy(quiz->typed, sizeof quiz->typed, quiz->tries[quiz->number].typed);
        quiz_submit(lab, &ignored);
        lab->time = FLIGHT_TICKS;
    }
}

bool quiz_is_over(const Quiz *quiz)
{
    return quiz->number >= quiz->count;
}

bool quiz_is_final(const Quiz *quiz)
{
    for (int i = 0; i < quiz->count; i++)
        if (quiz->tries[i].outcome == TRY_NONE && !quiz->tries[i].is_forfeit)
            return false;
    return true;
}

int quiz_count_of(const Quiz *quiz, TryOutcome outcome)
{
    int count = 0;
    for (int i = 0; i < quiz->count; i++)
        count += quiz->tries[i].outcome == outcome;
    return count;
}

void quiz_set_first_try(Lab *lab, int number, Convention convention, const char *typed)
{
    FirstTry *first = &lab->quiz.tries[number];
    *first = (FirstTry){TRY_WRONG, convention};
    str_copy(first->typed, sizeof first->typed, typed);
    LabQuestion question = quiz_question(lab, number);
    sa_vec2 answer;
    Problem ignored;
    if (question_read(&question, typed, &answer, &ignored) && question_is_right(&question, answer))
        first->outcome = TRY_RIGHT;
}

bool quiz_submit(Lab *lab, Problem *problem)
{
    Quiz *quiz = &lab->quiz;
    assert(!quiz_is_over(quiz));
    LabQuestion question = quiz_question(lab, quiz->number);
    sa_vec2 answer;
    if (!question_read(&question, quiz->typed, &answer, problem))
        return false;
    if (!quiz_is_answered(quiz))
        quiz_set_first_try(lab, quiz->number, lab->convention, quiz->typed);
    quiz->marked = true;
    lab->time = 0;
    return true;
}

bool quiz_first_answer(const Lab *lab, int number, sa_vec2 *answer)
{
    const FirstTry *first = &lab->quiz.tries[number];
    LabQuestion question = quiz_question(lab, number);
    Problem ignored;
    return first->outcome != TRY_NONE && question_read(&question, first->typed, answer, &ignored);
}

bool quiz_answer(const Lab *lab, const LabQuestion *question, sa_vec2 *answer)
{
    Problem ignored;
    return lab->quiz.marked && question_read(question, lab->quiz.typed, answer, &ignored);
}
