/* A brain is an external program that steers chasers. In each tick it is asked one Question for
 * each chaser, and its answer is a turn in degrees. This header defines the question, and the
 * functions that compare an answer with a plain chase, which turns along the shorter arc toward
 * the target. Answers enter the World as steers (see actions.h), and steering.c applies them. */
#ifndef SIM_BRAINS_H
#define SIM_BRAINS_H

#include "base/clamp.h"
#include "sim/pool.h"

/* What a brain is told about one chaser in one tick, and what it answered. */
typedef struct {
    uint32_t id;
    sa_vec2 at;
    sa_vec2 offset; /* From the chaser to its target, after the target's move in this tick. */
    sa_vec2 target_velocity;
    float heading, turn, speed;
    float answer; /* The brain's turn in degrees, before it is limited to the turn rate. */
} Question;

/* The questions of the latest tick: one for each chaser that a brain steered. */
typedef struct {
    /* If this is set, the chasers of this pool get a Question even without a steer. A caller runs
     * such a tick on a copy of the World to learn what it must ask the brain. */
    const Pool *asked;
    Steers steers; /* The answers to apply. They are set only while a tick is running. */
    int count;
    Question list[MAX_STEERS];
} Questions;

/* An answer counts as right if it is within this many degrees of the correct turn. */
#define RIGHT_WITHIN 0.01f

/* Limits a turn, in degrees, to the turn rate of the question's chaser. */
static inline float question_hold(const Question *question, float degrees)
{
    return clamp(degrees, -question->turn, question->turn);
}

/* The shorter arc from the chaser's heading to its target, in degrees. Positive is clockwise. */
static inline float question_arc(const Question *question)
{
    return sa_arc(question->heading, sa_heading(question->offset));
}

/* Whether the question has a single right answer. It has none if the target is exactly behind the
 * chaser, or at the same position. */
static inline bool question_is_fair(const Question *question)
{
    const float touching = 0.01f; /* pixels */
    return sa_length(question->offset) > touching &&
           fabsf(question_arc(question)) < 180 - RIGHT_WITHIN;
}

/* Whether the brain's answer leads to a different heading from the one that a plain chase gives. */
static inline bool question_was_answered_wrongly(const Question *question)
{
    return question_is_fair(question) &&
           fabsf(sa_arc(question_hold(question, question->answer),
                        question_hold(question, question_arc(question)))) > RIGHT_WITHIN;
}

#endif
