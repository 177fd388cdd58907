/* Working through a set of questions. They follow from the lab's page, its convention, and the
 * seed and topic of its Quiz. */
#ifndef LAB_QUIZ_H
#define LAB_QUIZ_H

#include "lab/question.h"

enum {
    FLIGHT_TICKS = 50
};

/* The topics of a page, in order. Returns how many there are. */
int quiz_page_topics(PageId page, Topic topics[TOPIC_COUNT]);

/* The number is from 0. */
LabQuestion quiz_question(const Lab *lab, int number);

/* Begins a set, on one topic or with TOPIC_NONE on all of the page's. */
void quiz_begin(Lab *lab, Topic topic, bool every_page);

/* Asks a question afresh. The count is the end of the set, and beyond it is a set with a new seed.
 */
void quiz_go_to(Lab *lab, int number);

bool quiz_is_over(const Quiz *quiz);
int quiz_count_of(const Quiz *quiz, FirstTry outcome);

/* Marks what has been typed, and starts its flight. What cannot be read costs nothing. */
bool quiz_submit(Lab *lab, Problem *problem);

/* The answer that was marked. Returns false if there is none. */
bool quiz_answer(const Lab *lab, const LabQuestion *question, sa_vec2 *answer);

#endif
