#include "sim/collide/shared_loop.h"

#include <stdlib.h>

#include "sim/edges.h"

/* The point of the other path that is nearest to some place. */
typedef struct {
    int index;
    float distance;
} Nearest;

static sa_vec2 short_way(sa_vec2 offset, sa_vec2 seam)
{
    return seam.x == 0
               ? offset
               : sa_vec(edges_short_way(offset.x, seam.x), edges_short_way(offset.y, seam.y));
}

static Nearest nearest_point(PathPart path, sa_vec2 place, sa_vec2 seam, sa_vec2 ahead)
{
    int nearest = 0;
    float least = INFINITY;
    for (int i = 0; i < path.count; i++) {
        sa_vec2 way = short_way(sa_sub(path.points[i], place), seam);
        if (sa_dot(way, way) < least && sa_dot(ahead, way) >= 0) {
            least = sa_dot(way, way);
            nearest = i;
        }
    }
    return (Nearest){nearest, sqrtf(least)};
}

/* The stretch of a path from one index to another, in either direction. */
typedef struct {
    const sa_vec2 *points;
    int from, to;
    sa_vec2 shift; /* This moves the points into the loop's copy of the arena. */
} Stretch;

static int steps_in(Stretch stretch)
{
    return abs(stretch.to - stretch.from);
}

static sa_vec2 point_of(Stretch stretch, int steps)
{
    return sa_add(stretch.points[stretch.from + (stretch.to < stretch.from ? -steps : steps)],
                  stretch.shift);
}

static float length_of(Stretch stretch)
{
    float length = 0;
    for (int i = 0; i < steps_in(stretch); i++)
        length += sa_distance(point_of(stretch, i), point_of(stretch, i + 1));
    return length;
}

/* Adds both ends of a stretch to a loop, and every `stride`th point between them. */
static void add_corners(Polyline *loop, Stretch stretch, int stride)
{
    for (int i = 0; i < steps_in(stretch); i += stride)
        loop->points[loop->count++] = point_of(stretch, i);
    loop->points[loop->count++] = point_of(stretch, steps_in(stretch));
}

/* Makes the loop of two stretches. Returns whether it is large enough, and truly shared. */
static bool join(Stretch other, Stretch own, float min_area, Polyline *loop)
{
    const float lengths[] = {length_of(other), length_of(own)};
    if (fminf(lengths[0], lengths[1]) < SHARED_LOOP_LEAST_SHARE * (lengths[0] + lengths[1]))
        return false;
    /* Two long wakes can have more points than a loop has room for. */
    const int stride = 1 + (steps_in(other) + steps_in(own)) / MAX_WAKE;
    loop->count = 0;
    add_corners(loop, other, stride);
    add_corners(loop, own, stride);
    return loop_area(loop) >= min_area;
}

/* Returns the index of the first point, going back from `index`, that is at least `length` along
 * the path from it. It is -1 if there is none. */
static int walk_back(PathPart path, int index, float length)
{
    while (--index >= 0 && (length -= sa_distance(path.points[index], path.points[index + 1])) > 0)
        continue;
    return index;
}

/* Walks back along the own path from its end, looking first for a place where the paths have parted
 * and then for one where they join. The distance to the other path cannot change faster than the
 * walk goes, so most points need not be measured. */
int shared_loop_find(SharedLoopQuery query, Polyline *loop)
{
    const PathPart own = query.own, other = query.other;
    const sa_vec2 none = {0, 0};
    if (own.count < 2 || other.count < 2)
        return 0;
    const sa_vec2 end = own.points[own.count - 1];
    const Nearest meeting = nearest_point(other, end, query.seam, query.ahead);
    if (meeting.distance > query.closing_reach)
        return 0;
    const sa_vec2 gap = sa_sub(other.points[meeting.index], end);
    const sa_vec2 shift = sa_sub(short_way(gap, query.seam), gap);

    const float parting = SHARED_LOOP_PARTING * query.reach;
    bool has_parted = false;
    for (int i = own.count - 1; i >= 0;) {
        const Nearest near = nearest_point(other, sa_sub(own.points[i], shift), none, none);
        if (has_parted && near.distance <= query.reach) {
            if (join((Stretch){other.points, meeting.index, near.index, shift},
                     (Stretch){own.points, i, own.count - 1}, query.min_area, loop))
                return other.count - (meeting.index > near.index ? meeting.index : near.index);
            has_parted = false;
        }
        has_parted |= near.distance >= parting;
        i = walk_back(own, i, has_parted ? near.distance - query.reach : parting - near.distance);
    }
    return 0;
}
