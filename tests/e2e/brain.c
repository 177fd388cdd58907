/* A brain as a learner writes it, in doubles and libm: right, or with the mistake that is named. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double DEGREES = 57.29577951308232;

static double shorter(double degrees)
{
    return fmod(fmod(degrees + 180, 360) + 360, 360) - 180;
}

static double answer(const char *how, double dx, double dy, double heading)
{
    double bearing = atan2(dx, -dy) * DEGREES;
    if (strcmp(how, "long-way") == 0)
        return fmod(bearing + 360, 360) - heading;
    if (strcmp(how, "unwrapped") == 0)
        return bearing - heading;
    if (strcmp(how, "atan") == 0)
        return shorter(atan(dx / -dy) * DEGREES - heading);
    if (strcmp(how, "slope") == 0)
        return shorter(atan(dy / dx) * DEGREES + 90 - heading);
    if (strcmp(how, "radian-bearing") == 0)
        return shorter(atan2(dx, -dy) - heading);
    if (strcmp(how, "radian-answer") == 0)
        return shorter(bearing - heading) / DEGREES;
    if (strcmp(how, "y-up") == 0)
        return shorter(atan2(dx, dy) * DEGREES - heading);
    if (strcmp(how, "sign") == 0)
        return shorter(heading - bearing);
    if (strcmp(how, "bare-sign") == 0)
        return heading - bearing;
    if (strcmp(how, "circles") == 0)
        return 90;
    return shorter(bearing - heading);
}

int main(int argc, char **argv)
{
    for (char line[512]; argc > 1 && fgets(line, sizeof line, stdin);) {
        double n[5];
        char *rest = line;
        for (int i = 0; i < 5; i++)
            n[i] = strtod(rest, &rest);
        printf("%.17g\n", answer(argv[1], n[3] - n[0], n[4] - n[1], n[2]));
        fflush(stdout);
    }
    return 0;
}
