#include "lab/typed.h"

#include <string.h>

#include "base/strings.h"
#include "text/expression.h"

static const double DEGREES_PER_RADIAN = 57.29577951308232;

bool typed_number(const char *text, const char *what, NumberRule rule, double *value,
                  Problem *problem)
{
    if (number_read(text, what, rule, value, problem))
        return true;
    /* If the text is not an expression either, number_read's message stands. */
    double result = 0;
    if (!expression_evaluate(text, &result) || !(result >= rule.low && result <= rule.high))
        return false;
    *value = result;
    return true;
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
    char expression[MAX_TYPED_LENGTH];
    bool fits = str_copy(copy, sizeof copy, text);
    str_lower(copy);
    if (!str_ends_with(str_trim(copy), "grad"))
        radians |= cut_one_of(copy, RADIAN_SIGNS);
    radians &= !typed_says_degrees(copy);
    str_copy(expression, sizeof expression, copy);
    cut_one_of(expression, DEGREE_SIGNS);

    double unit = radians ? DEGREES_PER_RADIAN : 1;
    double most = floor(MAX_ANGLE / unit);
    double value = 0;
    if (fits && number_read(copy, what, (NumberRule){NUMBER_ANGLE, -most, most}, &value, problem)) {
        *degrees = (float)(value * unit) + 0;
        return true;
    }
    if (fits && expression_evaluate_angle(expression, unit, &value) && fabs(value) <= MAX_ANGLE) {
        *degrees = (float)value + 0;
        return true;
    }
    /* For a plain number that is too large or ambiguous, keep number_read's more exact message. */
    if (fits && strpbrk(expression, "0123456789") &&
        !expression[strspn(expression, "0123456789.,+-e ")])
        return false;
    return wrong_input(problem,
                       "%s is \"%.40s\"; write an angle as 45, -30, 45°30', 3pi/4 or 0.6 rad", what,
                       text);
}

static char *without_brackets(char *text)
{
    text = str_trim(text);
    if ((*text == '(' && str_cut_ending(text, ")")) || (*text == '[' && str_cut_ending(text, "]")))
        return str_trim(text + 1);
    return text;
}

/* Finds the character between x and y, or returns NULL. The separators are tried from the clearest
 * to the least clear. A comma without a space comes last, because it may be a decimal comma. */
static char *find_separator(char *text)
{
    if (strchr(text, ';'))
        return strchr(text, ';');
    if (strstr(text, ", "))
        return strstr(text, ", ");
    if (strstr(text, " ,"))
        return strstr(text, " ,") + 1;
    if (strchr(text, ' '))
        return strchr(text, ' ');
    return strchr(text, ',') == strrchr(text, ',') ? strchr(text, ',') : NULL;
}

bool typed_pair(const char *text, const char *what, NumberRule rule, sa_vec2 *pair,
                Problem *problem)
{
    char copy[MAX_TYPED_LENGTH];
    bool fits = str_copy(copy, sizeof copy, text);
    char *first = without_brackets(copy);
    char *middle = find_separator(first);
    if (!fits || !middle)
        return wrong_input(problem, "%s is \"%.40s\"; write x and y, as 260, 49", what, text);
    *middle = '\0';

    char names[2][MAX_TYPED_LENGTH] = {"x of ", "y of "};
    double parts[2];
    for (int i = 0; i < 2; i++) {
        str_append(names[i], MAX_TYPED_LENGTH, "%s", what);
        if (!typed_number(str_trim(i ? middle + 1 : first), names[i], rule, &parts[i], problem))
            return false;
    }
    *pair = sa_vec((float)parts[0], (float)parts[1]);
    return true;
}

bool typed_is_pair(const char *text)
{
    text += strspn(text, " ");
    const char *space = strchr(text, ' ');
    const char *second = space ? space + strspn(space, " ") : "";
    if (strpbrk(text, "/") || strstr(text, "pi") || strstr(text, "π"))
        return false;
    return strpbrk(text, "([;") || strstr(text, ", ") ||
           (space && char_is_digit(space[-1]) && (char_is_digit(*second) || *second == '-'));
}
