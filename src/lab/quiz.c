#include "lab/quiz.h"

#include <assert.h>

int quiz_page_topics(PageId page, Topic topics[TOPIC_COUNT])
{
    int count = 0;
    for (Topic topic = TOPIC_NONE + 1; topic < TOPIC_COUNT; topic++)
        if (topic_page(topic) == page)
            topics[count++] = topic;
    assert(count > 0);
    return count;
}

LabQuestion quiz_question(const Lab *lab, int number)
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
    return question_make(topics[number % count], lab->convention, quiz->seed, number / count);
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
    quiz->hinted = false;
    quiz_forget_answer(quiz);
    if (number > quiz->count) {
        quiz->seed++;
        quiz_begin(lab, quiz->topic, quiz->every_page);
    }
}

bool quiz_is_over(const Quiz *quiz)
{
    return quiz->number >= quiz->count;
}

int quiz_count_of(const Quiz *quiz, FirstTry outcome)
{
    int count = 0;
    for (int i = 0; i < quiz->count; i++)
        count += quiz->tries[i] == outcome;
    return count;
}

bool quiz_submit(Lab *lab, Problem *problem)
{
    Quiz *quiz = &lab->quiz;
    assert(!quiz_is_over(quiz));
    LabQuestion question = quiz_question(lab, quiz->number);
    sa_vec2 answer;
    if (!question_read(&question, quiz->typed, &answer, problem))
        return false;
    if (quiz->tries[quiz->number] == TRY_NONE)
        quiz->tries[quiz->number] = question_is_right(&question, answer) ? TRY_RIGHT : TRY_WRONG;
    quiz->marked = true;
    lab->time = 0;
    return true;
}

bool quiz_answer(const Lab *lab, const LabQuestion *question, sa_vec2 *answer)
{
    Problem ignored;
    return lab->quiz.marked && question_read(question, lab->quiz.typed, answer, &ignored);
}
