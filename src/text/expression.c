/* A recursive-descent parser. Each rule of this grammar is one function, which evaluates the tokens
 * as it reads them:
 *
 *     sum     = product { ( "+" | "-" ) product }
 *     product = signed { "*" signed | "/" signed | unit | power }
 *     signed  = [ "+" | "-" ] power
 *     power   = primary [ "²" | "^" signed ]
 *     primary = number | "π" | "√" primary | "(" sum ")"
 *
 * A root, π or a bracket needs no multiplication sign before it, as in 2√3. Every call that goes
 * deeper uses up a token, so MAX_TOKENS limits the depth. */
#include "text/expression.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"

static const double PI = 3.14159265358979323846;
static const double RADIAN = 57.29577951308232; /* the degrees in one radian */

/* A value, which is size × π^pis, in a unit. π is kept apart so that π/4 is exactly 45°. */
typedef struct {
    double size;
    int pis;
    double unit; /* the size of the unit in degrees, or 0 if none was written */
} Quantity;

typedef struct {
    Span rest; /* the tokens that are still to be read */
    Unit unit;
    Habits habits;
    const char *why;
} Parser;

static const Token *peek(const Parser *parser, int ahead)
{
    return span_at(parser->rest, ahead);
}

static bool is_next(const Parser *parser, TokenType type)
{
    return peek(parser, 0)->type == type;
}

/* Whether the token `ahead` places after the next one has this type, and has no space before it. */
static bool touches(const Parser *parser, int ahead, TokenType type)
{
    return peek(parser, ahead)->type == type && !peek(parser, ahead)->spaced;
}

static const Token *take(Parser *parser)
{
    return parser->rest.first++;
}

static bool accept(Parser *parser, TokenType type)
{
    bool is_there = is_next(parser, type);
    parser->rest.first += is_there;
    return is_there;
}

static bool refuse(Parser *parser, const char *why)
{
    parser->why = why;
    return false;
}

/* ---- Numbers ---- */

static bool is_whole(const Token *token)
{
    return token->type == TOKEN_DIGITS && !token->text[strspn(token->text, "0123456789")];
}

/* Whether a mark that joins two groups of digits comes next. Spanish has 3'5 for 3.5. */
static bool mark_is_next(const Parser *parser)
{
    return touches(parser, 1, TOKEN_DIGITS) &&
           (touches(parser, 0, TOKEN_COMMA) || touches(parser, 0, TOKEN_MINUTES) ||
            (touches(parser, 0, TOKEN_RAISED_DOT) && parser->habits & HABIT_RAISED_POINT));
}

/* Reads digits, with a decimal comma or with commas between thousands. */
static bool parse_digits(Parser *parser, double *value)
{
    const Token *first = take(parser);
    const Token *last = first;
    bool grouped = strlen(first->text) <= 3 && first->text[0] != '0';
    int marks = 0;
    *value = first->value;
    for (; is_whole(last) && mark_is_next(parser); marks++) {
        grouped &= take(parser)->type != TOKEN_RAISED_DOT;
        last = take(parser);
        grouped &= strspn(last->text, "0123456789") == 3 && !strpbrk(last->text, "eE");
        *value = *value * 1000 + last->value;
    }
    if (marks == 0 || (grouped && parser->habits & HABIT_THOUSANDS))
        return true;
    char decimal[2 * sizeof first->text] = "";
    str_append(decimal, sizeof decimal, "%s.%s", first->text, last->text);
    *value = strtod(decimal, NULL);
    return marks == 1 && !strchr(last->text, '.');
}

/* Adds the fraction that follows a whole number in 22½, 1 1/2 or "one and a half". */
static void parse_mixed_fraction(Parser *parser, double *value)
{
    Parser ahead = *parser;
    bool joined = accept(&ahead, TOKEN_AND);
    const Token *top = peek(&ahead, 0);
    const Token *bottom = peek(&ahead, 2);
    if (top->type == TOKEN_FRACTION || (joined && top->type == TOKEN_PART)) {
        *value += top->value;
        parser->rest.first = top + 1;
    } else if (is_whole(top) && top->spaced && touches(&ahead, 1, TOKEN_DIVIDE) &&
               is_whole(bottom) && top->value < bottom->value) {
        *value += top->value / bottom->value;
        parser->rest.first = bottom + 1;
    }
}

/* Adds the minutes or the seconds of an angle, if they come next. */
static void parse_sixtieths(Parser *parser, TokenType sign, double per_degree, double *degrees)
{
    if (is_next(parser, TOKEN_DIGITS) && peek(parser, 0)->value < 60 &&
        peek(parser, 1)->type == sign) {
        *degrees += take(parser)->value / per_degree;
        take(parser);
    }
}

static bool parse_number(Parser *parser, Quantity *value)
{
    const Token *first = peek(parser, 0);
    *value = (Quantity){first->value};
    if (accept(parser, TOKEN_FRACTION) || accept(parser, TOKEN_PART))
        return true;
    if (!accept(parser, TOKEN_COUNT) &&
        !(is_next(parser, TOKEN_DIGITS) && parse_digits(parser, &value->size)))
        return false;
    if (value->size != floor(value->size))
        return true;
    if (is_next(parser, TOKEN_PART)) {
        value->size *= take(parser)->value;
    } else if (is_next(parser, TOKEN_DEGREES) && peek(parser, 1)->type == TOKEN_DIGITS) {
        take(parser);
        value->unit = 1;
        parse_sixtieths(parser, TOKEN_MINUTES, 60, &value->size);
        parse_sixtieths(parser, TOKEN_SECONDS, 3600, &value->size);
    } else {
        parse_mixed_fraction(parser, &value->size);
    }
    return true;
}

/* ---- Arithmetic with units ---- */

static double plain_value(Quantity value)
{
    return value.size * pow(PI, value.pis);
}

static bool multiply(Quantity *value, Quantity factor)
{
    bool one_unit = value->unit == 0 || factor.unit == 0;
    bool one_pi = value->pis == 0 || factor.pis == 0;
    *value =
        (Quantity){value->size * factor.size, value->pis + factor.pis, value->unit + factor.unit};
    return one_unit && one_pi;
}

static bool divide(Parser *parser, Quantity *value, Quantity divisor)
{
    if (divisor.size == 0)
        return refuse(parser, "it divides by zero");
    value->size /= divisor.size;
    return divisor.unit == 0 && multiply(value, (Quantity){1, -divisor.pis});
}

/* Steps over the unit that is written after a value, and applies it. */
static bool parse_unit(Parser *parser, Quantity *value, double unit)
{
    take(parser);
    if (value->pis > 0 && unit == 1)
        return refuse(parser, "π could mean radians, and it says degrees");
    if (value->pis < 0)
        *value = (Quantity){plain_value(*value), 0, value->unit};
    return multiply(value, (Quantity){1, 0, unit});
}

/* Converts an angle to degrees. A multiple of π is in radians, even in 150° × π/180, and 0.6 rad ×
 * 180/π is in degrees: in both, the writer has done the conversion. */
static bool to_degrees(Quantity angle, double usual_unit, double *degrees)
{
    if (angle.pis > 0)
        *degrees = angle.size * 180;
    else if (angle.pis < 0 && angle.unit != 0)
        *degrees = plain_value(angle);
    else
        *degrees = plain_value(angle) * (angle.unit != 0 ? angle.unit : usual_unit);
    return angle.pis == 0 || angle.unit == 0 || angle.unit == 1 || angle.unit == RADIAN;
}

static double usual_unit(const Parser *parser)
{
    return parser->unit == UNIT_RADIANS ? RADIAN : 1;
}

static bool has_unit(Quantity angle)
{
    return angle.unit != 0 || angle.pis > 0;
}

/* Adds a term to a sum. A number with no unit may be added to an angle only if the angle is in the
 * default unit. In a box for degrees, "π + 30" could have either unit, so it is refused. */
static bool add(Parser *parser, Quantity *sum, Quantity term)
{
    if (sum->pis == term.pis && sum->unit == term.unit) {
        sum->size += term.size;
        return true;
    }
    if (parser->unit == UNIT_NONE || (!has_unit(*sum) && !has_unit(term))) {
        *sum = (Quantity){plain_value(*sum) + plain_value(term), 0, sum->unit + term.unit};
        return true;
    }
    Quantity marked = has_unit(*sum) ? *sum : term;
    double unit = marked.pis > 0 ? RADIAN : marked.unit;
    if (has_unit(*sum) != has_unit(term) && unit != usual_unit(parser))
        return refuse(parser, "only one part of the sum has a unit");
    double degrees[2] = {0};
    bool valid = to_degrees(*sum, unit, &degrees[0]) && to_degrees(term, unit, &degrees[1]);
    *sum = (Quantity){(degrees[0] + degrees[1]) / unit, 0, unit};
    return valid;
}

/* ---- The grammar ---- */

static bool parse_sum(Parser *parser, Quantity *value);
static bool parse_signed(Parser *parser, Quantity *value);
static bool parse_primary(Parser *parser, Quantity *value);

/* Whether a root without brackets could cover a sum, as the bar of a handwritten √81+16 does. */
static bool root_may_be_long(Parser parser)
{
    Quantity ignored;
    if (!parse_number(&parser, &ignored))
        return false;
    if (!accept(&parser, TOKEN_EXPONENT) && accept(&parser, TOKEN_POWER))
        accept(&parser, TOKEN_DIGITS);
    return (accept(&parser, TOKEN_PLUS) || accept(&parser, TOKEN_MINUS)) &&
           !is_next(&parser, TOKEN_ROOT);
}

static bool parse_root(Parser *parser, Quantity *value)
{
    bool is_long = parser->habits & HABIT_LONG_ROOT && root_may_be_long(*parser);
    if (!(is_long ? parse_sum(parser, value) : parse_primary(parser, value)) || value->unit != 0)
        return false;
    if (value->size < 0)
        return refuse(parser, "it takes the root of a negative number");
    *value = (Quantity){sqrt(plain_value(*value))};
    return true;
}

static bool parse_primary(Parser *parser, Quantity *value)
{
    if (is_next(parser, TOKEN_PI)) {
        *value = (Quantity){take(parser)->value, 1};
        return true;
    }
    if (accept(parser, TOKEN_ROOT))
        return parse_root(parser, value);
    if (!accept(parser, TOKEN_OPEN))
        return parse_number(parser, value);
    return parse_sum(parser, value) && accept(parser, TOKEN_CLOSE);
}

static bool parse_power(Parser *parser, Quantity *value)
{
    Quantity exponent = {0};
    if (!parse_primary(parser, value))
        return false;
    if (is_next(parser, TOKEN_EXPONENT))
        exponent.size = take(parser)->value;
    else if (!accept(parser, TOKEN_POWER))
        return true;
    else if (!parse_signed(parser, &exponent))
        return false;
    if (exponent.size == 1 && is_next(parser, TOKEN_DIVIDE))
        return refuse(parser, "a fraction as a power needs brackets");
    if (exponent.size == 0) /* Nobody raises an answer to the power 0, so 30^0 means 30°. */
        return value->pis == 0 && multiply(value, (Quantity){1, 0, 1});
    bool valid = value->unit == 0 && exponent.unit == 0;
    *value = (Quantity){pow(plain_value(*value), plain_value(exponent))};
    return valid;
}

static bool parse_signed(Parser *parser, Quantity *value)
{
    bool negative = accept(parser, TOKEN_MINUS);
    if (!negative)
        accept(parser, TOKEN_PLUS);
    if (!parse_power(parser, value))
        return false;
    value->size *= negative ? -1 : 1;
    return true;
}

/* Whether a factor comes next that needs no multiplication sign. A bracket after a space is not
 * one unless it begins with π, because "330 (-30)" gives one answer twice. */
static bool implied_factor_is_next(const Parser *parser)
{
    return is_next(parser, TOKEN_ROOT) || is_next(parser, TOKEN_PI) ||
           touches(parser, 0, TOKEN_OPEN) ||
           (is_next(parser, TOKEN_OPEN) && peek(parser, 1)->type == TOKEN_PI);
}

/* Whether two numbers have opposite signs and lie one turn apart, as in "330 / -30". */
static bool is_same_direction(const Parser *parser, Quantity a, Quantity b)
{
    const double rounding = 1; /* in degrees */
    double apart = fabs(plain_value(a) - plain_value(b)) * usual_unit(parser);
    return a.size * b.size < 0 && fabs(apart - 360) < rounding;
}

/* Reads what follows a division sign, and divides by it. */
static bool parse_divisor(Parser *parser, Quantity *value)
{
    /* A fraction of π, such as 3/4π, is far more common than a small angle that is divided by π. */
    const double least_angle_over_pi = 10;
    bool bracketed = is_next(parser, TOKEN_OPEN);
    bool set_apart = peek(parser, 0)->spaced;
    Quantity divisor;
    if (!parse_signed(parser, &divisor))
        return false;
    if (parser->unit != UNIT_NONE && is_same_direction(parser, *value, divisor))
        return refuse(parser, "that gives the same angle twice");
    if (!divide(parser, value, divisor))
        return false;
    if (!(parser->habits & HABIT_LONG_DIVISOR) || bracketed || !implied_factor_is_next(parser) ||
        (peek(parser, 0)->spaced && !set_apart))
        return true;
    return parse_power(parser, &divisor) && divide(parser, value, divisor) &&
           (parser->unit == UNIT_NONE || divisor.pis == 0 ||
            fabs(plain_value(*value)) >= least_angle_over_pi);
}

/* Returns the size in degrees of the unit that comes next after `value`, or 0 if none does. */
static double next_unit(const Parser *parser, Quantity value)
{
    const double most_turns = 4; /* the largest number that anyone writes before "turn" */
    const Token *token = peek(parser, 0);
    bool prefers_degrees = parser->habits & HABIT_DEGREES;
    switch (token->type) {
    case TOKEN_DEGREES:
        return 1;
    case TOKEN_RADIANS:
        return RADIAN;
    case TOKEN_ANGLE_UNIT:
        return token->value;
    case TOKEN_GRAD:
        return prefers_degrees ? 1 : token->value;
    case TOKEN_TURN:
        return prefers_degrees && fabs(value.size) > most_turns ? 1 : token->value;
    default:
        return 0;
    }
}

static bool parse_product(Parser *parser, Quantity *value)
{
    bool valid = parse_signed(parser, value);
    while (valid) {
        Quantity factor = {1, 0, next_unit(parser, *value)};
        if (has_unit(*value) && accept(parser, TOKEN_TURN)) /* as in "a 90° turn" */
            continue;
        if (is_next(parser, TOKEN_TIMES) && peek(parser, 1)->type >= TOKEN_DEGREES &&
            peek(parser, 1)->type <= TOKEN_TURN) /* as in "half of a turn" */
            take(parser);
        else if (factor.unit != 0)
            valid = parse_unit(parser, value, factor.unit);
        else if (accept(parser, TOKEN_DIVIDE))
            valid = parse_divisor(parser, value);
        else if (accept(parser, TOKEN_TIMES) || accept(parser, TOKEN_RAISED_DOT) ||
                 accept(parser, TOKEN_X) || implied_factor_is_next(parser))
            valid = parse_signed(parser, &factor) && multiply(value, factor);
        else
            break;
    }
    return valid;
}

static bool parse_sum(Parser *parser, Quantity *value)
{
    if (!parse_product(parser, value))
        return false;
    while (is_next(parser, TOKEN_PLUS) || is_next(parser, TOKEN_MINUS)) {
        if (peek(parser, 0)->spaced && !peek(parser, 1)->spaced) /* "3 -4" is two numbers */
            return false;
        double sign = take(parser)->type == TOKEN_MINUS ? -1 : 1;
        Quantity term;
        if (!parse_product(parser, &term))
            return false;
        term.size *= sign;
        if (!add(parser, value, term))
            return false;
    }
    return true;
}

Evaluation expression_evaluate(Span span, Unit unit, Habits habits)
{
    Parser parser = {span, unit, habits};
    Quantity value = {0};
    if (!parse_sum(&parser, &value) || !is_next(&parser, TOKEN_END))
        return (Evaluation){.why = parser.why};
    if (unit == UNIT_NONE && value.unit != 0)
        return (Evaluation){.why = "that is an angle"};
    Evaluation result = {true, plain_value(value), value.unit == 1 && value.pis <= 0};
    if (unit != UNIT_NONE)
        result.valid = to_degrees(value, usual_unit(&parser), &result.value);
    result.valid &= isfinite(result.value) != 0;
    return result;
}
