#include "lab/format.h"

#include "base/strings.h"
#include "shortarc/angle.h"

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
