#include "lab/lab.h"

#include "view/notation.h"

/* degrees a tick by which the angle advances while Lab.sweeping is on */
static const float SWEEP = 0.5f;

const char *const LAB_CONVENTIONS[] = {"compass", "maths", "screen", "textbook", NULL};
const char *const LAB_THEMES[] = {"dark", "light", NULL};

Lab lab_default(void)
{
    return (Lab){.angle = 34.5f,
                 .heading = 275,
                 .target = 25,
                 .arrival = 180,
                 .speed = 2,
                 .turn = 3,
                 .from = {100, 100},
                 .to = {260, 49},
                 .velocity = {0, 1},
                 .steps = STEP_ANGLE,
                 .rotation = 70,
                 .pivot = {0, 0},
                 .point = {160, 0},
                 .quiz = {.seed = 1, .count = USUAL_QUESTIONS}};
}

float lab_heading(const Lab *lab, float angle)
{
    if (lab->convention == CONVENTION_MATHS)
        return sa_maths_to_compass(angle);
    return lab->convention == CONVENTION_SCREEN ? sa_screen_to_compass(angle) : sa_wrap(angle);
}

float lab_angle(const Lab *lab, float heading)
{
    return notation_angle(heading, lab->convention);
}

float lab_clockwise(const Lab *lab, float turn)
{
    return lab->convention == CONVENTION_MATHS ? -turn : turn;
}

sa_vec2 lab_unit_vector(const Lab *lab, float angle)
{
    return lab->convention == CONVENTION_COMPASS ? sa_direction(angle)
                                                 : sa_vec(sa_cos(angle), sa_sin(angle));
}

float lab_angle_of(const Lab *lab, sa_vec2 vector)
{
    return lab->convention == CONVENTION_COMPASS ? sa_heading(vector)
                                                 : sa_wrap(sa_atan2(vector.y, vector.x));
}

bool lab_y_is_up(const Lab *lab)
{
    bool has_points = lab->page != PAGE_CIRCLE && lab->page != PAGE_ROTATE;
    return has_points ? lab->textbook : lab->convention == CONVENTION_MATHS;
}

float lab_heading_among_points(const Lab *lab, float angle)
{
    return lab->textbook ? sa_screen_to_compass(angle) : lab_heading(lab, angle);
}

int lab_convention(const Lab *lab)
{
    return lab->textbook ? TEXTBOOK : (int)lab->convention;
}

bool quiz_is_answered(const Quiz *quiz)
{
    return quiz->number < quiz->count && quiz->tries[quiz->number].outcome != TRY_NONE;
}

void lab_set_convention(Lab *lab, int convention)
{
    Lab before = *lab;
    lab->textbook = convention == TEXTBOOK;
    lab->convention = lab->textbook ? CONVENTION_MATHS : convention;
    lab->angle = lab_angle(lab, lab_heading(&before, before.angle));
    lab->heading = lab_angle(lab, lab_heading(&before, before.heading));
    lab->target = lab_angle(lab, lab_heading(&before, before.target));
    lab->arrival = lab_angle(lab, lab_heading(&before, before.arrival));
    if ((lab->convention == CONVENTION_MATHS) != (before.convention == CONVENTION_MATHS))
        lab->vector.y = 0 - lab->vector.y;
    if (lab->convention != before.convention && !quiz_is_answered(&lab->quiz))
        lab->quiz.typed[0] = '\0'; /* the question has changed with the convention */
}

void lab_tick(Lab *lab)
{
    lab->time = lab->time % INT32_MAX + 1;
    if (lab->sweeping && lab->page == PAGE_ROTATE)
        lab->rotation = sa_wrap(lab->rotation + SWEEP);
    if (lab->sweeping && lab->page == PAGE_CIRCLE) {
        lab->angle = sa_wrap(lab->angle + SWEEP);
        lab->vector = sa_vec(0, 0);
    }
}
