/* Questions on turning: the heading after a few ticks, the shorter arc, and the turning circle. */
#include "lab/topics.h"

static const sa_vec2 ORIGIN = {0, 0};

typedef struct {
    float heading, target, arc;
} Turn;

/* Deals a heading and a target, draws them, and works out the arc. Two in three cross 0°. */
static Turn deal_turn(LabQuestion *question, Dealer *dealer)
{
    bool crosses = deal_between(dealer, 0, 2) > 0;
    Turn turn = {.arc = 50 + 5 * (float)deal_case(dealer, 23)};
    turn.arc *= deal_sign(dealer);
    do {
        turn.heading = 5 * (float)deal_between(dealer, 0, 71);
        turn.target = sa_wrap(turn.heading + turn.arc);
    } while ((turn.target - turn.heading != turn.arc) != crosses);

    calculation_add(&question->working, "target − heading = %s − %s = %s°", SHORT(turn.target, 0),
                    SHORT(turn.heading, 0), SHORT(turn.target - turn.heading, 0));
    if (crosses)
        calculation_add(&question->working, "over half a turn, so %s%s = %s°",
                        SHORT(turn.target - turn.heading, 0),
                        calculation_lap(turn.target - turn.heading), SHORT(turn.arc, 0));
    calculation_add(&question->working, "the shorter way is " GOOD("%s° %s"),
                    SHORT(fabsf(turn.arc), 0), question_way(question, turn.arc));
    question->on_dial = true;
    question_mark(question, MARK_ARROW, ORIGIN, question_direction(question, turn.heading),
                  "heading");
    question_mark(question, MARK_DASHES, ORIGIN, question_direction(question, turn.target),
                  "target");
    question->course =
        (Trajectory){FLY_SWING, question_direction(question, turn.heading),
                     question_direction(question, turn.target), .heading = turn.heading};
    return turn;
}

void make_turn(LabQuestion *question, Dealer *dealer)
{
    Turn turn = deal_turn(question, dealer);
    int ticks = deal_between(dealer, 2, 6);
    int rate = deal_between(dealer, 3, 8);
    float turned = copysignf((float)(ticks * rate), turn.arc);
    float angle = sa_wrap(turn.heading + turned);
    question->type = ANSWER_DIRECTION;
    question->key = just(angle);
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

    question_expect(question, LONG_WAY, just(turn.heading - turned),
                    "You turned %s. That way it is %s° to the target.",
                    question_way(question, -turned), SHORT(360 - fabsf(turn.arc), 0));
    question_expect(question, "Too far", just(turn.target),
                    "In %d ticks it turns only %d°, so it is not there yet.", ticks, ticks * rate);
    question_expect(question, "One tick only", just(turn.heading + turned / (float)ticks),
                    "It turns %d° in each of %d ticks.", rate, ticks);
    question_expect(question, "The turn for the heading", just(turned),
                    "That is how far it turns. Add it to %s.", SHORT(turn.heading, 0));
    question->hides_goal = true;
    question->course.goal = question_direction(question, angle);
}

void make_arc(LabQuestion *question, Dealer *dealer)
{
    Turn turn = deal_turn(question, dealer);
    float other = turn.arc - copysignf(360, turn.arc);
    question->type = ANSWER_TURN;
    question->key = just(turn.arc);
    question->places = 0;
    question_ask(question,
                 "A chaser heads at %s°, and its target is at %s°. What is its shorter turn? Give "
                 "whole degrees from -180 to 180, with a minus for %s.",
                 SHORT(turn.heading, 0), SHORT(turn.target, 0), question_way(question, -1));
    question->method =
        "Take the heading from the target. If that is beyond ±180, add or take off 360.";
    question_expect(
        question, LONG_WAY, just(other),
        "%s° would end on the target, but no turn need be over 180°, and yours was stopped there.",
        SHORT(other, 0));
    question_expect(question, SIGN_REVERSED, just(-turn.arc),
                    "The size is right, but that turns %s, away from the target.",
                    question_way(question, -turn.arc));
    question_expect(question, LONG_WAY, just(-other), "%s° is the size of the longer way.",
                    SHORT(fabsf(other), 0));
    question_expect_radians(question);
}

/* The turns are small enough for a lap's length over 2π to be right as well. */
void make_radius(LabQuestion *question, Dealer *dealer)
{
    static const float TURNS[] = {2, 3, 4, 5, 6, 8};
    enum {
        SPEEDS = 13
    };
    int which = deal_case(dealer, SPEEDS * COUNT_OF(TURNS));
    float speed = 2 + 0.5f * (float)(which % SPEEDS);
    float turn = TURNS[which % COUNT_OF(TURNS)];
    float radius = sa_turning_radius(speed, turn);
    question->type = ANSWER_NUMBER;
    question->key = just(radius);
    question_ask(question,
                 "In each tick a chaser turns %s° and moves %s, so it flies a circle. What is the "
                 "radius? Give it to 1 decimal place.",
                 SHORT(turn, 0), SHORT(speed, 1));
    question->method = "radius = step / (2 sin(turn / 2)). Or find the ticks in a lap, then the "
                       "lap's length, and divide that by 2π.";
    calculation_add(&question->working, "radius = step / (2 sin(turn / 2))");
    calculation_add(&question->working, "  = %s / (2 sin %s°) = " GOOD("%s"), SHORT(speed, 1),
                    SHORT(turn / 2, 1), FIXED(radius, 2));
    question_expect(question, "The diameter", just(2 * radius),
                    "%s is all the way across. The radius is half of it.", FIXED(2 * radius, 1));
    question_expect(question, "The turn not halved", just(speed / (2 * sa_sin(turn))),
                    "The sine is of %s°, not of %s°.", SHORT(turn / 2, 1), SHORT(turn, 0));
    question_expect(question, IN_RADIANS, just(speed / (2 * sa_sin(sa_to_degrees(turn / 2)))),
                    "Your calculator took %s as radians. Set it to degrees.", SHORT(turn / 2, 1));
    question_expect(question, SWAPPED, just(speed / (2 * sa_cos(turn / 2))),
                    "Half a step is opposite half the turn, so it is the sine.");
    question_expect(question, "The lap for the radius", just(360 / turn * speed),
                    "%s is the way round. Divide it by 2π.", SHORT(360 / turn * speed, 1));

    sa_vec2 inward = question_direction(question, 90);
    question_mark(question, MARK_ARROW, ORIGIN,
                  sa_scale(question_direction(question, 0), radius / 2), "");
    question_mark(question, MARK_POINT, ORIGIN, ORIGIN, "chaser");
    question->course =
        (Trajectory){FLY_CIRCLE, ORIGIN, sa_scale(inward, 2 * radius), .along = inward};
}
