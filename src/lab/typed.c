#include "lab/typed.h"

#include <string.h>

#include "base/strings.h"

enum {
    MAX_TEXT_LENGTH = 128
};

static bool cut_ending(char *text, const char *ending)
{
    bool found = str_ends_with(str_trim(text), ending);
    if (found)
        text[strlen(text) - strlen(ending)] = '\0';
    return found;
}

/* What stands before pi: nothing, a sign or a number, and perhaps a sign of multiplication. */
static bool read_factor(char *text, double *factor)
{
    Problem ignored;
    bool times = cut_ending(text, "*") || cut_ending(text, "×");
    text = str_trim(text);
    *factor = *text == '-' ? -1 : 1;
    return (!times && (!*text || strcmp(text, "-") == 0 || strcmp(text, "+") == 0)) ||
           number_read(text, "", (NumberRule){NUMBER_REAL, -MAX_ANGLE, MAX_ANGLE}, factor,
                       &ignored);
}

/* A multiple of pi is worked out in degrees, so that pi/4 is 45 exactly. */
static bool read_multiple_of_pi(char *text, char *pi, double *degrees)
{
    Problem ignored;
    double factor = 1;
    double divisor = 1;
    char *rest = str_trim(pi + 2); /* π takes two bytes, too */
    *pi = '\0';
    bool good =
        read_factor(text, &factor) &&
        (!*rest || (*rest == '/' && number_read(rest + 1, "", (NumberRule){NUMBER_REAL, 1e-3, 1e6},
                                                &divisor, &ignored)));
    *degrees = 180 * factor / divisor;
    return good && fabs(*degrees) <= MAX_ANGLE;
}

bool typed_angle(const char *text, const char *what, bool radians, float *degrees, Problem *problem)
{
    static const double DEGREES_A_RADIAN = 57.29577951308232;
    char copy[MAX_TEXT_LENGTH];
    bool fits = str_copy(copy, sizeof copy, text);
    str_lower(copy);
    radians |= cut_ending(copy, "radians") || cut_ending(copy, "rad");
    radians &= !strstr(copy, "°") && !strstr(copy, "deg");
    char *pi = strstr(copy, "pi") ? strstr(copy, "pi") : strstr(copy, "π");
    double unit = radians && !pi ? DEGREES_A_RADIAN : 1;
    double most = floor(MAX_ANGLE / unit);
    double value = 0;
    if (!fits || (pi ? !read_multiple_of_pi(copy, pi, &value) : !strpbrk(copy, "0123456789")))
        return wrong_input(problem, "%s is \"%.40s\"; write an angle as 45, -30, pi/4 or 0.6 rad",
                           what, text);
    if (!pi && !number_read(copy, what, (NumberRule){NUMBER_ANGLE, -most, most}, &value, problem))
        return false;
    *degrees = (float)(value * unit) + 0;
    return true;
}

static char *without_brackets(char *text)
{
    text = str_trim(text);
    if ((*text == '(' && cut_ending(text, ")")) || (*text == '[' && cut_ending(text, "]")))
        return str_trim(text + 1);
    return text;
}

/* Where x ends and y begins, or NULL: the first of these signs that the text has. A lone comma
 * comes last, since it may be a decimal one. */
static char *parting(char *text)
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
    char copy[MAX_TEXT_LENGTH];
    bool fits = str_copy(copy, sizeof copy, text);
    char *first = without_brackets(copy);
    char *middle = parting(first);
    if (!fits || !middle)
        return wrong_input(problem, "%s is \"%.40s\"; write x and y, as 260, 49", what, text);
    *middle = '\0';

    char names[2][MAX_TEXT_LENGTH] = {"x of ", "y of "};
    double parts[2];
    for (int i = 0; i < 2; i++) {
        str_append(names[i], MAX_TEXT_LENGTH, "%s", what);
        if (!number_read(str_trim(i ? middle + 1 : first), names[i], rule, &parts[i], problem))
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
    return strpbrk(text, "([;") || strstr(text, ", ") ||
           (space && char_is_digit(space[-1]) && (char_is_digit(*second) || *second == '-'));
}
