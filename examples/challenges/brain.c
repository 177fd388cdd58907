/* A starter for the challenges that are played by a brain. Copy it, and fill in `turn`.
 *
 *     cc brain.c -o brain -lm
 *     shortarc challenge-east --brain blue=./brain
 *
 * docs/challenges/README.md explains the challenges. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define PI 3.14159265358979323846

/* Your chaser. x grows to the right, and y grows downward. */
typedef struct {
    double x, y;
    double heading; /* in degrees clockwise from up, from 0 to 360 */
    double speed;   /* the pixels that it moves in a tick */
    double turn;    /* the most degrees that it can turn in a tick */
} Me;

/* Where the target is, and how far it moves in a tick. */
typedef struct {
    double x, y, vx, vy;
} Target;

/* Returns the degrees to turn. A positive turn is clockwise. */
static double turn(Me me, Target target)
{
    double dx = target.x - me.x;
    double dy = target.y - me.y;
    double distance = hypot(dx, dy);
    /* You will want atan2, sqrt and PI.
     * To see a value, write: fprintf(stderr, "%g\n", distance); */
    return 0 * distance; /* YOUR ANSWER */
}

/* The game sends one line in each tick, and waits for one number. */
int main(void)
{
    char line[512];
    while (fgets(line, sizeof line, stdin)) {
        double n[10]; /* X Y HEADING TARGET_X TARGET_Y TURN ID SPEED TARGET_VX TARGET_VY */
        char *rest = line;
        for (int i = 0; i < 10; i++)
            n[i] = strtod(rest, &rest);
        printf("%.9g\n",
               turn((Me){n[0], n[1], n[2], n[7], n[5]}, (Target){n[3], n[4], n[8], n[9]}));
        fflush(stdout);
    }
    return 0;
}
