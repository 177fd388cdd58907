/* What is wrong with a brain. Its first wrong answer is worked through.
 *
 * Each classic mistake is a few wrong formulas. Every answer rules out those that would not have
 * given it, and the mistake is named when only its formulas are left. */
#ifndef RUN_DIAGNOSIS_H
#define RUN_DIAGNOSIS_H

#include "base/problem.h"
#include "sim/question.h"

/* Starts as all zeros. */
typedef struct {
    unsigned ruled_out;   /* a bit for each formula */
    int first_wrong_tick; /* 0 if there has been none */
    bool explained, named;
    Question first_wrong;
    int tick;
} Diagnosis;

void diagnosis_note(Diagnosis *diagnosis, const Question *question, int tick);

/* Each returns whether there is something new to say. The second is for when the game is over. */
bool diagnosis_tell(Diagnosis *diagnosis, Problem *notice);
bool diagnosis_conclude(Diagnosis *diagnosis, Problem *notice);

#endif
