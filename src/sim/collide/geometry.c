#include "sim/collide/geometry.h"

static Meeting meeting_at(Segment first, Segment second, float first_share, float second_share)
{
    return (Meeting){first_share, second_share,
                     sa_distance(segment_at(first, first_share), segment_at(second, second_share))};
}

Meeting segments_meet(Segment first, Segment second)
{
    sa_vec2 a = sa_sub(first.to, first.from);
    sa_vec2 b = sa_sub(second.to, second.from);
    sa_vec2 between = sa_sub(second.from, first.from);
    float turn = sa_cross(a, b);
    if (turn != 0) {
        Meeting crossing = {sa_cross(between, b) / turn, sa_cross(between, a) / turn, 0};
        if (crossing.first >= 0 && crossing.first <= 1 && crossing.second >= 0 &&
            crossing.second <= 1)
            return crossing;
    }
    /* Otherwise the nearest point of one of them is an end. */
    const Meeting ends[] = {meeting_at(first, second, 0, segment_share(second, first.from)),
                            meeting_at(first, second, 1, segment_share(second, first.to)),
                            meeting_at(first, second, segment_share(first, second.from), 0),
                            meeting_at(first, second, segment_share(first, second.to), 1)};
    Meeting nearest = ends[0];
    for (int i = 1; i < 4; i++)
        if (ends[i].distance < nearest.distance)
            nearest = ends[i];
    return nearest;
}
