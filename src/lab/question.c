#include "lab/question.h"

#include "base/strings.h"
#include "lab/format.h"
#include "lab/typed.h"
#include "view/notation.h"

const char *question_convention(Convention convention)
{
    static const char *const SENTENCES[] = {
        [CONVENTION_COMPASS] = "0° is up, and angles grow clockwise. y grows downward.",
        [CONVENTION_MATHS] = "0° is to the right, and angles grow anticlockwise. y grows upward.",
        [CONVENTION_SCREEN] = "0° is to the right, and angles grow clockwise. y grows downward."};
    return SENTENCES[convention];
}

sa_vec2 question_direction(const LabQuestion *question, float angle)
{
    return lab_unit_vector(&(Lab){.convention = question->convention}, angle);
}

float question_angle_of(const LabQuestion *question, sa_vec2 vector)
{
    return lab_angle_of(&(Lab){.convention = question->convention}, vector);
}

bool question_has_y_up(const LabQuestion *question)
{
    return question->convention == CONVENTION_MATHS;
}

/* ---- Reading and marking an answer ---- */

/* An answer shows a known mistake if it is within this many times tolerance() of that mistake's. */
static const float MISTAKE_SLACK = 2.5f;
/* A wrong answer within this many times tolerance() of the right one is probably due to
 * rounding. */
static const float NEAR = 12;

static TypedKind kind_of_answer(const LabQuestion *question)
{
    static const TypedKind KINDS[] = {[ANSWER_DIRECTION] = TYPED_DIRECTION,
                                      [ANSWER_RADIANS] = TYPED_DIRECTION,
                                      [ANSWER_TURN] = TYPED_TURN,
                                      [ANSWER_NUMBER] = TYPED_NUMBER,
                                      [ANSWER_PAIR] = TYPED_PAIR};
    if (question->topic == TOPIC_AHEAD || question->topic == TOPIC_SIDE)
        return question->topic == TOPIC_AHEAD ? TYPED_AHEAD : TYPED_SIDE;
    return KINDS[question->type];
}

bool question_read(const LabQuestion *question, const char *text, sa_vec2 *answer, Problem *problem)
{
    /* No right answer is as large as 1000, so a comma is never taken to mark thousands. */
    const double usual = 999;
    bool radians = question->type == ANSWER_RADIANS;
    Wanted wanted = {kind_of_answer(question),
                     "your answer",
                     -MAX_ANGLE,
                     MAX_ANGLE,
                     usual,
                     question->convention,
                     question_has_y_up(question),
                     .in_radians = radians,
                     .refuses_degrees = radians,
                     .follows_turn = question->topic == TOPIC_TURN};
    return typed_read(text, &wanted, answer, problem);
}

NumberText question_show_answer(const LabQuestion *question, sa_vec2 answer)
{
    int places = question->places + 2;
    NumberText shown = {""};
    if (question->type == ANSWER_PAIR)
        return shown_pair(answer, places);
    if (question->type == ANSWER_RADIANS)
        return number_short(sa_to_radians(answer.x), places);
    str_append(shown.text, sizeof shown.text, "%s%s", SHORT(answer.x, places),
               question->type == ANSWER_NUMBER ? "" : "°");
    return shown;
}

/* The difference between two answers, in the unit that the learner types. For pairs, it is the
 * larger of the differences in x and in y. */
static float gap(const LabQuestion *question, sa_vec2 a, sa_vec2 b)
{
    if (question->type == ANSWER_DIRECTION)
        return fabsf(sa_arc(a.x, b.x));
    if (question->type == ANSWER_RADIANS)
        return sa_to_radians(fabsf(sa_arc(a.x, b.x)));
    return fmaxf(fabsf(a.x - b.x), fabsf(a.y - b.y));
}

/* The error that is still marked as right. It is just over a half in the last decimal place, so
 * that a value which lies almost midway may be rounded either way. */
static float tolerance(const LabQuestion *question)
{
    static const float BY_PLACES[] = {0.5f, 0.055f, 0.0055f, 0.00055f};
    return BY_PLACES[question->places] + question->leeway;
}

bool question_is_right(const LabQuestion *question, sa_vec2 answer)
{
    return gap(question, answer, question->key) < tolerance(question);
}

NumberText question_key(const LabQuestion *question)
{
    NumberText key = question->exact;
    int places = question->places;
    if (key.text[0])
        return key;
    if (question->type == ANSWER_PAIR)
        return notation_vector(question->key, places);
    str_append(key.text, sizeof key.text, "%s%s", FIXED(question->key.x, places),
               question->type == ANSWER_NUMBER ? "" : "°");
    return key;
}

const KnownMistake *question_mistake(const LabQuestion *question, sa_vec2 answer)
{
    for (const KnownMistake *mistake = question->mistakes;
         mistake < question->mistakes + question->mistake_count; mistake++)
        if (gap(question, answer, mistake->answer) < MISTAKE_SLACK * tolerance(question) &&
            gap(question, answer, mistake->answer) < gap(question, answer, question->key) &&
            !question_is_right(question, mistake->answer))
            return mistake;
    return NULL;
}

static void explain_miss(const LabQuestion *question, sa_vec2 answer, Calculation *out)
{
    static const char *const UNITS[] = {[ANSWER_DIRECTION] = "°",
                                        [ANSWER_RADIANS] = " rad",
                                        [ANSWER_TURN] = "°",
                                        [ANSWER_NUMBER] = "",
                                        [ANSWER_PAIR] = ""};
    const KnownMistake *mistake = question_mistake(question, answer);
    float miss = gap(question, answer, question->key);
    sa_vec2 off = sa_sub(answer, question->key);
    int places = question->places + 1;
    if (mistake) {
        calculation_add(out, WARNING("Miss. %s."), mistake->name);
        calculation_add(out, "%s", mistake->why);
        return;
    }
    bool x_is_right = fabsf(off.x) < tolerance(question);
    if (question->type == ANSWER_PAIR && (x_is_right || fabsf(off.y) < tolerance(question)))
        calculation_add(out, WARNING("Miss: %s is right, but %s is out by %s."),
                        x_is_right ? "x" : "y", x_is_right ? "y" : "x", SHORT(miss, places));
    else if (question->type == ANSWER_PAIR)
        calculation_add(out, WARNING("Miss: x is out by %s, and y by %s."),
                        SHORT(fabsf(off.x), places), SHORT(fabsf(off.y), places));
    else
        calculation_add(out, WARNING("Miss, by %s%s."), SHORT(miss, places), UNITS[question->type]);
    if (miss < NEAR * tolerance(question) && question->places > 0)
        calculation_add(out, "That is close. Round only at the end, to %d decimal place%s.",
                        question->places, question->places == 1 ? "" : "s");
    else
        calculation_add(out, "Check your working against this:");
}

void question_explain(const LabQuestion *question, sa_vec2 answer, Calculation *out)
{
    bool right = question_is_right(question, answer);
    if (right)
        calculation_add(out, GOOD("Hit! That is right."));
    else
        explain_miss(question, answer, out);
    calculation_gap(out);
    for (int i = 0; i < question->working.count; i++)
        calculation_add(out, "%s", question->working.lines[i]);
    calculation_add(out, "The answer is " GOOD("%s") ".", question_key(question).text);
}
