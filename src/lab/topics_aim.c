/* Questions on taking aim: leading a target, and the dot and cross products. */
#include "lab/topics.h"

static const sa_vec2 ORIGIN = {0, 0};

/* The target crosses at right angles, so that one triangle solves it and no quadratic is needed. */
void make_lead(LabQuestion *question, Dealer *dealer)
{
    enum {
        PACES = 7,
        MARGINS = 5
    };
    int which = deal_case(dealer, PACES * MARGINS);
    int pace = 2 + which % PACES;
    int speed = pace + 2 + which % MARGINS;
    float distance = 10 * (float)deal_between(dealer, 2, 9);
    float bearing = 90 * (float)deal_between(dealer, 0, 3);
    float side = deal_sign(dealer);
    sa_vec2 b = sa_scale(question_direction(question, bearing), distance);
    sa_vec2 velocity = sa_scale(question_direction(question, bearing + 90 * side), (float)pace);
    float closing = sqrtf((float)(speed * speed - pace * pace));
    float lead = sa_atan2((float)pace, closing);
    float ticks = distance / closing;
    question->type = ANSWER_DIRECTION;
    question->key = just(sa_wrap(bearing + side * lead));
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

    question_expect(question, "No lead", just(bearing),
                    "That is where B is now. It moves on by %d in every tick.", pace);
    question_expect(question, velocity.y != 0 ? Y_FLIPPED : SIGN_REVERSED,
                    just(bearing - side * lead), "You aimed %s° behind B, not ahead of it.",
                    FIXED(lead, 1));
    question_expect(question, "Tangent for sine",
                    just(bearing + side * sa_atan2((float)pace, (float)speed)),
                    "The shot's %d is the hypotenuse, so %d / %d is a sine.", speed, pace, speed);
    question_expect(question, SWAPPED, just(bearing + side * (90 - lead)),
                    "B's %d is opposite the lead, so %d / %d is its sine.", pace, pace, speed);
    question_expect(question, IN_RADIANS, just(bearing + side * sa_to_radians(lead)),
                    "Your calculator gave asin in radians. Set it to degrees.");
    question_expect(question, "The lead alone", just(lead),
                    "That is how far to turn from B, which is at %s°.", SHORT(bearing, 0));
    question_expect_radians(question);

    sa_vec2 drift = sa_scale(velocity, ticks);
    question_mark(question, MARK_ZERO, ORIGIN, ORIGIN, "");
    question_mark(question, MARK_ARROW, b,
                  sa_add(b, sa_scale(sa_normalize(velocity), distance / 4)), "");
    question_mark(question, MARK_POINT, ORIGIN, ORIGIN, "A");
    question_mark(question, MARK_POINT, b, b, "B");
    question->course =
        (Trajectory){FLY_AIMED, ORIGIN, sa_add(b, drift), drift, .range = (float)speed * ticks};
}

typedef struct {
    sa_vec2 f, d;
} Facing;

/* Deals a ship and a point, and draws them. The facing is from a 3-4-5 triangle, so it is exact. */
static Facing deal_facing(LabQuestion *question, Dealer *dealer)
{
    Facing facing;
    sa_vec2 a = deal_point(dealer, 4);
    do {
        facing.f = deal_between(dealer, 0, 1) ? sa_vec(0.6f, 0.8f) : sa_vec(0.8f, 0.6f);
        facing.f.x *= deal_sign(dealer);
        facing.f.y *= deal_sign(dealer);
        facing.d = deal_offset(dealer, 9);
    } while (fabsf(sa_dot(facing.f, facing.d)) < 0.9f ||
             fabsf(sa_cross(facing.f, facing.d)) < 0.9f);
    sa_vec2 b = sa_add(a, facing.d);
    question->type = ANSWER_NUMBER;
    calculation_add(&question->working, "d = B − A = %s", PAIR(facing.d, 0));
    question_mark(question, MARK_DASHES, a, sa_add(a, sa_scale(facing.f, 3)), "");
    question_mark(question, MARK_ARROW, a, sa_add(a, facing.f), "f");
    question_mark(question, MARK_POINT, a, a, "A");
    question_mark(question, MARK_POINT, b, b, "B");
    question->course = (Trajectory){FLY_MEASURED, a, b};
    return facing;
}

void make_ahead(LabQuestion *question, Dealer *dealer)
{
    Facing facing = deal_facing(question, dealer);
    sa_vec2 f = facing.f;
    sa_vec2 d = facing.d;
    Trajectory *course = &question->course;
    float dot = sa_dot(f, d);
    question->key = just(dot);
    question_ask(question,
                 "A is at %s, and faces along the unit vector f = %s. How far ahead of it is B, at "
                 "%s? Give it to 1 decimal place, with a minus for behind.",
                 PAIR(course->start, 0), PAIR(f, 1), PAIR(course->goal, 0));
    question->method =
        "Find d = B − A. The dot product, f.x × d.x + f.y × d.y, is how far d goes along f.";
    calculation_add(&question->working, "dot = %s × %s + %s × %s = " GOOD("%s"), SHORT(f.x, 1),
                    TERM(d.x, 0), TERM(f.y, 1), TERM(d.y, 0), SHORT(dot, 1));
    question_expect(question, SIGN_REVERSED, just(-dot),
                    "B is %s. Take A from B, and keep every sign.", dot < 0 ? "behind" : "ahead");
    question_expect(question, "Cross for dot", just(sa_cross(f, d)),
                    "That is how far B is to the side. Multiply x by x, and y by y.");
    question_expect(question, "A not taken off", just(sa_dot(f, course->goal)),
                    "That is how far B is ahead of (0, 0).");
    question_expect(question, Y_FLIPPED, just(sa_dot(f, sa_vec(d.x, -d.y))),
                    "d.y is %s, and the two products are added.", SHORT(d.y, 0));
    question_expect(question, "The whole distance", just(sa_length(d)),
                    "Only the part along f counts.");
    course->along = f;
    course->after = sa_sub(d, sa_scale(f, dot));
}

void make_side(LabQuestion *question, Dealer *dealer)
{
    Facing facing = deal_facing(question, dealer);
    sa_vec2 f = facing.f;
    sa_vec2 d = facing.d;
    Trajectory *course = &question->course;
    float cross = sa_cross(f, d);
    const char *plus = question_has_y_up(question) ? "left" : "right";
    const char *minus = question_has_y_up(question) ? "right" : "left";
    question->key = just(cross);
    question_ask(question,
                 "A is at %s, and faces along the unit vector f = %s. How far to its %s is B, at "
                 "%s? Give it to 1 decimal place, with a minus for its %s.",
                 PAIR(course->start, 0), PAIR(f, 1), plus, PAIR(course->goal, 0), minus);
    question->method =
        "Find d = B − A. The cross product, f.x × d.y − f.y × d.x, is how far d goes across f.";
    calculation_add(&question->working, "cross = %s × %s − %s × %s = " GOOD("%s"), SHORT(f.x, 1),
                    TERM(d.y, 0), TERM(f.y, 1), TERM(d.x, 0), SHORT(cross, 1));
    question_expect(question, SIGN_REVERSED, just(-cross),
                    "B is to A's %s. The order matters: f.x × d.y comes first.",
                    cross > 0 ? plus : minus);
    question_expect(question, "Dot for cross", just(sa_dot(f, d)),
                    "That is how far B is ahead. Multiply x by y, and y by x.");
    question_expect(question, "A not taken off", just(sa_cross(f, course->goal)),
                    "That is measured from (0, 0).");
    question_expect(question, "The products added", just(f.x * d.y + f.y * d.x),
                    "The second is taken from the first.");
    course->before = sa_scale(f, sa_dot(f, d));
    course->along = sa_vec(-f.y, f.x);
}
