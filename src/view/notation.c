#include "view/notation.h"

#include <stdio.h>

#include "base/strings.h"

NumberText notation_time(int ticks)
{
    NumberText time;
    int seconds = ticks / TICKS_PER_SECOND;
    snprintf(time.text, sizeof time.text, "%d:%02d.%02d", seconds / 60, seconds % 60,
             ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
    return time;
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
