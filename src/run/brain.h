/* A program of the user's that steers the chasers of one kind. See docs/brains.md. */
#ifndef RUN_BRAIN_H
#define RUN_BRAIN_H

#include "base/problem.h"
#include "run/external_program.h"
#include "sim/brains.h"
#include "sim/world.h"

/* What is wrong with a brain. Its first wrong answer is worked through.
 *
 * Each classic mistake is a few wrong formulas. Every answer rules out those that would not have
 * given it, and the mistake is named when only its formulas are left. */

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

/* Starts as all zeros. */
typedef struct {
    ExternalProgram program;
    int kind;
    bool asked;
    int count, answered; /* of the questions for the coming tick */
    int unwanted;        /* answers still to come, to questions that a rewind has undone */
    Steer steers[MAX_STEERS];
    Diagnosis diagnosis;
} Brain;

/* `option` is NAME=COMMAND. This checks the name, and starts nothing. */
bool brain_fits(const char *option, const Arena *arena, int *kind, Problem *problem);

bool brain_start(Brain *brain, const char *option, const Arena *arena, Problem *problem);
void brain_stop(Brain *brain);

/* Finds the coming tick's questions by playing it, with these actions, on a scratch World. */
void brain_ask(Brain *brain, World *scratch, const World *world, Actions actions);

/* As bot_await. Once it is true, `steers` has all the answers. */
bool brain_await(Brain *brain, int tick, double seconds, Problem *problem);

/* Once they have been used, or when the World has gone back. */
void brain_next_tick(Brain *brain);

#endif
