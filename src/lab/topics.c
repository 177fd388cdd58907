/* Questions on sine and cosine: the step, radians, exact values, and rotation. */
#include "base/strings.h"
#include "lab/format.h"
#include "lab/topics.h"

static const sa_vec2 ORIGIN = {0, 0};

/* Off the axes and the diagonals. */
static float deal_angle(Dealer *dealer)
{
    static const int IN_QUADRANT[] = {10, 15, 20, 25, 30, 35, 40, 50, 55, 60, 65, 70, 75, 80};
    int which = deal_case(dealer, 4 * COUNT_OF(IN_QUADRANT));
    int degrees = 90 * (which % 4) + IN_QUADRANT[which / 4];
    return (float)degrees;
}

void make_step(LabQuestion *question, Dealer *dealer)
{
    bool compass = question->convention == CONVENTION_COMPASS;
    float angle = deal_angle(dealer);
    float speed = (float)deal_between(dealer, 3, 12);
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
                    "Your calculator took %s as radians. Set it to degrees.", SHORT(angle, 0));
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
    question->course = (Trajectory){FLY_STEPS, ORIGIN, step, .range = 1};
}

/* Radians and exact values need no convention, so they are drawn as a textbook draws them. */
static void put_on_unit_circle(LabQuestion *question, float angle)
{
    NumberText label = number_short(angle, 0);
    str_append(label.text, sizeof label.text, "°");
    question->convention = CONVENTION_MATHS;
    question->on_dial = true;
    question->places = 3;
    question_mark(question, MARK_DASHES, ORIGIN, question_direction(question, angle), label.text);
}

void make_radians(LabQuestion *question, Dealer *dealer)
{
    enum {
        STEP = 15
    };
    float angle = (float)(STEP * (1 + deal_case(dealer, 360 / STEP - 1)));
    put_on_unit_circle(question, angle);
    question->type = ANSWER_RADIANS;
    question->key = just(angle);
    question->exact = exact_radians(angle);
    question_ask(question,
                 "What is %s° in radians? Give it exactly, with π, or to 3 decimal places.",
                 SHORT(angle, 0));
    question->method = "180° is π radians. Write the angle over 180, cancel, and put π on top.";
    calculation_add(&question->working, "%s × π / 180 = " GOOD("%s") " = %s", SHORT(angle, 0),
                    question->exact.text, FIXED(sa_to_radians(angle), 4));

    question_expect(question, "Degrees for radians", just(sa_to_degrees(angle)),
                    "%s is still in degrees. Multiply it by π/180.", SHORT(angle, 0));
    question_expect(question, "π left out", just(sa_to_degrees(angle / 180)),
                    "%s / 180 is how many half turns it is, and each is π.", SHORT(angle, 0));
    question_expect(question, "π for a whole turn", just(angle / 2),
                    "π is half a turn: divide by 180, not by 360.");
    question_expect(question, SIGN_REVERSED, just(-angle), "That is %s° the other way round.",
                    SHORT(angle, 0));
    question_expect(question, "The fraction upside down", just(180 * 180 / angle),
                    "It is %s over 180.", SHORT(angle, 0));
    question->course = (Trajectory){FLY_SWING, just(1), question_direction(question, angle)};
}

void make_exact(LabQuestion *question, Dealer *dealer)
{
    static const int IN_QUADRANT[] = {30, 45, 60};
    static const char *const MEANINGS[] = {"y", "x", "y / x"};
    int which = deal_case(dealer, RATIO_COUNT * 4 * COUNT_OF(IN_QUADRANT));
    int degrees = 90 * (which % 4) + IN_QUADRANT[which / 4 % COUNT_OF(IN_QUADRANT)];
    Ratio ratio = which / (4 * COUNT_OF(IN_QUADRANT));
    const char *name = RATIO_NAMES[ratio];
    float angle = (float)degrees;
    float value = ratio_of(ratio, angle);
    float acute = sa_atan2(fabsf(sa_sin(angle)), fabsf(sa_cos(angle)));
    put_on_unit_circle(question, angle);
    question->type = ANSWER_NUMBER;
    question->key = just(value);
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

    question_expect(question, SIGN_REVERSED, just(-value),
                    "The size is right, but at %d° %s is %s 0.", degrees, MEANINGS[ratio],
                    value < 0 ? "below" : "above");
    question_expect(question, SWAPPED, just(ratio_of(ratio, 90 - angle)),
                    "On the unit circle, %s is %s.", name, MEANINGS[ratio]);
    question_expect(question, IN_RADIANS, just(ratio_of(ratio, sa_to_degrees(angle))),
                    "Your calculator took %d as radians. Set it to degrees.", degrees);

    sa_vec2 tip = question_direction(question, angle);
    Trajectory *course = &question->course;
    if (ratio == RATIO_SINE)
        *course = (Trajectory){FLY_MEASURED, just(tip.x), tip, .along = {0, 1}};
    else if (ratio == RATIO_COSINE)
        *course = (Trajectory){FLY_MEASURED, sa_vec(0, tip.y), tip, .along = {1, 0}};
    else
        *course = (Trajectory){FLY_MEASURED, just(1), sa_vec(1, value), .along = {0, 1}};
    if (ratio == RATIO_TANGENT)
        question_mark(question, MARK_DASHES, ORIGIN, course->goal, "");
}

void make_rotate(LabQuestion *question, Dealer *dealer)
{
    static const float ANGLES[] = {15, 20, 25,  30,  35,  40,  50,  55,  60,  65,  70, 75,
                                   80, 90, 100, 110, 120, 130, 135, 140, 150, 160, 170};
    float angle = ANGLES[deal_case(dealer, COUNT_OF(ANGLES))];
    sa_vec2 d = deal_offset(dealer, 7);
    sa_vec2 pivot = dealer->round % 2 ? deal_offset(dealer, 5) : ORIGIN;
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
                    "Your calculator took %s as radians. Set it to degrees.", shown.text);
    question_expect(question, "The pivot not put back", turned, "Add %s again at the end.",
                    PAIR(pivot, 0));
    question_expect(question, "The wrong pivot", sa_rotate(point, angle),
                    "That turns it about (0, 0). Take off %s first.", PAIR(pivot, 0));

    question_mark(question, MARK_DASHES, pivot, point, "");
    question_mark(question, MARK_POINT, pivot, pivot, "pivot");
    question_mark(question, MARK_POINT, point, point, "A");
    question->hides_goal = true;
    question->course = (Trajectory){FLY_ORBIT, point, question->key, .before = sa_scale(d, -1)};
}
