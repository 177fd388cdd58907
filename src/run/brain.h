/* A brain is a program of the user's that steers the chasers of one kind. See docs/brains.md.
 *
 * In each tick the brain gets one question for each chaser (where it is, and where its target is),
 * and answers with a turn in degrees. Call brain_ask, then brain_await until it returns true. Play
 * the tick with Brain.steers, and call brain_next_tick. */
#ifndef RUN_BRAIN_H
#define RUN_BRAIN_H

#include "base/problem.h"
#include "run/external_program.h"
#include "sim/blunders.h"
#include "sim/world.h"

/* Works out which mistake a brain is making, to help the learner who wrote it. It compares the
 * brain with a plain chase, and sim/blunders.h names the mistake. It starts as all zeros. */
typedef struct {
    Formulas ruled_out;   /* the formulas that an answer has ruled out */
    int first_wrong_tick; /* the tick of the first wrong answer, or 0 if there has been none */
    /* Whether the user has been shown the first wrong answer, and has been told the mistake's
     * name. */
    bool explained, named;
    Question first_wrong;
    int tick; /* the tick of the latest answer */
} Diagnosis;

/* Takes one answered question into account. */
void diagnosis_note(Diagnosis *diagnosis, const Arena *arena, const Question *question, int tick);

/* A running brain, and its questions and answers for the coming tick. Initialise it to zero. */
typedef struct {
    ExternalProgram program;
    int kind;            /* the index, in Arena.kinds, of the chasers that it steers */
    bool asked;          /* the questions for the coming tick have been sent */
    int count, answered; /* how many questions the coming tick has, and how many are answered */
    int unwanted;        /* how many answers to skip, because a rewind cancelled their questions */
    Steer steers[MAX_STEERS];
    Diagnosis diagnosis;
} Brain;

/* Checks that NAME in the option NAME=COMMAND is a chaser that a brain can steer, and gives its
 * index. It does not start the command. */
bool brain_fits(const char *option, const Arena *arena, int *kind, Problem *problem);

bool brain_start(Brain *brain, const char *option, const Arena *arena, Problem *problem);
void brain_stop(Brain *brain);

/* Sends the questions for the coming tick. They depend on where the ship moves in that tick, so the
 * tick is first played on the `scratch` World. */
void brain_ask(Brain *brain, World *scratch, const World *world, TickActions actions);

/* Waits up to `seconds` for each answer. Returns true once `steers` holds them all. It sets
 * `problem` only if they will never come. */
bool brain_await(Brain *brain, int tick, double seconds, Problem *problem);

/* Gives the next message for the user about the program or its mistakes, and returns whether there
 * was one. */
bool brain_next_notice(Brain *brain, Problem *notice);

/* Clears the answers. Call it after a tick or a rewind. */
void brain_next_tick(Brain *brain);

#endif
