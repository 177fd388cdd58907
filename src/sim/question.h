/* What a brain is asked about one chaser in one tick, and what a plain chase would answer. */
#ifndef SIM_QUESTION_H
#define SIM_QUESTION_H

#include "base/clamp.h"
#include "shortarc/angle.h"

#include <stdint.h>

typedef struct {
    uint32_t id;
    sa_vec2 at;
    sa_vec2 offset, target_velocity; /* the offset is to where the target stands after its move */
    float heading, turn, speed;
    float answer; /* as it was given */
} Question;

#define RIGHT_WITHIN 0.01f /* degrees */

static inline float question_hold(const Question *question, float degrees)
{
    return clamp(degrees, -question->turn, question->turn);
}

static inline float question_arc(const Question *question)
{
    return sa_arc(question->heading, sa_heading(question->offset));
}

/* With the target dead astern or on top of it, no one answer is right. */
static inline bool question_is_fair(const Question *question)
{
    const float touching = 0.01f; /* pixels */
    return sa_length(question->offset) > touching &&
           fabsf(question_arc(question)) < 180 - RIGHT_WITHIN;
}

/* Two turns are the same if they end on the same heading. */
static inline bool question_was_answered_wrongly(const Question *question)
{
    return question_is_fair(question) &&
           fabsf(sa_arc(question_hold(question, question->answer),
                        question_hold(question, question_arc(question)))) > RIGHT_WITHIN;
}

#endif
