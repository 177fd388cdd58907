/* The part of question.h that flies an answer. */
#include "base/clamp.h"
#include "lab/question.h"

static sa_vec2 measured(const Trajectory *course, float answer, float share)
{
    const sa_vec2 legs[] = {course->before, sa_scale(course->along, answer), course->after};
    float left = share * (sa_length(legs[0]) + sa_length(legs[1]) + sa_length(legs[2]));
    sa_vec2 at = course->start;
    for (int i = 0; i < COUNT_OF(legs); i++) {
        float flown = fminf(left, sa_length(legs[i]));
        at = sa_add(at, sa_scale(sa_normalize(legs[i]), flown));
        left -= flown;
    }
    return at;
}

/* How far an answer turns. A turn has time for 180°, and so the long way round falls short. */
static float sweep_of(const LabQuestion *question, float answer)
{
    if (question->type == ANSWER_TURN)
        return clamp(answer, -180, 180);
    if (question->type == ANSWER_RADIANS)
        return fmodf(answer, 360);
    return sa_arc(question->course.heading, answer);
}

static sa_vec2 orbiting(const Trajectory *course, sa_vec2 answer, float share)
{
    sa_vec2 pivot = sa_add(course->start, course->before);
    float first = sa_length(course->before);
    float last = sa_distance(pivot, answer);
    return polar(pivot,
                 sa_lerp_angle(sa_bearing(pivot, course->start), sa_bearing(pivot, answer), share),
                 first + (last - first) * share);
}

sa_vec2 question_flight(const LabQuestion *question, sa_vec2 answer, float share)
{
    const Trajectory *course = &question->course;
    sa_vec2 to_centre = sa_scale(course->along, answer.x);
    switch (course->type) {
    case FLY_AIMED:
        return sa_add(course->start,
                      sa_scale(question_direction(question, answer.x), course->range * share));
    case FLY_STEPS:
        return sa_add(course->start, sa_scale(answer, course->range * share));
    case FLY_MEASURED:
        return measured(course, answer.x, share);
    case FLY_SWING:
        return question_direction(question, course->heading + sweep_of(question, answer.x) * share);
    case FLY_CIRCLE:
        return sa_add(course->start, sa_sub(to_centre, sa_rotate(to_centre, 180 * share)));
    case FLY_ORBIT:
        break;
    }
    return orbiting(course, answer, share);
}

sa_vec2 question_goal(const LabQuestion *question, float share)
{
    return sa_sub(question->course.goal, sa_scale(question->course.drift, 1 - share));
}
