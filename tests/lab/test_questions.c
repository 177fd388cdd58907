#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "lab/format.h"
#include "lab/quiz.h"
#include "support/check.h"

enum {
    SEEDS = 200,
    CONVENTIONS = 3,
    MAX_NUMBERS = 12
};

static const double RADIAN = 3.14159265358979323846 / 180;

typedef struct {
    double x, y;
} Pair;

/* A question as a pupil has it: only the numbers in its words. */
typedef struct {
    double n[MAX_NUMBERS];
    bool compass;
} Given;

static Given given_in(const LabQuestion *question)
{
    Given given = {.compass = question->convention == CONVENTION_COMPASS};
    int count = 0;
    for (const char *at = question->text; *at && count < MAX_NUMBERS;) {
        char *end = NULL;
        bool is_number = char_is_digit(*at) || (*at == '-' && char_is_digit(at[1]));
        if (is_number)
            given.n[count++] = strtod(at, &end);
        at = is_number ? end : at + 1;
    }
    return given;
}

static double angle_of(Given given, double x, double y)
{
    return (given.compass ? atan2(x, -y) : atan2(y, x)) / RADIAN;
}

static double shorter(double from, double to)
{
    return remainder(to - from, 360);
}

/* The answer by libm, in doubles, from the words alone. */
static Pair solved(const LabQuestion *question)
{
    Given given = given_in(question);
    const double *n = given.n;
    double apart = hypot(n[2] - n[0], n[3] - n[1]);
    double ticks = hypot(n[0], n[1]) / sqrt(n[6] * n[6] - n[2] * n[2] - n[3] * n[3]);
    switch (question->topic) {
    case TOPIC_STEP:
        return given.compass ? (Pair){n[2] * sin(n[3] * RADIAN), -n[2] * cos(n[3] * RADIAN)}
                             : (Pair){n[2] * cos(n[3] * RADIAN), n[2] * sin(n[3] * RADIAN)};
    case TOPIC_RADIANS:
        return (Pair){n[0] * RADIAN};
    case TOPIC_EXACT:
        if (strstr(question->text, "tan"))
            return (Pair){tan(n[0] * RADIAN)};
        return (Pair){strstr(question->text, "sin") ? sin(n[0] * RADIAN) : cos(n[0] * RADIAN)};
    case TOPIC_BEARING:
        return (Pair){angle_of(given, n[2] - n[0], n[3] - n[1])};
    case TOPIC_DISTANCE:
        return (Pair){apart};
    case TOPIC_UNIT:
        return (Pair){(n[2] - n[0]) / apart, (n[3] - n[1]) / apart};
    case TOPIC_TURN:
        return (Pair){n[0] +
                      copysign(fmin(n[2] * n[3], fabs(shorter(n[0], n[1]))), shorter(n[0], n[1]))};
    case TOPIC_ARC:
        return (Pair){shorter(n[0], n[1])};
    case TOPIC_RADIUS: /* by the other method: a lap's length over 2π */
        return (Pair){n[1] / (n[0] * RADIAN)};
    case TOPIC_ROTATE: {
        double angle = atan2(n[1] - n[4], n[0] - n[3]) + n[2] * RADIAN;
        double radius = hypot(n[0] - n[3], n[1] - n[4]);
        return (Pair){n[3] + radius * cos(angle), n[4] + radius * sin(angle)};
    }
    case TOPIC_LEAD:
        return (Pair){angle_of(given, n[0] + n[2] * ticks, n[1] + n[3] * ticks)};
    default: {
        double off = atan2(n[5] - n[1], n[4] - n[0]) - atan2(n[3], n[2]);
        return (Pair){hypot(n[4] - n[0], n[5] - n[1]) *
                      (question->topic == TOPIC_AHEAD ? cos(off) : sin(off))};
    }
    }
}

static sa_vec2 read_answer(const LabQuestion *question, const char *text)
{
    Problem problem;
    sa_vec2 answer;
    if (!question_read(question, text, &answer, &problem))
        fail_msg("%s", problem.message);
    return answer;
}

static sa_vec2 typed_to(int places, const LabQuestion *question, double x, double y)
{
    char text[128] = "";
    str_append(text, sizeof text, "%.*f", places, x);
    if (question->type == ANSWER_PAIR)
        str_append(text, sizeof text, ", %.*f", places, y);
    return read_answer(question, text);
}

/* As it would be typed, to the places that were asked for. */
static sa_vec2 typed(const LabQuestion *question, double x, double y)
{
    return typed_to(question->places, question, x, y);
}

static bool hits(const LabQuestion *question, sa_vec2 answer)
{
    float size =
        question->on_dial
            ? 1
            : fmaxf(5, sa_distance(question->trajectory.start, question_goal(question, 1)));
    return sa_distance(question_flight(question, answer, 1), question_goal(question, 1)) <
           0.02f * size;
}

static void check_question(const LabQuestion *question)
{
    Pair truth = solved(question);
    sa_vec2 key = read_answer(question, question_key(question).text);
    sa_vec2 wrong = typed(question, truth.x + (question->topic == TOPIC_RADIUS ? 10 : 3), truth.y);
    const double badly_rounded =
        (question->topic == TOPIC_RADIUS ? 2 : 0.7) * pow(10, -question->places);
    if (!question_is_right(question, key) || !hits(question, key) ||
        !question_is_right(question, typed(question, truth.x, truth.y)) ||
        question_is_right(question, wrong) || hits(question, wrong) ||
        question_is_right(question, typed_to(6, question, truth.x + badly_rounded, truth.y)) ||
        question_is_right(question, typed_to(6, question, truth.x - badly_rounded, truth.y)))
        fail_msg("%s: the key is %s, and libm has %g, %g", question->text,
                 question_key(question).text, truth.x, truth.y);
    assert_true(sa_distance(question_flight(question, key, 0), question->trajectory.start) < 1e-3f);

    double lap = question->type == ANSWER_RADIANS ? 360 * RADIAN : 360;
    bool is_direction = question->type == ANSWER_DIRECTION || question->type == ANSWER_RADIANS;
    for (int laps = -1; laps <= 1; laps += 2) {
        sa_vec2 equal = typed(question, truth.x + laps * lap, truth.y);
        assert_int_equal(question_is_right(question, equal), is_direction);
        assert_int_equal(hits(question, equal), is_direction);
    }
}

TEST(the_key_is_right_and_hits_and_so_are_equal_answers)
{
    for (Topic topic = TOPIC_NONE + 1; topic < TOPIC_COUNT; topic++) {
        for (int i = 0; i < SEEDS * CONVENTIONS; i++) {
            LabQuestion question =
                question_make(topic, i % CONVENTIONS, i / CONVENTIONS, i / CONVENTIONS % 4);
            check_question(&question);
        }
    }
}

/* A mistake that happens to give the right answer is let pass. */
static void assert_named(const LabQuestion *question, double x, double y, const char *name)
{
    Calculation lines = {0};
    sa_vec2 answer = typed(question, x, y);
    question_explain(question, answer, &lines);
    if (!question_is_right(question, answer) && !strstr(lines.lines[0], name))
        fail_msg("%s %g, %g gets \"%s\", not \"%s\"", question->text, x, y, lines.lines[0], name);
}

TEST(the_right_half_of_a_pair_is_not_called_wrong)
{
    LabQuestion question = question_make(TOPIC_STEP, CONVENTION_COMPASS, 1, 0);
    sa_vec2 key = question.key;
    assert_named(&question, key.x, key.y + 77.5, "x is right, but y is out by 77.");
    assert_named(&question, key.x - 77.5, key.y, "y is right, but x is out by 77.");
}

TEST(classic_mistakes_are_named)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        LabQuestion question = question_make(TOPIC_BEARING, CONVENTION_MATHS, seed, 0);
        Given given = given_in(&question);
        double dx = given.n[2] - given.n[0];
        double dy = given.n[3] - given.n[1];
        assert_named(&question, atan(dy / dx) / RADIAN, 0, "atan for atan2");
        assert_named(&question, atan2(-dy, dx) / RADIAN, 0, "y the wrong way up");
        assert_named(&question, atan2(dy, dx), 0, "Radians for degrees");

        question = question_make(TOPIC_STEP, CONVENTION_MATHS, seed, 0);
        Pair step = solved(&question);
        assert_named(&question, step.y, step.x, "Sine and cosine swapped");
        assert_named(&question, step.x, -step.y, "y the wrong way up");

        question = question_make(TOPIC_ARC, seed % CONVENTIONS, seed, 0);
        given = given_in(&question);
        assert_named(&question, given.n[1] - given.n[0], 0, "The long way round");
        assert_named(&question, shorter(given.n[1], given.n[0]), 0, "The sign reversed");

        question = question_make(TOPIC_TURN, seed % CONVENTIONS, seed, 0);
        given = given_in(&question);
        assert_named(&question,
                     given.n[0] + copysign(given.n[2] * given.n[3], given.n[1] - given.n[0]), 0,
                     "The long way round");
    }
}

TEST(a_set_of_twenty_has_no_question_twice)
{
    for (Topic topic = TOPIC_NONE + 1; topic < TOPIC_COUNT; topic++) {
        for (int seed = 0; seed < 20; seed++) {
            static LabQuestion set[20];
            for (int i = 0; i < COUNT_OF(set); i++) {
                set[i] = question_make(topic, CONVENTION_MATHS, seed, i);
                for (int j = 0; j < i; j++)
                    assert_string_not_equal(set[i].text, set[j].text);
            }
        }
    }
}

TEST(exact_values_are_written)
{
    assert_string_equal(exact_radians(150).text, "5π/6");
    assert_string_equal(exact_radians(-180).text, "π");
    assert_string_equal(exact_radians(34.5f).text, "");
    assert_string_equal(exact_ratio(RATIO_COSINE, 150).text, "−√3/2");
    assert_string_equal(exact_ratio(RATIO_TANGENT, 270).text, "");
    assert_string_equal(exact_ratio(RATIO_SINE, 20).text, "");
}

TEST(a_turn_may_give_its_way_in_words_and_radians_are_not_degrees)
{
    LabQuestion maths = question_make(TOPIC_ARC, CONVENTION_MATHS, 1, 0);
    LabQuestion compass = question_make(TOPIC_ARC, CONVENTION_COMPASS, 1, 0);
    LabQuestion radians = question_make(TOPIC_RADIANS, CONVENTION_MATHS, 1, 0);
    assert_exactly(read_answer(&maths, "30° clockwise").x, -30);
    assert_exactly(read_answer(&compass, "30 Anticlockwise").x, -30);
    assert_exactly(read_answer(&compass, "45°30'").x, 45.5);
    assert_exactly(read_answer(&radians, "5π/6").x, 150);
    assert_false(question_read(&radians, "150°", &(sa_vec2){0}, &(Problem){0}));
}

RUN_TESTS(CASE(the_key_is_right_and_hits_and_so_are_equal_answers),
          CASE(the_right_half_of_a_pair_is_not_called_wrong), CASE(classic_mistakes_are_named),
          CASE(a_set_of_twenty_has_no_question_twice), CASE(exact_values_are_written),
          CASE(a_turn_may_give_its_way_in_words_and_radians_are_not_degrees))
