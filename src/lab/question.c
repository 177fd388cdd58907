#include "lab/question.h"

#include <string.h>

#include "base/strings.h"
#include "lab/typed.h"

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

static const NumberRule ANY = {NUMBER_PIXELS, -1e6, 1e6};
static const char WHAT[] = "your answer";

static const float MISTAKE_SLACK = 1.5f; /* tolerances within which a mistake is recognised */
/* tolerances within which a miss is probably due to rounding */
static const float NEAR = 7;

/* Removes a direction word from the end of a turn, as in "30 clockwise". Returns 1 for clockwise,
 * −1 for anticlockwise, and 0 if there is no such word. */
static float cut_way(char *text)
{
    static const struct {
        const char *word;
        float way;
    } WAYS[] = {{"anticlockwise", -1},
                {"anti-clockwise", -1},
                {"counterclockwise", -1},
                {"counter-clockwise", -1},
                {"acw", -1},
                {"ccw", -1},
                {"left", -1},
                {"clockwise", 1},
                {"cw", 1},
                {"right", 1}};
    for (int i = 0; i < COUNT_OF(WAYS); i++)
        if (str_cut_ending(text, WAYS[i].word))
            return WAYS[i].way;
    return 0;
}

static bool read_angle(const LabQuestion *question, const char *text, float *degrees,
                       Problem *problem)
{
    char copy[MAX_TYPED_LENGTH];
    if (!str_copy(copy, sizeof copy, text))
        return wrong_input(problem, "%s is too long", WHAT);
    str_lower(copy);
    bool radians = question->type == ANSWER_RADIANS;
    if (radians && typed_says_degrees(copy))
        return wrong_input(problem, "%s is in degrees; write radians, as 3pi/4 or 2.356", WHAT);
    float way = question->type == ANSWER_TURN ? cut_way(str_trim(copy)) : 0;
    if (!typed_angle(copy, WHAT, radians, degrees, problem))
        return false;
    if (way != 0)
        *degrees = fabsf(*degrees) * (question_has_y_up(question) ? -way : way);
    return true;
}

bool question_read(const LabQuestion *question, const char *text, sa_vec2 *answer, Problem *problem)
{
    double number = 0;
    *answer = scalar_answer(0);
    if (question->type == ANSWER_PAIR)
        return typed_pair(text, WHAT, ANY, answer, problem);
    if (question->type != ANSWER_NUMBER)
        return read_angle(question, text, &answer->x, problem);
    if (!typed_number(text, WHAT, ANY, &number, problem))
        return false;
    answer->x = (float)number;
    return true;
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

/* The error that is still marked as right. It is just under 1 in the last decimal place, so that
 * both rounding and cutting off digits pass. For whole numbers it is a half. */
static float tolerance(const LabQuestion *question)
{
    static const float BY_PLACES[] = {0.5f, 0.099f, 0.0099f, 0.00099f};
    return BY_PLACES[question->places];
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
        str_append(key.text, sizeof key.text, "(%s, %s)", FIXED(question->key.x, places),
                   FIXED(question->key.y, places));
    else
        str_append(key.text, sizeof key.text, "%s%s", FIXED(question->key.x, places),
                   question->type == ANSWER_NUMBER ? "" : "°");
    return key;
}

/* Returns the known mistake that explains a wrong answer, or NULL. */
static const KnownMistake *find_mistake(const LabQuestion *question, sa_vec2 answer)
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
    const KnownMistake *mistake = find_mistake(question, answer);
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
