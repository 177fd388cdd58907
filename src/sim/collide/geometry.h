/* The plane geometry behind walls, wakes and loops: the nearest points of line segments, finding
 * the loop that a path closes, and testing whether a loop encloses a point. Nothing here depends
 * on a World, so the pilot and the drawing code use it too. */
#ifndef SIM_COLLIDE_GEOMETRY_H
#define SIM_COLLIDE_GEOMETRY_H

#include "arena/arena.h"
#include "base/clamp.h"
#include "shortarc/angle.h"

/* ---- Segments ---- */

typedef struct {
    sa_vec2 from, to;
} Segment;

/* Returns how far along a segment its nearest point to `point` lies, as a fraction from 0 to 1. */
static inline float segment_fraction(Segment segment, sa_vec2 point)
{
    sa_vec2 along = sa_sub(segment.to, segment.from);
    float square = sa_dot(along, along);
    return square > 0 ? clamp(sa_dot(sa_sub(point, segment.from), along) / square, 0, 1) : 0;
}

/* Returns the point that lies a fraction of the way along a segment. */
static inline sa_vec2 segment_at(Segment segment, float fraction)
{
    return sa_add(segment.from, sa_scale(sa_sub(segment.to, segment.from), fraction));
}

/* Returns the point of a segment that is nearest to `point`. */
static inline sa_vec2 segment_nearest(Segment segment, sa_vec2 point)
{
    return segment_at(segment, segment_fraction(segment, point));
}

/* The places at which two segments are nearest to each other. */
typedef struct {
    float first, second; /* How far along each segment the place is, as a fraction from 0 to 1. */
    float distance;      /* The distance between the two places. It is 0 if the segments cross. */
} ClosestPoints;

ClosestPoints segments_closest(Segment first, Segment second);

/* ---- Loops ---- */

/* The points of a path, oldest first, or the corners of a loop. In an arena that wraps, the points
 * continue outside the arena instead of wrapping, so that consecutive points stay close
 * together. */
typedef struct {
    int count;
    sa_vec2 points[MAX_WAKE + 3];
} Polyline;

/* A move of the ship, and the conditions under which it closes a loop. */
typedef struct {
    sa_vec2 to;     /* Where the ship moves to, from the last point of its path. */
    float reach;    /* How near the move must come to the path, in pixels. */
    float min_area; /* The smallest area that counts as a loop, in square pixels. */
    sa_vec2 ahead;  /* If nonzero, only parts of the path in this direction from the ship count. */
} LoopQuery;

/* Tests whether a move closes a loop with the path behind it. If it does, the function writes the
 * loop that closes first to `loop`, and returns true. */
bool loop_find(const Polyline *path, LoopQuery query, Polyline *loop);

/* Returns the area of a loop, in square pixels. */
float loop_area(const Polyline *loop);

/* An axis-aligned bounding box. */
typedef struct {
    sa_vec2 low, high;
} Bounds;

Bounds loop_bounds(const Polyline *loop);

/* Returns the centre of a loop's bounding box. */
sa_vec2 loop_middle(const Polyline *loop);

/* ---- Which points a loop encloses ---- */

enum {
    ENCLOSURE_STRIPS = 64,
    EDGES_IN_A_WORD = 64,
    EDGE_WORDS = (MAX_WAKE + 3) / EDGES_IN_A_WORD + 1
};

/* A loop that has been prepared for testing many points. It is cut into horizontal strips, and each
 * strip lists the few edges that pass through it. A point is tested only against the edges of its
 * strip, which is exact, and about as fast for a long loop as for a short one. */
typedef struct {
    const Polyline *loop;
    Bounds bounds;
    sa_vec2 seam;
    float strips_per_pixel;
    /* For each strip, one bit for each edge. Bit n is 1 if the edge that ends at corner n enters
     * the strip. */
    uint64_t edges[EDGE_WORDS][ENCLOSURE_STRIPS];
} Enclosure;

/* Prepares a loop for enclosure_holds. The loop must outlive the Enclosure. `seam` comes from
 * edges_seam. */
void enclosure_make(Enclosure *enclosure, const Polyline *loop, sa_vec2 seam);

/* Whether a point is inside the loop, by the nonzero winding rule. If the arena wraps, the point
 * also counts as inside when a copy of it, moved by whole arena widths and heights, is inside. */
bool enclosure_holds(const Enclosure *enclosure, sa_vec2 point);

#endif
