/* Makes the quiz's questions. Each topic has one make_ function, which picks the numbers, writes
 * the question and its worked solution, lists the common mistakes, and lays out the figure. The
 * table at the end of the file connects them to the topics. */
#include <assert.h>
#include <stdarg.h>

#include "base/random.h"
#include "base/strings.h"
#include "lab/format.h"
#include "lab/question.h"

/* The names of the mistakes that several topics share. */
#define LONG_WAY "The long way round"
#define PLAIN_ATAN "Plain atan for atan2"
#define IN_RADIANS "Radians for degrees"
#define Y_FLIPPED "y the wrong way up"
#define SIGN_REVERSED "The sign reversed"
#define SWAPPED "Sine and cosine swapped"

/* The explanation of IN_RADIANS, where the learner put an angle into a calculator. */
#define TOOK_RADIANS "Your calculator took %s as radians. Set it to degrees."

/* The source of one question's numbers. */
typedef struct {
    Random random;        /* different for each question */
    uint64_t series_seed; /* the same for all questions of one topic and seed */
    int round;            /* the question's position in that series, from 0 */
} Picker;

#define PAIR(pair, places) shown_pair(pair, places).text

static const sa_vec2 ORIGIN = {0, 0};

/* ---- Choosing the numbers ---- */

static int pick_between(Picker *picker, int low, int high)
{
    return low + random_below(&picker->random, high - low + 1);
}

static float pick_sign(Picker *picker)
{
    return pick_between(picker, 0, 1) ? 1 : -1;
}

/* Picks a number from 0 to `cases` - 1, such that none repeats within a series until all have come
 * up. Each round advances by a prime stride that is larger than `cases`. The two then have no
 * common factor, so the strides visit every case. */
static int pick_case(const Picker *picker, int cases)
{
    static const uint64_t STRIDES[] = {211, 223, 227, 229, 233, 251, 257, 263};
    assert(cases > 0 && cases < (int)STRIDES[0]);
    uint64_t stride = STRIDES[picker->series_seed % COUNT_OF(STRIDES)];
    return (int)(((picker->series_seed >> 32) + stride * (uint64_t)picker->round) %
                 (uint64_t)cases);
}

/* Picks a point with whole coordinates from −most to most, without repeats within a series. */
static sa_vec2 pick_point(const Picker *picker, int most)
{
    int side = 2 * most + 1;
    int which = pick_case(picker, side * side);
    int row = which / side;
    return sa_vec((float)(which % side - most), (float)(row - most));
}

/* Picks a vector with whole coordinates from −most to most. It avoids the axes and the diagonals,
 * where two different mistakes could give the same answer. */
static sa_vec2 pick_offset(Picker *picker, int most)
{
    sa_vec2 d;
    do {
        d.x = (float)pick_between(picker, -most, most);
        d.y = (float)pick_between(picker, -most, most);
    } while (fabsf(d.x) < 2 || fabsf(d.y) < 2 || fabsf(d.x) == fabsf(d.y));
    return d;
}

/* ---- Filling in a question ---- */

/* Returns "clockwise" or "anticlockwise" for a signed turn in the question's convention. */
static const char *question_way(const LabQuestion *question, float turn)
{
    return (turn > 0) == question_has_y_up(question) ? "anticlockwise" : "clockwise";
}

/* Sets the text of the question. */
PRINTF_LIKE(2)
static void question_ask(LabQuestion *question, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(question->text, sizeof question->text, format, arguments);
    va_end(arguments);
}

/* Adds a known mistake, with the answer that it leads to and its explanation. */
PRINTF_LIKE(4)
static void question_expect(LabQuestion *question, const char *name, sa_vec2 answer,
                            const char *why, ...)
{
    assert(question->mistake_count < MAX_KNOWN_MISTAKES);
    KnownMistake *mistake = &question->mistakes[question->mistake_count++];
    *mistake = (KnownMistake){name, answer};
    va_list arguments;
    va_start(arguments, why);
    vsnprintf(mistake->why, sizeof mistake->why, why, arguments);
    va_end(arguments);
}

/* Adds the mistake of answering in radians, to a question whose answer is in degrees. */
static void question_expect_radians(LabQuestion *question)
{
    const float forms[] = {sa_wrap_signed(question->key.x), sa_wrap(question->key.x)};
    for (int i = 0; i < COUNT_OF(forms); i++)
        question_expect(
            question, IN_RADIANS, scalar_answer(sa_to_radians(forms[i])),
            "%s is the angle in radians. Multiply it by 180/π, or set your calculator to degrees.",
            FIXED(sa_to_radians(forms[i]), 2));
}

static void question_mark(LabQuestion *question, MarkType type, sa_vec2 from, sa_vec2 to,
                          const char *label)
{
    assert(question->mark_count < MAX_MARKS);
    Mark *mark = &question->marks[question->mark_count++];
    *mark = (Mark){type, from, to};
    str_copy(mark->label, sizeof mark->label, label);
}

/* ---- Sine and cosine: the step, radians, exact values and rotation ---- */

/* Picks an angle that is not a multiple of 45°, so that different mistakes give different
 * answers. */
static float pick_angle(Picker *picker)
{
    static const int IN_QUADRANT[] = {10, 15, 20, 25, 30, 35, 40, 50, 55, 60, 65, 70, 75, 80};
    int which = pick_case(picker, 4 * COUNT_OF(IN_QUADRANT));
    int degrees = 90 * (which % 4) + IN_QUADRANT[which / 4];
    return (float)degrees;
}

static void make_step(LabQuestion *question, Picker *picker)
{
    bool compass = question->convention == CONVENTION_COMPASS;
    float angle = pick_angle(picker);
    float speed = (float)pick_between(picker, 3, 12);
    sa_vec2 unit = question_direction(question, angle);
    sa_vec2 step = question->key = sa_scale(unit, speed);
    const char *of_x = compass ? "sin" : "cos";
    const char *of_y = compass ? "−cos" : "sin";
    question->type = ANSWER_PAIR;
    question_ask(
        question,
        "A ship at (0, 0) takes a step of length %s at %s°. Where does it land? Give (x, y) "
        "to 1 decimal place.",
        SHORT(speed, 0), SHORT(angle, 0));
    question->method = compass
                           ? "x = length × sin(angle), and y = −length × cos(angle), as up is −y."
                           : "x = length × cos(angle), and y = length × sin(angle).";
    calculation_add(&question->working, ACROSS("x") " = %s × %s %s° = " ACROSS("%s"),
                    SHORT(speed, 0), of_x, SHORT(angle, 0), FIXED(step.x, 2));
    calculation_add(&question->working, DOWN("y") " = %s × %s %s° = " DOWN("%s"), SHORT(speed, 0),
                    of_y, SHORT(angle, 0), FIXED(step.y, 2));

    question_expect(question, Y_FLIPPED, sa_vec(step.x, -step.y),
                    "Here y grows %s, and this step goes %s.",
                    question_has_y_up(question) ? "upward" : "downward",
                    (step.y > 0) == question_has_y_up(question) ? "up" : "down");
    for (int flipped = 0; flipped <= compass; flipped++)
        question_expect(question, SWAPPED,
                        sa_vec(compass ? -step.y : step.y, flipped ? -step.x : step.x),
                        "Here x comes from %s and y from %s.", of_x, of_y);
    question_expect(question, IN_RADIANS,
                    sa_scale(question_direction(question, sa_to_degrees(angle)), speed),
                    TOOK_RADIANS, SHORT(angle, 0));
    question_expect(question, SIGN_REVERSED, sa_scale(step, -1),
                    "That is the step at %s°, the opposite way.", shown_angle(angle + 180, 0).text);
    question_expect(question, SIGN_REVERSED, sa_vec(-step.x, step.y),
                    "This step goes %s, so x is %s 0.", step.x < 0 ? "left" : "right",
                    step.x < 0 ? "below" : "above");
    question_expect(question, "The length left out", unit,
                    "That step is 1 long. Multiply both parts by %s.", SHORT(speed, 0));

    question_mark(question, MARK_ZERO, ORIGIN, unit, "");
    question_mark(question, MARK_DASHES, ORIGIN, step, "");
    question_mark(question, MARK_PARTS, ORIGIN, step, "");
    question_mark(question, MARK_POINT, ORIGIN, ORIGIN, "ship");
    question->trajectory = (Trajectory){FLY_STEPS, ORIGIN, step, .range = 1};
}

/* Sets up the figure as a textbook's unit circle. Questions on radians and exact values always use
 * that, because their answers do not depend on the convention. */
static void put_on_unit_circle(LabQuestion *question, float angle)
{
    NumberText label = number_short(angle, 0);
    str_append(label.text, sizeof label.text, "°");
    question->convention = CONVENTION_MATHS;
    question->on_dial = true;
    question->places = 3;
    question_mark(question, MARK_DASHES, ORIGIN, question_direction(question, angle), label.text);
}

static void make_radians(LabQuestion *question, Picker *picker)
{
    enum {
        STEP = 15
    };
    float angle = (float)(STEP * (1 + pick_case(picker, 360 / STEP - 1)));
    put_on_unit_circle(question, angle);
    question->type = ANSWER_RADIANS;
    question->key = scalar_answer(angle);
    question->exact = exact_radians(angle);
    question_ask(question,
                 "What is %s° in radians? Give it exactly, with π, or to 3 decimal places.",
                 SHORT(angle, 0));
    question->method = "180° is π radians. Write the angle over 180, cancel, and put π on top.";
    calculation_add(&question->working, "%s × π / 180 = " GOOD("%s") " = %s", SHORT(angle, 0),
                    question->exact.text, FIXED(sa_to_radians(angle), 4));

    question_expect(question, "Degrees for radians", scalar_answer(sa_to_degrees(angle)),
                    "%s is still in degrees. Multiply it by π/180.", SHORT(angle, 0));
    question_expect(question, "π left out", scalar_answer(sa_to_degrees(angle / 180)),
                    "%s / 180 is how many half turns it is, and each is π.", SHORT(angle, 0));
    question_expect(question, "π for a whole turn", scalar_answer(angle / 2),
                    "π is half a turn: divide by 180, not by 360.");
    question_expect(question, SIGN_REVERSED, scalar_answer(-angle),
                    "That is %s° the other way round.", SHORT(angle, 0));
    question_expect(question, "The fraction upside down", scalar_answer(180 * 180 / angle),
                    "It is %s over 180.", SHORT(angle, 0));
    question->trajectory =
        (Trajectory){FLY_SWING, sa_vec(1, 0), question_direction(question, angle)};
}

static void make_exact(LabQuestion *question, Picker *picker)
{
    static const int IN_QUADRANT[] = {30, 45, 60};
    static const char *const MEANINGS[] = {"y", "x", "y / x"};
    int which = pick_case(picker, RATIO_COUNT * 4 * COUNT_OF(IN_QUADRANT));
    int degrees = 90 * (which % 4) + IN_QUADRANT[which / 4 % COUNT_OF(IN_QUADRANT)];
    Ratio ratio = which / (4 * COUNT_OF(IN_QUADRANT));
    const char *name = RATIO_NAMES[ratio];
    float angle = (float)degrees;
    float value = ratio_of(ratio, angle);
    float acute = sa_atan2(fabsf(sa_sin(angle)), fabsf(sa_cos(angle)));
    put_on_unit_circle(question, angle);
    question->type = ANSWER_NUMBER;
    question->key = scalar_answer(value);
    question->exact = exact_ratio(ratio, angle);
    question_ask(question,
                 "What is %s %d°? Give it exactly, with √ if need be, or to 3 decimal places.",
                 name, degrees);
    question->method =
        "sin 30°, 45° and 60° are 1/2, √2/2 and √3/2; cos has them backward; tan is sin / cos. "
        "For the sign: cos is x, and sin is y. Type √ as sqrt.";
    calculation_add(&question->working, "%d° is %s° from the x axis; %s %s° = %s", degrees,
                    SHORT(acute, 0), name, SHORT(acute, 0), exact_ratio(ratio, roundf(acute)).text);
    calculation_add(&question->working, "%s is %s, which is %s 0 there: " GOOD("%s"), name,
                    MEANINGS[ratio], value < 0 ? "below" : "above", question->exact.text);

    question_expect(question, SIGN_REVERSED, scalar_answer(-value),
                    "The size is right, but at %d° %s is %s 0.", degrees, MEANINGS[ratio],
                    value < 0 ? "below" : "above");
    question_expect(question, SWAPPED, scalar_answer(ratio_of(ratio, 90 - angle)),
                    "On the unit circle, %s is %s.", name, MEANINGS[ratio]);
    question_expect(question, IN_RADIANS, scalar_answer(ratio_of(ratio, sa_to_degrees(angle))),
                    TOOK_RADIANS, SHORT(angle, 0));

    sa_vec2 tip = question_direction(question, angle);
    Trajectory *trajectory = &question->trajectory;
    if (ratio == RATIO_SINE)
        *trajectory = (Trajectory){FLY_MEASURED, sa_vec(tip.x, 0), tip, .along = {0, 1}};
    else if (ratio == RATIO_COSINE)
        *trajectory = (Trajectory){FLY_MEASURED, sa_vec(0, tip.y), tip, .along = {1, 0}};
    else
        *trajectory = (Trajectory){FLY_MEASURED, sa_vec(1, 0), sa_vec(1, value), .along = {0, 1}};
    if (ratio == RATIO_TANGENT)
        question_mark(question, MARK_DASHES, ORIGIN, trajectory->goal, "");
}

static void make_rotate(LabQuestion *question, Picker *picker)
{
    static const float ANGLES[] = {15, 20, 25,  30,  35,  40,  50,  55,  60,  65,  70, 75,
                                   80, 90, 100, 110, 120, 130, 135, 140, 150, 160, 170};
    float angle = ANGLES[pick_case(picker, COUNT_OF(ANGLES))];
    sa_vec2 d = pick_offset(picker, 7);
    sa_vec2 pivot = picker->round % 2 ? pick_offset(picker, 5) : ORIGIN;
    sa_vec2 point = sa_add(pivot, d);
    sa_vec2 turned = sa_rotate(d, angle);
    NumberText shown = number_short(angle, 0);
    question->type = ANSWER_PAIR;
    question->key = sa_add(pivot, turned);
    question_ask(question,
                 "Turn the point A %s by %s° %s about %s. Where does it land? Give (x, y) to 1 "
                 "decimal place.",
                 PAIR(point, 0), shown.text, question_way(question, angle), PAIR(pivot, 0));
    question->method = "Take off the pivot. The new x is x cos − y sin, and the new y is x sin + y "
                       "cos. Put the pivot back.";
    Calculation *working = &question->working;
    if (sa_length(pivot) > 0)
        calculation_add(working, "A − pivot = %s", PAIR(d, 0));
    calculation_add(working, ACROSS("x") " = %s cos %s° − %s sin %s° = " ACROSS("%s"),
                    SHORT(d.x, 0), shown.text, TERM(d.y, 0), shown.text, FIXED(turned.x, 2));
    calculation_add(working, DOWN("y") " = %s sin %s° + %s cos %s° = " DOWN("%s"), SHORT(d.x, 0),
                    shown.text, TERM(d.y, 0), shown.text, FIXED(turned.y, 2));
    if (sa_length(pivot) > 0)
        calculation_add(working, "add the pivot: " GOOD("%s"), PAIR(question->key, 2));

    question_expect(question, SIGN_REVERSED, sa_add(pivot, sa_rotate(d, -angle)),
                    "That is %s° %s. The minus belongs in the line for x.", shown.text,
                    question_way(question, -angle));
    question_expect(question, SWAPPED, sa_add(pivot, sa_rotate(d, 90 - angle)),
                    "That turns it by %s°.", SHORT(90 - angle, 0));
    question_expect(question, IN_RADIANS, sa_add(pivot, sa_rotate(d, sa_to_degrees(angle))),
                    TOOK_RADIANS, shown.text);
    question_expect(question, "The pivot not put back", turned, "Add %s again at the end.",
                    PAIR(pivot, 0));
    question_expect(question, "The wrong pivot", sa_rotate(point, angle),
                    "That turns it about (0, 0). Take off %s first.", PAIR(pivot, 0));

    question_mark(question, MARK_DASHES, pivot, point, "");
    question_mark(question, MARK_POINT, pivot, pivot, "pivot");
    question_mark(question, MARK_POINT, point, point, "A");
    question->hides_goal = true;
    question->trajectory = (Trajectory){FLY_ORBIT, point, question->key, .before = sa_scale(d, -1)};
}

/* ---- Two points: the bearing, the distance and the unit vector ---- */

/* Picks the points A and B, adds them to the figure, and starts the worked solution. Returns B −
 * A. */
static sa_vec2 pick_a_and_b(LabQuestion *question, Picker *picker, FlightType type)
{
    sa_vec2 a = pick_point(picker, 6);
    sa_vec2 d = pick_offset(picker, 9);
    sa_vec2 b = sa_add(a, d);
    calculation_add(
        &question->working,
        ACROSS("dx") " = %s − %s = " ACROSS("%s") ", " DOWN("dy") " = %s − %s = " DOWN("%s"),
        SHORT(b.x, 0), TERM(a.x, 0), SHORT(d.x, 0), SHORT(b.y, 0), TERM(a.y, 0), SHORT(d.y, 0));
    if (type == FLY_AIMED)
        question_mark(question, MARK_ZERO, a, sa_vec(0, 0), "");
    question_mark(question, MARK_PARTS, a, b, "");
    question_mark(question, MARK_POINT, a, a, "A");
    question_mark(question, MARK_POINT, b, b, "B");
    question->trajectory =
        (Trajectory){type, a, b, .along = sa_normalize(d), .range = sa_length(d)};
    return d;
}

static void work_distance(LabQuestion *question, sa_vec2 d)
{
    calculation_add(&question->working,
                    "distance = √(" ACROSS("%s") "² + " DOWN("%s") "²) = √%s = " GOOD("%s"),
                    TERM(d.x, 0), TERM(d.y, 0), SHORT(sa_dot(d, d), 0), SHORT(sa_length(d), 3));
}

static void make_bearing(LabQuestion *question, Picker *picker)
{
    bool compass = question->convention == CONVENTION_COMPASS;
    sa_vec2 d = pick_a_and_b(question, picker, FLY_AIMED);
    float rise = compass ? d.x : d.y;
    float run = compass ? -d.y : d.x;
    float plain = sa_atan2(run < 0 ? -rise : rise, fabsf(run));
    float angle = question_angle_of(question, d);
    const char *behind = compass ? "below" : "left of";
    question->type = ANSWER_DIRECTION;
    question->key = scalar_answer(angle);
    question_ask(question,
                 "A is at %s and B is at %s. At what angle must A fire to hit B? Give degrees, to "
                 "1 decimal place.",
                 PAIR(question->trajectory.start, 0), PAIR(question->trajectory.goal, 0));
    question->method = compass ? "Find dx and dy: B's minus A's. Take the inverse tan (atan) of dx "
                                 "/ −dy. If B is below A, add 180°."
                               : "Find dx and dy: B's minus A's. Take the inverse tan (atan) of dy "
                                 "/ dx. If B is left of A, add 180°.";
    calculation_add(&question->working, "atan(%s) = atan(%s / %s) = %s°",
                    compass ? "dx / −dy" : "dy / dx", SHORT(rise, 0), SHORT(run, 0),
                    FIXED(plain, 2));
    if (run < 0)
        calculation_add(&question->working, "B is %s A, so add 180°: " GOOD("%s°"), behind,
                        FIXED(angle, 2));
    else if (plain < 0)
        calculation_add(&question->working, "which is the same as " GOOD("%s°"), FIXED(angle, 2));

    if (run < 0)
        question_expect(
            question, PLAIN_ATAN, scalar_answer(plain),
            "%s / %s is the same as %s / %s, so atan cannot tell B from the point opposite.",
            SHORT(rise, 0), SHORT(run, 0), SHORT(-rise, 0), SHORT(-run, 0));
    else
        question_expect(question, SIGN_REVERSED, scalar_answer(angle + 180),
                        "That is from B to A. Take A from B.");
    question_expect(question, Y_FLIPPED,
                    scalar_answer(question_angle_of(question, sa_vec(d.x, -d.y))),
                    "Here y grows %s, so with dy = %s, B is %s A.",
                    question_has_y_up(question) ? "upward" : "downward", SHORT(d.y, 0),
                    (d.y > 0) == question_has_y_up(question) ? "above" : "below");
    question_expect(question, "x and y swapped", scalar_answer(90 - angle),
                    "That is measured from the other axis. Here 0° is %s.",
                    compass ? "up" : "to the right");
    question_expect_radians(question);
    question_expect(question, IN_RADIANS, scalar_answer(sa_to_radians(plain)),
                    "Your calculator gave atan in radians. Set it to degrees.");
    question_expect(question, SIGN_REVERSED, scalar_answer(-angle), "Here angles grow %s.",
                    question_way(question, 1));
    question_expect(question, "The signs left out", scalar_answer(fabsf(plain)),
                    "That is the angle inside the triangle. Measure from 0°, %s.",
                    question_way(question, 1));
}

static void make_distance(LabQuestion *question, Picker *picker)
{
    sa_vec2 d = pick_a_and_b(question, picker, FLY_MEASURED);
    const Trajectory *trajectory = &question->trajectory;
    question->type = ANSWER_NUMBER;
    question->key = scalar_answer(sa_length(d));
    question_ask(question,
                 "A is at %s and B is at %s. How far must a shot fly from A to land on B? Give it "
                 "to 1 decimal place.",
                 PAIR(trajectory->start, 0), PAIR(trajectory->goal, 0));
    question->method =
        "Find dx and dy: B's minus A's. By Pythagoras, the distance is √(dx² + dy²).";
    work_distance(question, d);
    question_expect(question, "The root left out", scalar_answer(sa_dot(d, d)),
                    "%s is the square of the distance.", SHORT(sa_dot(d, d), 0));
    question_expect(question, "The sides added", scalar_answer(fabsf(d.x) + fabsf(d.y)),
                    "%s + %s is the way round the corner. The straight way is shorter.",
                    SHORT(fabsf(d.x), 0), SHORT(fabsf(d.y), 0));
    question_expect(question, "A square below 0",
                    scalar_answer(sqrtf(fabsf(d.x * d.x - d.y * d.y))),
                    "Add the squares. A square is never negative: (-3)² is 9.");
    question_expect(question, "The points added",
                    scalar_answer(sa_length(sa_add(trajectory->start, trajectory->goal))),
                    "dx and dy are differences: take A from B.");
}

static void make_unit(LabQuestion *question, Picker *picker)
{
    sa_vec2 d = pick_a_and_b(question, picker, FLY_STEPS);
    sa_vec2 unit = question->key = sa_normalize(d);
    question->type = ANSWER_PAIR;
    question->places = 2;
    question_ask(question,
                 "A is at %s and B is at %s. What step of length 1 leads from A toward B? Give (x, "
                 "y) to 2 decimal places.",
                 PAIR(question->trajectory.start, 0), PAIR(question->trajectory.goal, 0));
    question->method = "Find dx and dy: B's minus A's. Divide each by the distance, √(dx² + dy²).";
    work_distance(question, d);
    calculation_add(&question->working, "%s / %s = " GOOD("%s"), PAIR(d, 0), SHORT(sa_length(d), 3),
                    PAIR(unit, 3));
    question_expect(question, SIGN_REVERSED, sa_scale(unit, -1),
                    "That leads from B to A. Take A from B.");
    question_expect(question, Y_FLIPPED, sa_vec(unit.x, -unit.y),
                    "dy is %s, and y keeps that sign.", SHORT(d.y, 0));
    question_expect(question, "x and y swapped", sa_vec(unit.y, unit.x),
                    "x comes first, and it is dx / distance.");
    question_expect(question, "Not divided", d, "That is the whole way, which is %s long.",
                    SHORT(sa_length(d), 2));
    question_expect(question, "The sides added", sa_scale(d, 1 / (fabsf(d.x) + fabsf(d.y))),
                    "Divide by the distance, not by %s + %s.", SHORT(fabsf(d.x), 0),
                    SHORT(fabsf(d.y), 0));
}

/* ---- Turning: the heading after some ticks, the shorter arc and the turning circle ---- */

typedef struct {
    float heading, target, arc;
} Turn;

/* Picks a heading and a target, adds them to the figure, and works out the shorter arc. Two turns
 * in three cross 0°, which is where a plain subtraction goes wrong. */
static Turn pick_turn(LabQuestion *question, Picker *picker)
{
    bool crosses = pick_between(picker, 0, 2) > 0;
    Turn turn = {.arc = 50 + 5 * (float)pick_case(picker, 23)};
    turn.arc *= pick_sign(picker);
    do {
        turn.heading = 5 * (float)pick_between(picker, 0, 71);
        turn.target = sa_wrap(turn.heading + turn.arc);
    } while ((turn.target - turn.heading != turn.arc) != crosses);

    calculation_add(&question->working, "target − heading = %s − %s = %s°", SHORT(turn.target, 0),
                    SHORT(turn.heading, 0), SHORT(turn.target - turn.heading, 0));
    if (crosses)
        calculation_add(&question->working, "over half a turn, so %s%s = %s°",
                        SHORT(turn.target - turn.heading, 0),
                        calculation_wrap_term(turn.target - turn.heading), SHORT(turn.arc, 0));
    calculation_add(&question->working, "the shorter way is " GOOD("%s° %s"),
                    SHORT(fabsf(turn.arc), 0), question_way(question, turn.arc));
    question->on_dial = true;
    question_mark(question, MARK_ARROW, ORIGIN, question_direction(question, turn.heading),
                  "heading");
    question_mark(question, MARK_DASHES, ORIGIN, question_direction(question, turn.target),
                  "target");
    question->trajectory =
        (Trajectory){FLY_SWING, question_direction(question, turn.heading),
                     question_direction(question, turn.target), .heading = turn.heading};
    return turn;
}

static void make_turn(LabQuestion *question, Picker *picker)
{
    Turn turn = pick_turn(question, picker);
    int ticks = pick_between(picker, 2, 6);
    int rate = pick_between(picker, 3, 8);
    float turned = copysignf((float)(ticks * rate), turn.arc);
    float angle = sa_wrap(turn.heading + turned);
    question->type = ANSWER_DIRECTION;
    question->key = scalar_answer(angle);
    question->places = 0;
    question_ask(question,
                 "A chaser heads at %s°, and its target is at %s°. It turns toward it the shorter "
                 "way, %d° a tick. What is its heading after %d ticks, in whole degrees?",
                 SHORT(turn.heading, 0), SHORT(turn.target, 0), rate, ticks);
    question->method = "Take the heading from the target. If that is beyond ±180, add or take off "
                       "360. Its sign says whether the heading grows or shrinks.";
    calculation_add(&question->working, "%s %s %d × %d = " GOOD("%s°"), SHORT(turn.heading, 0),
                    turned < 0 ? "−" : "+", ticks, rate, SHORT(turn.heading + turned, 0));
    work_wrapping(&question->working, "and", turn.heading + turned);

    question_expect(question, LONG_WAY, scalar_answer(turn.heading - turned),
                    "You turned %s. That way it is %s° to the target.",
                    question_way(question, -turned), SHORT(360 - fabsf(turn.arc), 0));
    question_expect(question, "Too far", scalar_answer(turn.target),
                    "In %d ticks it turns only %d°, so it is not there yet.", ticks, ticks * rate);
    question_expect(question, "One tick only", scalar_answer(turn.heading + turned / (float)ticks),
                    "It turns %d° in each of %d ticks.", rate, ticks);
    question_expect(question, "The turn for the heading", scalar_answer(turned),
                    "That is how far it turns. Add it to %s.", SHORT(turn.heading, 0));
    question->hides_goal = true;
    question->trajectory.goal = question_direction(question, angle);
}

static void make_arc(LabQuestion *question, Picker *picker)
{
    Turn turn = pick_turn(question, picker);
    float other = turn.arc - copysignf(360, turn.arc);
    question->type = ANSWER_TURN;
    question->key = scalar_answer(turn.arc);
    question->places = 0;
    question_ask(question,
                 "A chaser heads at %s°, and its target is at %s°. What is its shorter turn? Give "
                 "whole degrees from -180 to 180, with a minus for %s.",
                 SHORT(turn.heading, 0), SHORT(turn.target, 0), question_way(question, -1));
    question->method =
        "Take the heading from the target. If that is beyond ±180, add or take off 360.";
    question_expect(
        question, LONG_WAY, scalar_answer(other),
        "%s° would end on the target, but no turn need be over 180°, and yours was stopped there.",
        SHORT(other, 0));
    question_expect(question, SIGN_REVERSED, scalar_answer(-turn.arc),
                    "The size is right, but that turns %s, away from the target.",
                    question_way(question, -turn.arc));
    question_expect(question, LONG_WAY, scalar_answer(-other), "%s° is the size of the longer way.",
                    SHORT(fabsf(other), 0));
    question_expect_radians(question);
}

/* Makes a question on the turning radius. The turn rates are small, so that a learner who divides
 * the length of a lap by 2π also gets an answer that counts as right. */
static void make_radius(LabQuestion *question, Picker *picker)
{
    static const float TURNS[] = {2, 3, 4, 5, 6, 8};
    enum {
        SPEEDS = 13
    };
    int which = pick_case(picker, SPEEDS * COUNT_OF(TURNS));
    float speed = 2 + 0.5f * (float)(which % SPEEDS);
    float turn = TURNS[which % COUNT_OF(TURNS)];
    float radius = sa_turning_radius(speed, turn);
    question->type = ANSWER_NUMBER;
    question->key = scalar_answer(radius);
    question->leeway = radius - speed / sa_to_radians(turn);
    question_ask(question,
                 "In each tick a chaser turns %s° and moves %s, so it flies a circle. What is the "
                 "radius? Give it to 1 decimal place.",
                 SHORT(turn, 0), SHORT(speed, 1));
    question->method = "radius = step / (2 sin(turn / 2)). Or find the ticks in a lap, then the "
                       "lap's length, and divide that by 2π.";
    calculation_add(&question->working, "radius = step / (2 sin(turn / 2))");
    calculation_add(&question->working, "  = %s / (2 sin %s°) = " GOOD("%s"), SHORT(speed, 1),
                    SHORT(turn / 2, 1), FIXED(radius, 2));
    question_expect(question, "The diameter", scalar_answer(2 * radius),
                    "%s is all the way across. The radius is half of it.", FIXED(2 * radius, 1));
    question_expect(question, "The turn not halved", scalar_answer(speed / (2 * sa_sin(turn))),
                    "The sine is of %s°, not of %s°.", SHORT(turn / 2, 1), SHORT(turn, 0));
    question_expect(question, IN_RADIANS,
                    scalar_answer(speed / (2 * sa_sin(sa_to_degrees(turn / 2)))), TOOK_RADIANS,
                    SHORT(turn / 2, 1));
    question_expect(question, SWAPPED, scalar_answer(speed / (2 * sa_cos(turn / 2))),
                    "Half a step is opposite half the turn, so it is the sine.");
    question_expect(question, "The lap for the radius", scalar_answer(360 / turn * speed),
                    "%s is the way round. Divide it by 2π.", SHORT(360 / turn * speed, 1));

    sa_vec2 inward = question_direction(question, 90);
    question_mark(question, MARK_ARROW, ORIGIN,
                  sa_scale(question_direction(question, 0), radius / 2), "");
    question_mark(question, MARK_POINT, ORIGIN, ORIGIN, "chaser");
    question->trajectory =
        (Trajectory){FLY_CIRCLE, ORIGIN, sa_scale(inward, 2 * radius), .along = inward};
}

/* ---- Aiming: leading a target, and the dot and cross products ---- */

/* Makes a question on aiming ahead of a moving target. The target moves at right angles to the line
 * of sight, so one right-angled triangle gives the answer, and no quadratic equation is needed. */
static void make_lead(LabQuestion *question, Picker *picker)
{
    enum {
        PACES = 7,
        MARGINS = 5
    };
    int which = pick_case(picker, PACES * MARGINS);
    int pace = 2 + which % PACES;
    int speed = pace + 2 + which % MARGINS;
    float distance = 10 * (float)pick_between(picker, 2, 9);
    float bearing = 90 * (float)pick_between(picker, 0, 3);
    float side = pick_sign(picker);
    sa_vec2 b = sa_scale(question_direction(question, bearing), distance);
    sa_vec2 velocity = sa_scale(question_direction(question, bearing + 90 * side), (float)pace);
    float closing = sqrtf((float)(speed * speed - pace * pace));
    float lead = sa_atan2((float)pace, closing);
    float ticks = distance / closing;
    question->type = ANSWER_DIRECTION;
    question->key = scalar_answer(sa_wrap(bearing + side * lead));
    question_ask(question,
                 "B is at %s, and moves by %s in each tick. A shot from A at (0, 0) flies %d a "
                 "tick. At what angle must A fire now? Give degrees, to 1 decimal place.",
                 PAIR(b, 0), PAIR(velocity, 0), speed);
    question->method = "The shot must keep up with B sideways, so sin(lead) = B's speed / the "
                       "shot's. Turn that far from B, the way that it is going.";
    calculation_add(&question->working, "B is at %s°, and is crossing %s", SHORT(bearing, 0),
                    question_way(question, side));
    calculation_add(&question->working, "lead = asin(%d / %d) = %s°", pace, speed, FIXED(lead, 2));
    calculation_add(&question->working, "%s %s %s = " GOOD("%s°"), SHORT(bearing, 0),
                    side < 0 ? "−" : "+", FIXED(lead, 2), FIXED(bearing + side * lead, 2));
    work_wrapping(&question->working, "and", bearing + side * lead);

    question_expect(question, "No lead", scalar_answer(bearing),
                    "That is where B is now. It moves on by %d in every tick.", pace);
    question_expect(question, velocity.y != 0 ? Y_FLIPPED : SIGN_REVERSED,
                    scalar_answer(bearing - side * lead),
                    "You aimed %s° behind B, not ahead of it.", FIXED(lead, 1));
    question_expect(question, "Tangent for sine",
                    scalar_answer(bearing + side * sa_atan2((float)pace, (float)speed)),
                    "The shot's %d is the hypotenuse, so %d / %d is a sine.", speed, pace, speed);
    question_expect(question, SWAPPED, scalar_answer(bearing + side * (90 - lead)),
                    "B's %d is opposite the lead, so %d / %d is its sine.", pace, pace, speed);
    question_expect(question, IN_RADIANS, scalar_answer(bearing + side * sa_to_radians(lead)),
                    "Your calculator gave asin in radians. Set it to degrees.");
    question_expect(question, "The lead alone", scalar_answer(lead),
                    "That is how far to turn from B, which is at %s°.", SHORT(bearing, 0));
    question_expect_radians(question);

    sa_vec2 drift = sa_scale(velocity, ticks);
    question_mark(question, MARK_ZERO, ORIGIN, ORIGIN, "");
    question_mark(question, MARK_ARROW, b,
                  sa_add(b, sa_scale(sa_normalize(velocity), distance / 4)), "");
    question_mark(question, MARK_POINT, ORIGIN, ORIGIN, "A");
    question_mark(question, MARK_POINT, b, b, "B");
    question->trajectory =
        (Trajectory){FLY_AIMED, ORIGIN, sa_add(b, drift), drift, .range = (float)speed * ticks};
}

/* The unit vector f that A faces along, and the vector d from A to B. */
typedef struct {
    sa_vec2 f, d;
} Facing;

/* Picks A, its direction and B, and adds them to the figure. The direction comes from a 3-4-5
 * triangle, so that it has length 1 with only one decimal place. */
static Facing pick_facing(LabQuestion *question, Picker *picker)
{
    Facing facing;
    sa_vec2 a = pick_point(picker, 4);
    do {
        facing.f = pick_between(picker, 0, 1) ? sa_vec(0.6f, 0.8f) : sa_vec(0.8f, 0.6f);
        facing.f.x *= pick_sign(picker);
        facing.f.y *= pick_sign(picker);
        facing.d = pick_offset(picker, 9);
    } while (fabsf(sa_dot(facing.f, facing.d)) < 0.9f ||
             fabsf(sa_cross(facing.f, facing.d)) < 0.9f);
    sa_vec2 b = sa_add(a, facing.d);
    question->type = ANSWER_NUMBER;
    calculation_add(&question->working, "d = B − A = %s", PAIR(facing.d, 0));
    question_mark(question, MARK_DASHES, a, sa_add(a, sa_scale(facing.f, 3)), "");
    question_mark(question, MARK_ARROW, a, sa_add(a, facing.f), "f");
    question_mark(question, MARK_POINT, a, a, "A");
    question_mark(question, MARK_POINT, b, b, "B");
    question->trajectory = (Trajectory){FLY_MEASURED, a, b};
    return facing;
}

static void make_ahead(LabQuestion *question, Picker *picker)
{
    Facing facing = pick_facing(question, picker);
    sa_vec2 f = facing.f;
    sa_vec2 d = facing.d;
    Trajectory *trajectory = &question->trajectory;
    float dot = sa_dot(f, d);
    question->key = scalar_answer(dot);
    question_ask(question,
                 "A is at %s, and faces along the unit vector f = %s. How far ahead of it is B, at "
                 "%s? Give it to 1 decimal place, with a minus for behind.",
                 PAIR(trajectory->start, 0), PAIR(f, 1), PAIR(trajectory->goal, 0));
    question->method =
        "Find d = B − A. The dot product, f.x × d.x + f.y × d.y, is how far d goes along f.";
    calculation_add(&question->working, "dot = %s × %s + %s × %s = " GOOD("%s"), SHORT(f.x, 1),
                    TERM(d.x, 0), TERM(f.y, 1), TERM(d.y, 0), SHORT(dot, 1));
    question_expect(question, SIGN_REVERSED, scalar_answer(-dot),
                    "B is %s. Take A from B, and keep every sign.", dot < 0 ? "behind" : "ahead");
    question_expect(question, "Cross for dot", scalar_answer(sa_cross(f, d)),
                    "That is how far B is to the side. Multiply x by x, and y by y.");
    question_expect(question, "A not taken off", scalar_answer(sa_dot(f, trajectory->goal)),
                    "That is how far B is ahead of (0, 0).");
    question_expect(question, Y_FLIPPED, scalar_answer(sa_dot(f, sa_vec(d.x, -d.y))),
                    "d.y is %s, and the two products are added.", SHORT(d.y, 0));
    question_expect(question, "The whole distance", scalar_answer(sa_length(d)),
                    "Only the part along f counts.");
    trajectory->along = f;
    trajectory->after = sa_sub(d, sa_scale(f, dot));
}

static void make_side(LabQuestion *question, Picker *picker)
{
    Facing facing = pick_facing(question, picker);
    sa_vec2 f = facing.f;
    sa_vec2 d = facing.d;
    Trajectory *trajectory = &question->trajectory;
    float cross = sa_cross(f, d);
    const char *plus = question_has_y_up(question) ? "left" : "right";
    const char *minus = question_has_y_up(question) ? "right" : "left";
    question->key = scalar_answer(cross);
    question_ask(question,
                 "A is at %s, and faces along the unit vector f = %s. How far to its %s is B, at "
                 "%s? Give it to 1 decimal place, with a minus for its %s.",
                 PAIR(trajectory->start, 0), PAIR(f, 1), plus, PAIR(trajectory->goal, 0), minus);
    question->method =
        "Find d = B − A. The cross product, f.x × d.y − f.y × d.x, is how far d goes across f.";
    calculation_add(&question->working, "cross = %s × %s − %s × %s = " GOOD("%s"), SHORT(f.x, 1),
                    TERM(d.y, 0), TERM(f.y, 1), TERM(d.x, 0), SHORT(cross, 1));
    question_expect(question, SIGN_REVERSED, scalar_answer(-cross),
                    "B is to A's %s. The order matters: f.x × d.y comes first.",
                    cross > 0 ? plus : minus);
    question_expect(question, "Dot for cross", scalar_answer(sa_dot(f, d)),
                    "That is how far B is ahead. Multiply x by y, and y by x.");
    question_expect(question, "A not taken off", scalar_answer(sa_cross(f, trajectory->goal)),
                    "That is measured from (0, 0).");
    question_expect(question, "The products added", scalar_answer(f.x * d.y + f.y * d.x),
                    "The second is taken from the first.");
    trajectory->before = sa_scale(f, sa_dot(f, d));
    trajectory->along = sa_vec(-f.y, f.x);
}

/* ---- The table of topics ---- */

static const struct {
    PageId page;
    void (*make)(LabQuestion *question, Picker *picker);
} TOPICS[TOPIC_COUNT] = {
    [TOPIC_STEP] = {PAGE_CIRCLE, make_step},
    [TOPIC_RADIANS] = {PAGE_CIRCLE, make_radians},
    [TOPIC_EXACT] = {PAGE_CIRCLE, make_exact},
    [TOPIC_BEARING] = {PAGE_POINTS, make_bearing},
    [TOPIC_DISTANCE] = {PAGE_POINTS, make_distance},
    [TOPIC_UNIT] = {PAGE_POINTS, make_unit},
    [TOPIC_TURN] = {PAGE_ARC, make_turn},
    [TOPIC_ARC] = {PAGE_ARC, make_arc},
    [TOPIC_RADIUS] = {PAGE_ARC, make_radius},
    [TOPIC_ROTATE] = {PAGE_ROTATE, make_rotate},
    [TOPIC_LEAD] = {PAGE_PATH, make_lead},
    [TOPIC_AHEAD] = {PAGE_DOT, make_ahead},
    [TOPIC_SIDE] = {PAGE_DOT, make_side},
};

LabQuestion question_make(Topic topic, Convention convention, uint64_t seed, int round)
{
    assert(topic != TOPIC_NONE && topic < TOPIC_COUNT && round >= 0);
    LabQuestion question = {.topic = topic, .convention = convention, .places = 1};
    uint64_t series_seed = random_scramble(random_scramble(seed) + (uint64_t)topic);
    TOPICS[topic].make(
        &question, &(Picker){{random_scramble(series_seed + (uint64_t)round)}, series_seed, round});
    return question;
}

PageId topic_page(Topic topic)
{
    assert(topic != TOPIC_NONE && topic < TOPIC_COUNT);
    return TOPICS[topic].page;
}
