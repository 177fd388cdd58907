/* The shortest way round a course for the ship's turning circle.
 *
 * Between two checkpoints it is a Dubins path, so all that is unknown is where each is crossed, and
 * on what heading. Every choice on a grid is tried, by dynamic programming, and the grid is then
 * narrowed round the best. Walls and borders play no part: a line that meets one is not given. */
#ifndef SIM_SHORTEST_LINE_H
#define SIM_SHORTEST_LINE_H

#include "sim/world.h"

enum {
    MAX_LINE_LEGS = 24
};

typedef struct {
    int count; /* one for each checkpoint; 0 if there is no line */
    sa_path legs[MAX_LINE_LEGS];
    float length;
} ShortestLine;

/* Whether it is a course, of no more checkpoints than MAX_LINE_LEGS, for a ship that does not wrap,
 * and has one circle and no inertia. */
bool shortest_line_suits(const Arena *arena);

/* From where the ship is, through all the checkpoints. It takes a few tenths of a second. */
ShortestLine shortest_line_find(const World *world);

#endif
