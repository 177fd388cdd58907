/* A chaser that starts facing the wrong way, turns along the shorter arc, and arrives. */
#include <shortarc/angle.h>
#include <stdio.h>

int main(void)
{
    const float speed = 2, turn = 3;
    const sa_vec2 target = {260, 49};
    sa_vec2 at = {100, 100};
    float heading = 275;
    int ticks = 0;

    printf("bearing %.2f\n", (double)sa_bearing(at, target));
    printf("shorter arc %+.2f\n", (double)sa_arc(heading, sa_bearing(at, target)));
    printf("turning radius %.1f\n", (double)sa_turning_radius(speed, turn));
    for (; sa_distance(at, target) > speed; ticks++) {
        heading = sa_turn_toward(heading, sa_bearing(at, target), turn);
        at = sa_add(at, sa_scale(sa_direction(heading), speed));
    }
    printf("arrived after %d ticks\n", ticks);
    return 0;
}
