#include "sim/blunders.h"

#include <assert.h>

/* An answer matches a formula if it is within this many degrees of it. */
static const double FITS_WITHIN = 0.02;
/* A bot may hold no key while a formula asks for up to this many degrees. */
static const double KEY_SLACK = 20;
static const double RADIANS_PER_DEGREE = 3.14159265358979323846 / 180;

enum {
    MAX_GUESSES = 64
};

/* What each formula would answer to one question. All angles are in degrees. */
typedef struct {
    double heading;
    int count;
    struct {
        Blunder blunder;
        double answer;
    } list[MAX_GUESSES];
} Guesses;

/* Brings an angle into the range from -180 to 180 degrees. */
static double shorter(double degrees)
{
    return remainder(degrees, 360);
}

/* Brings an angle into the range from 0 to 360 degrees. */
static double from_zero(double degrees)
{
    return degrees - 360 * floor(degrees / 360);
}

static void add_answer(Guesses *guesses, Blunder blunder, double answer)
{
    assert(guesses->count < MAX_GUESSES);
    guesses->list[guesses->count].blunder = blunder;
    guesses->list[guesses->count++].answer = answer;
}

/* Adds the shorter turn to a bearing. */
static void add_turn(Guesses *guesses, Blunder blunder, double bearing)
{
    add_answer(guesses, blunder, shorter(bearing - guesses->heading));
}

/* Adds the turns to a bearing that a plain subtraction gives, however the bearing is written. */
static void add_differences(Guesses *guesses, Blunder blunder, double bearing)
{
    add_answer(guesses, blunder, from_zero(bearing) - guesses->heading);
    add_answer(guesses, blunder, shorter(bearing) - guesses->heading);
}

/* Adds a wrong bearing, whether or not its author has learned to turn the short way. */
static void add_bearing(Guesses *guesses, Blunder blunder, double bearing)
{
    add_turn(guesses, blunder, bearing);
    add_differences(guesses, blunder, bearing);
}

static void add_radians(Guesses *guesses, double bearing, double turn)
{
    const double arc = shorter(bearing - guesses->heading);
    const double mixed =
        remainder(bearing * RADIANS_PER_DEGREE - guesses->heading, 360 * RADIANS_PER_DEGREE);
    add_bearing(guesses, BLUNDER_RADIANS, bearing * RADIANS_PER_DEGREE);
    add_turn(guesses, BLUNDER_RADIANS, from_zero(bearing) * RADIANS_PER_DEGREE);
    add_turn(guesses, BLUNDER_RADIANS, shorter(bearing - 90) * RADIANS_PER_DEGREE + 90);
    add_answer(guesses, BLUNDER_RADIANS, arc * RADIANS_PER_DEGREE);
    add_answer(guesses, BLUNDER_RADIANS, fmax(-turn, fmin(arc, turn)) * RADIANS_PER_DEGREE);
    add_answer(guesses, BLUNDER_RADIANS, arc / RADIANS_PER_DEGREE);
    add_answer(guesses, BLUNDER_RADIANS, mixed);
    add_answer(guesses, BLUNDER_RADIANS, mixed / RADIANS_PER_DEGREE);
}

/* Adds the wrong ways of turning toward a point. `bearing` is from -180 to 180. */
static void add_wrong_turns(Guesses *guesses, double bearing, double turn)
{
    const double heading = guesses->heading;
    add_differences(guesses, BLUNDER_LONG_WAY, bearing);
    add_answer(guesses, BLUNDER_LONG_WAY, shorter(bearing - 90) + 90 - heading);
    add_answer(guesses, BLUNDER_LONG_WAY, from_zero(bearing - heading));
    add_answer(guesses, BLUNDER_SIGN, shorter(heading - bearing));
    add_answer(guesses, BLUNDER_SIGN, heading - bearing);
    add_answer(guesses, BLUNDER_SIGN, heading - from_zero(bearing));
    add_answer(guesses, BLUNDER_BEARING_FOR_TURN, bearing);
    add_answer(guesses, BLUNDER_BEARING_FOR_TURN, from_zero(bearing));
    add_answer(guesses, BLUNDER_FULL_TURNS, shorter(bearing - heading) < 0 ? -turn : turn);
    add_answer(guesses, BLUNDER_FULL_TURNS, from_zero(bearing) < heading ? -turn : turn);
    add_bearing(guesses, BLUNDER_ATAN, remainder(bearing, 180));
    add_bearing(guesses, BLUNDER_ATAN, remainder(bearing - 90, 180) + 90);
    add_bearing(guesses, BLUNDER_Y_UP, 180 - bearing);
    add_bearing(guesses, BLUNDER_SIGN, bearing + 180);
    add_bearing(guesses, BLUNDER_SIGN, -bearing);
    add_bearing(guesses, BLUNDER_FROM_EAST, bearing - 90);
    add_bearing(guesses, BLUNDER_FROM_EAST, 90 - bearing);
    add_radians(guesses, bearing, turn);
}

/* Adds the turn toward where the target will be after some ticks. */
static void add_lead(Guesses *guesses, Blunder blunder, const Question *question, double ticks)
{
    const sa_vec2 way = sa_scale(question->target_velocity, (float)ticks);
    add_turn(guesses, blunder, sa_heading(sa_add(question->offset, way)));
}

static void add_leads(Guesses *guesses, const Question *question)
{
    const sa_vec2 d = question->offset, v = question->target_velocity;
    const double speed = question->speed;
    const double a = sa_dot(v, v) - speed * speed, b = 2.0 * sa_dot(d, v), c = sa_dot(d, d);
    const double square = b * b - 4 * a * c;
    const bool has_roots = square >= 0 && fabs(a) > 1e-4;
    const double only_root = fabs(a) <= 1e-4 && b != 0 ? -c / b : 0;
    add_lead(guesses, BLUNDER_NONE, question, fmaxf(0, sa_lead_time(d, v, question->speed)));
    add_lead(guesses, BLUNDER_CHASE, question, 0);
    add_lead(guesses, BLUNDER_ONE_STEP, question, 1);
    const float rough = speed > 0 ? (float)(sqrt(c) / speed) : 0;
    add_lead(guesses, BLUNDER_ROUGH_TIME, question, rough);
    add_turn(guesses, BLUNDER_ONE_AXIS, sa_heading(sa_vec(d.x + v.x * rough, d.y)));
    add_turn(guesses, BLUNDER_ONE_AXIS, sa_heading(sa_vec(d.x, d.y + v.y * rough)));
    for (int sign = -1; sign <= 1; sign += 2)
        add_lead(guesses, BLUNDER_WRONG_ROOT, question,
                 has_roots ? (-b + sign * sqrt(square)) / (2 * a) : only_root);
}

/* Lists the formulas for a task, with the simplest explanations first. The list has the same
 * formulas in the same order for any question. `nudge` is added to the target's bearing. */
static void guess(Guesses *guesses, SteeringTask task, const Question *question, sa_vec2 told,
                  double nudge)
{
    const double bearing = shorter(sa_heading(question->offset) + nudge);
    guesses->heading = question->heading;
    guesses->count = 0;
    switch (task) {
    case TASK_POINT:
        add_turn(guesses, BLUNDER_NONE, bearing);
        add_turn(guesses, BLUNDER_SEAM, sa_heading(told));
        add_turn(guesses, BLUNDER_SEAM, sa_heading(sa_vec(question->offset.x, told.y)));
        add_turn(guesses, BLUNDER_SEAM, sa_heading(sa_vec(told.x, question->offset.y)));
        add_wrong_turns(guesses, bearing, question->turn);
        break;
    case TASK_FLEE:
        add_turn(guesses, BLUNDER_NONE, bearing + 180);
        add_bearing(guesses, BLUNDER_CHASE, bearing);
        add_bearing(guesses, BLUNDER_MIRROR, -bearing);
        add_differences(guesses, BLUNDER_LONG_WAY, bearing + 180);
        add_answer(guesses, BLUNDER_LONG_WAY, from_zero(bearing) + 180 - question->heading);
        break;
    case TASK_CIRCLE:
        add_turn(guesses, BLUNDER_CHASE, bearing);
        add_turn(guesses, BLUNDER_TANGENT, bearing + 90);
        add_turn(guesses, BLUNDER_TANGENT, bearing - 90);
        break;
    case TASK_LEAD:
        add_leads(guesses, question);
        add_wrong_turns(guesses, bearing, question->turn);
        break;
    }
}

typedef bool Agreement(const Question *question, double formula);

/* A formula may jump by 360 degrees at exactly this bearing, so bearings a tiny step to either side
 * are tried too. */
static Formulas formulas_that(Agreement *agrees, SteeringTask task, const Question *question,
                              sa_vec2 told)
{
    const double hair = 0.002;
    Formulas fitting = 0;
    for (int side = -1; side <= 1; side++) {
        Guesses guesses;
        guess(&guesses, task, question, told, side * hair);
        for (int i = 0; i < guesses.count; i++)
            fitting |= (Formulas)agrees(question, guesses.list[i].answer) << i;
    }
    return fitting;
}

static bool gives_answer(const Question *question, double formula)
{
    return fabs(formula - question->answer) <= FITS_WITHIN * (1 + fabs(formula) / 360) ||
           fabsf(question_hold(question, (float)formula) - question->answer) <= FITS_WITHIN;
}

static bool gives_key(const Question *question, double formula)
{
    return question->answer == 0 ? fabs(formula) <= KEY_SLACK
                                 : formula * question->answer >= -FITS_WITHIN;
}

Formulas formulas_for_answer(SteeringTask task, const Question *question, sa_vec2 told)
{
    return formulas_that(gives_answer, task, question, told);
}

Formulas formulas_for_key(SteeringTask task, const Question *question, int key)
{
    Question answered = *question;
    answered.answer = (float)key;
    Formulas fitting = formulas_that(gives_key, task, &answered, question->offset);
    /* These two are about the size of a turn, which a key does not show. */
    Guesses guesses;
    guess(&guesses, task, question, question->offset, 0);
    for (int i = 0; i < guesses.count; i++)
        if (guesses.list[i].blunder == BLUNDER_FULL_TURNS ||
            guesses.list[i].blunder == BLUNDER_BEARING_FOR_TURN)
            fitting &= ~((Formulas)1 << i);
    return fitting;
}

Blunder blunder_left(SteeringTask task, Formulas ruled_out)
{
    Guesses guesses;
    guess(&guesses, task, &(Question){0}, sa_vec(0, 0), 0);
    for (int i = 0; i < guesses.count; i++)
        if (!(ruled_out >> i & 1))
            return guesses.list[i].blunder;
    return BLUNDER_NONE;
}
