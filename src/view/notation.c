#include "view/notation.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/strings.h"

static long long hundredths_in(int ticks)
{
    return 100LL * ticks / TICKS_PER_SECOND;
}

int notation_seconds_left(int ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

NumberText notation_clock(int seconds)
{
    NumberText shown;
    snprintf(shown.text, sizeof shown.text, "%d:%02d", seconds / 60, seconds % 60);
    return shown;
}

NumberText notation_time(int ticks)
{
    NumberText time = notation_clock(ticks / TICKS_PER_SECOND);
    str_append(time.text, sizeof time.text, ".%02d", (int)(hundredths_in(ticks) % 100));
    return time;
}

NumberText notation_gap(int ticks, int other_ticks)
{
    return number_fixed((double)llabs(hundredths_in(ticks) - hundredths_in(other_ticks)) / 100, 2);
}

NumberText notation_vector(sa_vec2 v, int places)
{
    NumberText text = {""};
    str_append(text.text, sizeof text.text, "(%s, %s)", number_fixed(v.x, places).text,
               number_fixed(v.y, places).text);
    return text;
}

float notation_angle(float heading, Convention convention)
{
    if (convention == CONVENTION_MATHS)
        return sa_compass_to_maths(heading);
    return convention == CONVENTION_SCREEN ? sa_compass_to_screen(heading) : sa_wrap(heading);
}

Trigonometry notation_trigonometry(Convention convention)
{
    static const Trigonometry ALL[] = {[CONVENTION_COMPASS] = {"sin", "−cos", "dx", "−dy", 1},
                                       [CONVENTION_MATHS] = {"cos", "−sin", "−dy", "dx", -1},
                                       [CONVENTION_SCREEN] = {"cos", "sin", "dy", "dx", 1}};
    return ALL[convention];
}

sa_vec2 notation_atan2_arguments(sa_vec2 v, Convention convention)
{
    if (convention == CONVENTION_COMPASS)
        return sa_vec(v.x, -v.y);
    return sa_vec(convention == CONVENTION_MATHS ? -v.y : v.y, v.x);
}

const char *notation_mistake(Mistake mistake)
{
    static const char *const MISTAKES[] = {[MISTAKE_NONE] = "none",
                                           [MISTAKE_LONG_WAY] = "the long way round",
                                           [MISTAKE_ATAN] = "atan for atan2",
                                           [MISTAKE_OVERSHOOT] = "a turn that overshoots"};
    return MISTAKES[mistake];
}
