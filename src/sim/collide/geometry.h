/* Where straight lines come nearest to points, and to each other. */
#ifndef SIM_COLLIDE_SEGMENTS_H
#define SIM_COLLIDE_SEGMENTS_H

#include "base/clamp.h"
#include "shortarc/angle.h"

typedef struct {
    sa_vec2 from, to;
} Segment;

/* How far along the segment, from 0 to 1, it is nearest to a point. */
static inline float segment_share(Segment segment, sa_vec2 point)
{
    sa_vec2 along = sa_sub(segment.to, segment.from);
    float square = sa_dot(along, along);
    return square > 0 ? clamp(sa_dot(sa_sub(point, segment.from), along) / square, 0, 1) : 0;
}

static inline sa_vec2 segment_at(Segment segment, float share)
{
    return sa_add(segment.from, sa_scale(sa_sub(segment.to, segment.from), share));
}

static inline sa_vec2 segment_nearest(Segment segment, sa_vec2 point)
{
    return segment_at(segment, segment_share(segment, point));
}

/* Where two segments are nearest: the share of each, and the distance, which is 0 if they cross. */
typedef struct {
    float first, second;
    float distance;
} Meeting;

Meeting segments_meet(Segment first, Segment second);

#endif
