/* Questions on two points: the bearing, the distance and the unit vector. */
#include "lab/topics.h"

/* Deals A and B, draws them, and begins the working. Returns the way from A to B. */
static sa_vec2 deal_a_and_b(LabQuestion *question, Dealer *dealer, FlightType type)
{
    sa_vec2 a = deal_point(dealer, 6);
    sa_vec2 d = deal_offset(dealer, 9);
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
    question->course = (Trajectory){type, a, b, .along = sa_normalize(d), .range = sa_length(d)};
    return d;
}

static void work_distance(LabQuestion *question, sa_vec2 d)
{
    calculation_add(&question->working,
                    "distance = √(" ACROSS("%s") "² + " DOWN("%s") "²) = √%s = " GOOD("%s"),
                    TERM(d.x, 0), TERM(d.y, 0), SHORT(sa_dot(d, d), 0), SHORT(sa_length(d), 3));
}

void make_bearing(LabQuestion *question, Dealer *dealer)
{
    bool compass = question->convention == CONVENTION_COMPASS;
    sa_vec2 d = deal_a_and_b(question, dealer, FLY_AIMED);
    float rise = compass ? d.x : d.y;
    float run = compass ? -d.y : d.x;
    float plain = sa_atan2(run < 0 ? -rise : rise, fabsf(run));
    float angle = question_angle_of(question, d);
    const char *behind = compass ? "below" : "left of";
    question->type = ANSWER_DIRECTION;
    question->key = just(angle);
    question_ask(question,
                 "A is at %s and B is at %s. At what angle must A fire to hit B? Give degrees, to "
                 "1 decimal place.",
                 PAIR(question->course.start, 0), PAIR(question->course.goal, 0));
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
            question, PLAIN_ATAN, just(plain),
            "%s / %s is the same as %s / %s, so atan cannot tell B from the point opposite.",
            SHORT(rise, 0), SHORT(run, 0), SHORT(-rise, 0), SHORT(-run, 0));
    else
        question_expect(question, SIGN_REVERSED, just(angle + 180),
                        "That is from B to A. Take A from B.");
    question_expect(question, Y_FLIPPED, just(question_angle_of(question, sa_vec(d.x, -d.y))),
                    "Here y grows %s, so with dy = %s, B is %s A.",
                    question_has_y_up(question) ? "upward" : "downward", SHORT(d.y, 0),
                    (d.y > 0) == question_has_y_up(question) ? "above" : "below");
    question_expect(question, "x and y swapped", just(90 - angle),
                    "That is measured from the other axis. Here 0° is %s.",
                    compass ? "up" : "to the right");
    question_expect_radians(question);
    question_expect(question, IN_RADIANS, just(sa_to_radians(plain)),
                    "Your calculator gave atan in radians. Set it to degrees.");
    question_expect(question, SIGN_REVERSED, just(-angle), "Here angles grow %s.",
                    question_way(question, 1));
    question_expect(question, "The signs left out", just(fabsf(plain)),
                    "That is the angle inside the triangle. Measure from 0°, %s.",
                    question_way(question, 1));
}

void make_distance(LabQuestion *question, Dealer *dealer)
{
    sa_vec2 d = deal_a_and_b(question, dealer, FLY_MEASURED);
    const Trajectory *course = &question->course;
    question->type = ANSWER_NUMBER;
    question->key = just(sa_length(d));
    question_ask(question,
                 "A is at %s and B is at %s. How far must a shot fly from A to land on B? Give it "
                 "to 1 decimal place.",
                 PAIR(course->start, 0), PAIR(course->goal, 0));
    question->method =
        "Find dx and dy: B's minus A's. By Pythagoras, the distance is √(dx² + dy²).";
    work_distance(question, d);
    question_expect(question, "The root left out", just(sa_dot(d, d)),
                    "%s is the square of the distance.", SHORT(sa_dot(d, d), 0));
    question_expect(question, "The sides added", just(fabsf(d.x) + fabsf(d.y)),
                    "%s + %s is the way round the corner. The straight way is shorter.",
                    SHORT(fabsf(d.x), 0), SHORT(fabsf(d.y), 0));
    question_expect(question, "A square below 0", just(sqrtf(fabsf(d.x * d.x - d.y * d.y))),
                    "Add the squares. A square is never negative: (-3)² is 9.");
    question_expect(question, "The points added",
                    just(sa_length(sa_add(course->start, course->goal))),
                    "dx and dy are differences: take A from B.");
}

void make_unit(LabQuestion *question, Dealer *dealer)
{
    sa_vec2 d = deal_a_and_b(question, dealer, FLY_STEPS);
    sa_vec2 unit = question->key = sa_normalize(d);
    question->type = ANSWER_PAIR;
    question->places = 2;
    question_ask(question,
                 "A is at %s and B is at %s. What step of length 1 leads from A toward B? Give (x, "
                 "y) to 2 decimal places.",
                 PAIR(question->course.start, 0), PAIR(question->course.goal, 0));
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
