/* Steps through a set of questions, and records which were right at the first try. The state is the
 * Quiz in lab.h. The questions are determined by its seed and topic, and by the lab's page and
 * convention. */
#ifndef LAB_QUIZ_H
#define LAB_QUIZ_H

#include "lab/question.h"

enum {
    FLIGHT_TICKS = 50 /* how long the animation of an answer takes */
};

/* Fills `topics` with the topics of a page, and returns how many there are. */
int quiz_page_topics(PageId page, Topic topics[TOPIC_COUNT]);

/* Names the topics of the quiz, as "topic all", "topic bearing" or "page circle". */
NumberText quiz_topics(const Lab *lab);

/* Names a question among all those of one seed. */
typedef struct {
    Topic topic;
    int round; /* how many questions on that topic come before this one */
} QuestionId;

QuestionId quiz_id_of(const Lab *lab, int number);

/* Makes the quiz's question with this number, counting from 0. */
LabQuestion quiz_question(const Lab *lab, int number);

/* Starts a new set on one topic. With TOPIC_NONE it uses all the topics of the current page, and
 * with `every_page` those of all pages. */
void quiz_begin(Lab *lab, Topic topic, bool every_page);

/* Goes to a question, and shows its first answer if it has one. A number equal to the quiz's count
 * ends the set, and a greater number starts a new set with the next seed. */
void quiz_go_to(Lab *lab, int number);

bool quiz_is_over(const Quiz *quiz);

/* Whether the score can no longer change, because each question is answered or was handed in. */
bool quiz_is_final(const Quiz *quiz);

/* Counts the questions whose first try had this outcome. */
int quiz_count_of(const Quiz *quiz, TryOutcome outcome);

/* Checks whether `typed` answers a question correctly, and records it as the first try. A text that
 * cannot be read is wrong. */
void quiz_set_first_try(Lab *lab, int number, Convention convention, const char *typed);

/* Checks whether the typed answer is right, and starts the animation that shows it as a flight.
 * Text that cannot be read is a problem, and does not count as a try. */
bool quiz_submit(Lab *lab, Problem *problem);

/* Writes the first answer to a question to `answer`. Returns false if it has none that can be read.
 */
bool quiz_first_answer(const Lab *lab, int number, sa_vec2 *answer);

/* Writes the submitted answer to `answer`. Returns false if none has been submitted. */
bool quiz_answer(const Lab *lab, const LabQuestion *question, sa_vec2 *answer);

/* Writes the parts of the quiz's worksheet and answer key, in lines of KEY=VALUE. The keys `title`,
 * `name`, `worksheet-note` and `key-note` come first. Each question then has one
 * `question`, one `answer`, and a `working` for each line of its worked solution. */
void quiz_describe_paper(const Lab *lab, Buffer *out);

#endif
