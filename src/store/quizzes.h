/* The quizzes that the learner has begun. They are stored in quiz.ini, which docs/lab.md
 * describes.
 *
 * Sets and answers are kept apart, because sets with the same seed can share a question. An answer
 * belongs to the question, so it is the first try in every set that asks it. Once an answer is
 * stored, it is never replaced. A QuizLog starts as all zeros. */
#ifndef STORE_QUIZZES_H
#define STORE_QUIZZES_H

#include "lab/quiz.h"

enum {
    MAX_KEPT_SETS = 40,
    MAX_KEPT_ANSWERS = 1000
};

/* A set of questions, and the learner's place in it. The fields are those of Quiz and Lab. */
typedef struct {
    uint64_t seed;
    PageId page;
    Topic topic;
    bool every_page;
    int count, number;
    bool hinted;
    int convention; /* an index in LAB_CONVENTIONS */
    Convention began_in;
} KeptSet;

/* The first answer to a question, as it was typed, and the convention in which it was asked. */
typedef struct {
    uint64_t seed;
    QuestionId question;
    Convention convention;
    char typed[ANSWER_SIZE];
} KeptAnswer;

typedef struct {
    int set_count, answer_count;
    KeptSet sets[MAX_KEPT_SETS]; /* the most recently used set of questions is last */
    KeptAnswer answers[MAX_KEPT_ANSWERS];
    bool unsaved; /* some of this is only in memory so far */
} QuizLog;

/* Reads the file again, since another window may have changed it. It then adds `set` and `answer`,
 * and saves. `answer` may be NULL, and with no `set` it only saves what an earlier call could not.
 * Returns whether `answer` is the first answer to its question. `notice` gets a message for the
 * user, or an empty one. */
bool quiz_log_update(QuizLog *log, const char *folder, const KeptSet *set, const KeptAnswer *answer,
                     Problem *notice);

/* Whether two sets have the same topics and the same length, whatever their seeds. */
bool kept_sets_are_alike(const KeptSet *a, const KeptSet *b);

/* Returns the first answer to a question, or NULL. */
const KeptAnswer *quiz_log_answer(const QuizLog *log, uint64_t seed, QuestionId question);

bool quiz_log_has_seed(const QuizLog *log, uint64_t seed);

/* Returns the unfinished set that was used last, or NULL. */
const KeptSet *quiz_log_unfinished(const QuizLog *log);

/* Writes a menu's line about the unfinished set that was used last, or an empty text if there is no
 * such set. */
void quiz_log_describe(const QuizLog *log, char *text, size_t size);

#endif
