/* When a path has come back to itself, and the loop that it then makes. It is pure geometry. */
#ifndef SIM_COLLIDE_LOOP_H
#define SIM_COLLIDE_LOOP_H

#include "arena/arena.h"
#include "sim/collide/geometry.h"

/* A path, oldest point first, or the corners of a loop. Where the arena wraps, the points run on
 * past the seam, so that neighbours stay neighbours. */
typedef struct {
    int count;
    sa_vec2 points[MAX_WAKE + 3];
} Track;

typedef struct {
    sa_vec2 to;  /* where the ship goes from the path's last point */
    float reach; /* how near it must come to the path */
    float min_area;
    sa_vec2 ahead; /* only a point on this side of the ship will do; zero for any */
} Closing;

/* Finds the first loop that the ship's step closes. */
bool loop_find(const Track *path, Closing closing, Track *loop);

float loop_area(const Track *loop);

/* Twice the area of the triangle from the origin to two points; positive if they go clockwise. */
static inline double swept(sa_vec2 origin, sa_vec2 a, sa_vec2 b)
{
    return ((double)a.x - origin.x) * ((double)b.y - origin.y) -
           ((double)a.y - origin.y) * ((double)b.x - origin.x);
}

/* The smallest upright box round it. */
typedef struct {
    sa_vec2 low, high;
} Bounds;

Bounds loop_bounds(const Track *loop);
sa_vec2 loop_middle(const Track *loop);

#endif
