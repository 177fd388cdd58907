/* A recursive-descent parser. Each rule of this grammar is one function, which evaluates the text
 * as it reads it:
 *
 *     product = signed { "*" signed | "/" signed | named }
 *     signed  = [ "+" | "-" ] ( named | primary )
 *     named   = root primary | unit
 *     primary = number | "(" product ")"
 *
 * A named factor needs no multiplication sign before it, as in 2√3 or 3π, and nor does a bracket
 * that begins with a unit. An angle's unit counts as its size in degrees, so that π/4 is 180/4,
 * which is exactly 45. */
#include "text/expression.h"

#include <math.h>
#include <string.h>

#include "base/strings.h"
#include "text/number.h"

enum {
    MAX_LENGTH = 128, /* of an expression, in bytes */
    MAX_DEPTH = 4     /* of brackets inside brackets */
};

typedef struct {
    char *at;       /* the text that is still to be read */
    bool is_angle;  /* angles may have units, and other expressions may have roots */
    int depth;      /* how many brackets are open */
    int unit_count; /* how many units have been read */
} Parser;

/* A word or a sign that stands for a number. A list of these ends with a NULL text. */
typedef struct {
    const char *text;
    double value;
} Symbol;

/* The size of each unit in degrees. Where one name begins another, the longer must come first. */
static const Symbol ANGLE_UNITS[] = {
    {"pi", 180},  {"π", 180},        {"Π", 180},    {"𝜋", 180},           {"tau", 360},
    {"τ", 360},   {"turns", 360},    {"turn", 360}, {"revolutions", 360}, {"revolution", 360},
    {"rev", 360}, {"gradians", 0.9}, {"grad", 0.9}, {"gon", 0.9},         {NULL}};

static const Symbol FRACTIONS[] = {{"½", 1.0 / 2}, {"⅓", 1.0 / 3}, {"⅔", 2.0 / 3}, {"¼", 1.0 / 4},
                                   {"¾", 3.0 / 4}, {"⅙", 1.0 / 6}, {"⅚", 5.0 / 6}, {"⅛", 1.0 / 8},
                                   {"⅜", 3.0 / 8}, {"⅝", 5.0 / 8}, {"⅞", 7.0 / 8}, {NULL}};

static const char *const TIMES_SIGNS[] = {"*", "×", "·", NULL};
static const char *const DIVISION_SIGNS[] = {"/", "÷", "⁄", NULL};
static const char *const ROOT_SIGNS[] = {"√", "sqrt", "root", NULL};

static void skip_spaces(Parser *parser)
{
    parser->at += strspn(parser->at, " ");
}

/* Each accept function steps over its token and returns true, if that token comes next. */
static bool accept(Parser *parser, const char *token)
{
    skip_spaces(parser);
    return str_take(&parser->at, token);
}

static bool accept_any(Parser *parser, const char *const *tokens)
{
    for (; *tokens; tokens++)
        if (accept(parser, *tokens))
            return true;
    return false;
}

/* Unlike the other two, this does not skip spaces, because 22 ½ is not one number. */
static bool accept_symbol(Parser *parser, const Symbol *symbols, double *value)
{
    for (; symbols->text; symbols++) {
        if (str_take(&parser->at, symbols->text)) {
            *value = symbols->value;
            return true;
        }
    }
    return false;
}

/* Reads digits, a fraction sign, or both, as in 22½. In an angle, a degree sign may follow. */
static bool parse_number(Parser *parser, double *value)
{
    char digits[MAX_LENGTH] = "";
    size_t length = strspn(parser->at, "0123456789.,");
    str_append(digits, sizeof digits, "%.*s", (int)length, parser->at);
    parser->at += length;

    Problem ignored;
    double whole = 0;
    double fraction = 0;
    if (length > 0 && !number_read(digits, "", (NumberRule){NUMBER_REAL, 0, 1e9}, &whole, &ignored))
        return false;
    if (!accept_symbol(parser, FRACTIONS, &fraction) && length == 0)
        return false;
    if (parser->is_angle)
        str_take(&parser->at, "°");
    *value = whole + fraction;
    return true;
}

static bool parse_product(Parser *parser, double *value);

static bool parse_primary(Parser *parser, double *value)
{
    if (!accept(parser, "("))
        return parse_number(parser, value);
    if (++parser->depth > MAX_DEPTH || !parse_product(parser, value))
        return false;
    parser->depth--;
    return accept(parser, ")");
}

/* Whether a root or a unit comes next. It looks ahead in a copy of the parser. */
static bool named_is_next(Parser parser)
{
    double size = 0;
    skip_spaces(&parser);
    return parser.is_angle ? accept_symbol(&parser, ANGLE_UNITS, &size)
                           : accept_any(&parser, ROOT_SIGNS);
}

static bool parse_named(Parser *parser, double *value)
{
    if (accept_any(parser, ROOT_SIGNS)) {
        if (!parse_primary(parser, value) || *value < 0)
            return false;
        *value = sqrt(*value);
        return true;
    }
    return accept_symbol(parser, ANGLE_UNITS, value) && ++parser->unit_count == 1;
}

static bool parse_signed(Parser *parser, double *value)
{
    skip_spaces(parser);
    parser->at = number_plain_minus(parser->at);
    bool negative = accept(parser, "-");
    if (!negative)
        accept(parser, "+");
    if (!(named_is_next(*parser) ? parse_named(parser, value) : parse_primary(parser, value)))
        return false;
    *value = negative ? -*value : *value;
    return true;
}

/* Reads what follows a division sign. It may not be zero, or have a unit in it. */
static bool parse_divisor(Parser *parser, double *value)
{
    int units_before = parser->unit_count;
    if (!parse_signed(parser, value) || *value == 0 || parser->unit_count != units_before)
        return false;

    /* 1/2√3 could mean (1/2)√3 or 1/(2√3), so it is refused, and so is 1/2π. A unit that stands
     * apart from the divisor, as in "1/4 turn", clearly belongs to the whole fraction. */
    bool stands_apart = parser->at[0] == ' ' || parser->at[-1] == ')';
    return !named_is_next(*parser) || (parser->is_angle && stands_apart);
}

/* Whether the next factor may be multiplied in without a sign. A root or a unit may, and so may a
 * bracket that begins with a unit, as in 3(π/4). */
static bool implied_factor_is_next(Parser parser)
{
    if (parser.is_angle)
        parser.at += strspn(parser.at, " (");
    return named_is_next(parser);
}

static bool parse_product(Parser *parser, double *value)
{
    if (!parse_signed(parser, value))
        return false;
    for (;;) {
        double operand = 1;
        if (accept_any(parser, DIVISION_SIGNS)) {
            if (!parse_divisor(parser, &operand))
                return false;
            *value /= operand;
        } else if (accept_any(parser, TIMES_SIGNS) || implied_factor_is_next(*parser)) {
            if (!parse_signed(parser, &operand))
                return false;
            *value *= operand;
        } else {
            return true;
        }
    }
}

/* Evaluates a whole text. Without a unit, the result is multiplied by `default_unit`. */
static bool evaluate(const char *text, bool is_angle, double default_unit, double *value)
{
    char copy[MAX_LENGTH];
    if (!str_copy(copy, sizeof copy, text))
        return false;
    str_lower(copy);
    Parser parser = {.at = str_trim(copy), .is_angle = is_angle};
    double result = 0;
    if (!parse_product(&parser, &result) || *parser.at)
        return false;
    *value = parser.unit_count > 0 ? result : result * default_unit;
    return true;
}

bool expression_evaluate(const char *text, double *value)
{
    return evaluate(text, false, 1, value);
}

bool expression_evaluate_angle(const char *text, double default_unit, double *degrees)
{
    return evaluate(text, true, default_unit, degrees);
}
