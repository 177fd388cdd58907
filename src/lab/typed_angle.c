/* The part of typed.h that reads an angle. */
#include <string.h>

#include "base/strings.h"
#include "lab/typed.h"

static const double DEGREES_A_RADIAN = 57.29577951308232;

/* Where one is the start of another, the longer comes first. */
static const struct {
    const char *text;
    double degrees;
} UNITS[] = {{"pi", 180},          {"π", 180},          {"Π", 180},     {"𝜋", 180},
             {"tau", 360},         {"τ", 360},          {"turns", 360}, {"turn", 360},
             {"revolutions", 360}, {"revolution", 360}, {"rev", 360},   {"gradians", 0.9},
             {"grad", 0.9},        {"gon", 0.9}};

static const struct {
    const char *text;
    double value;
} FRACTIONS[] = {{"½", 1.0 / 2}, {"⅓", 1.0 / 3}, {"⅔", 2.0 / 3}, {"¼", 1.0 / 4},
                 {"¾", 3.0 / 4}, {"⅙", 1.0 / 6}, {"⅚", 5.0 / 6}, {"⅛", 1.0 / 8},
                 {"⅜", 3.0 / 8}, {"⅝", 5.0 / 8}, {"⅞", 7.0 / 8}};

/* A number, a fraction sign, or both, as in 22½. */
static bool take_number(char **text, double *value)
{
    Problem ignored;
    char digits[MAX_TYPED_LENGTH] = "";
    size_t length = strspn(*text, "0123456789.,");
    str_append(digits, sizeof digits, "%.*s", (int)length, *text);
    *value = 0;
    if (length > 0 && !number_read(digits, "", (NumberRule){NUMBER_REAL, 0, 1e9}, value, &ignored))
        return false;
    *text += length;
    for (int i = 0; i < COUNT_OF(FRACTIONS); i++) {
        if (str_take(text, FRACTIONS[i].text)) {
            *value += FRACTIONS[i].value;
            return true;
        }
    }
    return length > 0;
}

static double take_unit(char **text)
{
    for (int i = 0; i < COUNT_OF(UNITS); i++)
        if (str_take(text, UNITS[i].text))
            return UNITS[i].degrees;
    return 0;
}

static bool brackets_are_closed(const char *text)
{
    int open = 0;
    for (; *text; text++)
        open += (*text == '(') - (*text == ')');
    return open == 0;
}

static void skip_brackets(char **text)
{
    *text += strspn(*text, " ()");
}

/* A sign, and then a number or a fraction with at most one unit in it: -3π/4, (3/4)π, ¼ turn. It
 * is worked out in degrees, so that pi/4 is 45 exactly. `unit` serves if it has none. */
static bool read_product(char *text, double unit, double *degrees)
{
    double top = 1;
    double bottom = 1;
    double number = 0;
    skip_brackets(&text);
    text = number_plain_minus(text);
    double sign = *text == '-' ? -1 : 1;
    text += *text == '-' || *text == '+';
    skip_brackets(&text);
    bool has_top = take_number(&text, &number);
    top = has_top ? number : top;
    str_take(&text, "°");

    double own_unit = 0;
    bool divided = false;
    for (skip_brackets(&text); *text; skip_brackets(&text)) {
        bool times = str_take(&text, "*") || str_take(&text, "×") || str_take(&text, "·");
        skip_brackets(&text);
        if (!times && !divided && (has_top || own_unit > 0) &&
            (str_take(&text, "/") || str_take(&text, "⁄") || str_take(&text, "÷"))) {
            skip_brackets(&text);
            divided = true;
            /* What follows at once would be in the divisor: 1/2π could mean two things. */
            if (!take_number(&text, &bottom) || bottom == 0 || take_unit(&text) > 0)
                return false;
        } else if (own_unit == 0 && (has_top || !times)) {
            own_unit = take_unit(&text);
            if (own_unit == 0)
                return false;
        } else if (times && take_number(&text, &number)) {
            top *= number;
        } else {
            return false;
        }
    }
    *degrees = sign * (own_unit > 0 ? own_unit : unit) * top / bottom;
    return (has_top || own_unit > 0) && fabs(*degrees) <= MAX_ANGLE;
}

static bool cut_one_of(char *text, const char *const *endings)
{
    for (; *endings; endings++)
        if (str_cut_ending(text, *endings))
            return true;
    return false;
}

static const char *const DEGREE_SIGNS[] = {"°", "º", "˚", "degrees", "degree", "deg", NULL};

bool typed_says_degrees(const char *text)
{
    for (int i = 0; DEGREE_SIGNS[i]; i++)
        if (strstr(text, DEGREE_SIGNS[i]))
            return true;
    return false;
}

bool typed_angle(const char *text, const char *what, bool radians, float *degrees, Problem *problem)
{
    static const char *const RADIAN_SIGNS[] = {"radians", "radian", " rads", "rad", "ᶜ", NULL};
    char copy[MAX_TYPED_LENGTH];
    char product[MAX_TYPED_LENGTH];
    bool fits = str_copy(copy, sizeof copy, text);
    str_lower(copy);
    if (!str_ends_with(str_trim(copy), "grad"))
        radians |= cut_one_of(copy, RADIAN_SIGNS);
    radians &= !typed_says_degrees(copy);
    str_copy(product, sizeof product, copy);
    cut_one_of(product, DEGREE_SIGNS);

    double unit = radians ? DEGREES_A_RADIAN : 1;
    double most = floor(MAX_ANGLE / unit);
    double value = 0;
    if (fits && number_read(copy, what, (NumberRule){NUMBER_ANGLE, -most, most}, &value, problem)) {
        *degrees = (float)(value * unit) + 0;
        return true;
    }
    if (fits && brackets_are_closed(product) && read_product(product, unit, &value)) {
        *degrees = (float)value + 0;
        return true;
    }
    /* Of a plain number that is too large, or could mean two things, more has been said already. */
    if (fits && strpbrk(product, "0123456789") && !product[strspn(product, "0123456789.,+-e ")])
        return false;
    return wrong_input(problem,
                       "%s is \"%.40s\"; write an angle as 45, -30, 45°30', 3pi/4 or 0.6 rad", what,
                       text);
}
