/* Finds the loop that two paths close between them, which is called a shared loop.
 *
 * Two paths join where they come within a reach of each other. A shared loop runs from one join to
 * another along one path, and back along the other. A straight line closes each of the two gaps.
 * Nothing here depends on a World, so the pilot and the drawing code can use it too. */
#ifndef SIM_COLLIDE_SHARED_LOOP_H
#define SIM_COLLIDE_SHARED_LOOP_H

#include "sim/collide/geometry.h"

/* Between the two joins, the paths must have been this many times the reach apart. Two ships that
 * fly side by side therefore close no loops. */
#define SHARED_LOOP_PARTING 1.5f
/* Each path must make at least this share of the two stretches' length. */
#define SHARED_LOOP_LEAST_SHARE 0.2f

/* Some consecutive points of a Polyline, oldest first. */
typedef struct {
    const sa_vec2 *points;
    int count;
} PathPart;

typedef struct {
    PathPart own;        /* The path whose last point may close the loop. */
    PathPart other;      /* The path that it may close on. */
    float reach;         /* The paths join where two of their points are within this many pixels. */
    float closing_reach; /* The same for the last point of `own`. A preview makes it longer. */
    float min_area;      /* The smallest area that counts as a loop, in square pixels. */
    sa_vec2 ahead; /* If nonzero, the loop closes only in this direction from that last point. */
    sa_vec2 seam;  /* From edges_seam. The paths may lie in different copies of the arena. */
} SharedLoopQuery;

/* Tests whether the last point of one path closes a loop with another path. If so, it writes the
 * loop to `loop`, and returns how many points the other path has from the loop's newest point on.
 * Otherwise it returns 0, and `loop` holds nothing of use.
 *
 * The loop lies in the same copy of the arena as `own`. As with loop_find, its last corner is the
 * point that closes it, and its first corner is the place that this point has reached. */
int shared_loop_find(SharedLoopQuery query, Polyline *loop);

#endif
