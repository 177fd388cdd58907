#include "lab/format.h"

#include <stdlib.h>
#include <string.h>

#include "base/strings.h"

NumberText shown_angle(float angle, int places)
{
    NumberText shown = number_short(sa_wrap(angle), places);
    return strcmp(shown.text, "360") == 0 ? number_short(0, places) : shown;
}

NumberText shown_term(float value, int places)
{
    NumberText plain = number_short(value, places);
    NumberText shown = {""};
    str_append(shown.text, sizeof shown.text, plain.text[0] == '-' ? "(%s)" : "%s", plain.text);
    return shown;
}

void work_wrapping(Calculation *calculation, const char *name, float angle)
{
    if (sa_wrap(angle) != angle)
        calculation_add(calculation, DIM("%s %s° wraps to") " " ACCENT("%s°"), name,
                        SHORT(angle, 2), shown_angle(angle, 2).text);
}

void work_turning_radius(Calculation *calculation, const Lab *lab)
{
    float radius = sa_turning_radius(lab->speed, lab->turn);
    calculation_add(calculation, DIM("turning radius = v / (2 sin(t/2))"));
    if (radius < 1e9f)
        calculation_add(calculation, "  = %s / (2 sin %s°) = %s", SHORT(lab->speed, 3),
                        SHORT(lab->turn / 2, 3), FIXED(radius, 1));
    else
        calculation_add(calculation, "  none: with no turn, it flies straight");
}

NumberText code_float(float value)
{
    NumberText code = number_exact(value);
    for (int places = 6; places >= 1; places--)
        if (strtof(FIXED(value, places), NULL) == value)
            code = number_fixed(value, places);
    str_append(code.text, sizeof code.text, "f");
    return code;
}

void code_vector(Buffer *out, const char *name, sa_vec2 vector)
{
    buffer_print(out, "    sa_vec2 %s = {%s, %s};\n", name, code_float(vector.x).text,
                 code_float(vector.y).text);
}

NumberText shown_pair(sa_vec2 pair, int places)
{
    NumberText shown = {""};
    str_append(shown.text, sizeof shown.text, "(%s, %s)", SHORT(pair.x, places),
               SHORT(pair.y, places));
    return shown;
}

const char *const RATIO_NAMES[RATIO_COUNT] = {"sin", "cos", "tan"};

static const struct {
    float degrees;
    const char *ratios[RATIO_COUNT];
} ACUTE[] = {{0, {"0", "1", "0"}},
             {30, {"1/2", "√3/2", "√3/3"}},
             {45, {"√2/2", "√2/2", "1"}},
             {60, {"√3/2", "1/2", "√3"}},
             {90, {"1", "0", NULL}}};

float ratio_of(Ratio ratio, float degrees)
{
    if (ratio != RATIO_TANGENT)
        return ratio == RATIO_SINE ? sa_sin(degrees) : sa_cos(degrees);
    return sa_cos(degrees) == 0 ? INFINITY : sa_sin(degrees) / sa_cos(degrees);
}

NumberText exact_ratio(Ratio ratio, float degrees)
{
    NumberText exact = {""};
    float from_right = fabsf(sa_wrap_signed(degrees));
    for (int i = 0; i < COUNT_OF(ACUTE); i++)
        if (ACUTE[i].degrees == fminf(from_right, 180 - from_right) && ACUTE[i].ratios[ratio])
            str_append(exact.text, sizeof exact.text, "%s%s",
                       ratio_of(ratio, degrees) < 0 ? "−" : "", ACUTE[i].ratios[ratio]);
    return exact;
}

static int common_factor(int a, int b)
{
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

NumberText exact_radians(float degrees)
{
    NumberText exact = {""};
    int whole = (int)sa_wrap(degrees);
    if ((float)whole != sa_wrap(degrees))
        return exact;
    if (whole == 0)
        return (NumberText){"0"};
    int factor = common_factor(whole, 180);
    if (whole > factor)
        str_append(exact.text, sizeof exact.text, "%d", whole / factor);
    str_append(exact.text, sizeof exact.text, "π");
    if (factor < 180)
        str_append(exact.text, sizeof exact.text, "/%d", 180 / factor);
    return exact;
}
