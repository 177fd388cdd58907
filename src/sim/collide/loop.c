#include "sim/collide/loop.h"

#include <string.h>

static bool are_far_apart(Segment a, Segment b, float reach)
{
    return fminf(a.from.x, a.to.x) > fmaxf(b.from.x, b.to.x) + reach ||
           fminf(b.from.x, b.to.x) > fmaxf(a.from.x, a.to.x) + reach ||
           fminf(a.from.y, a.to.y) > fmaxf(b.from.y, b.to.y) + reach ||
           fminf(b.from.y, b.to.y) > fmaxf(a.from.y, a.to.y) + reach;
}

/* The path is walked backward, with the area behind kept as a fan of triangles from its last point.
 */
bool loop_find(const Track *path, Closing closing, Track *loop)
{
    if (path->count < 2)
        return false;
    const sa_vec2 last = path->points[path->count - 1];
    const Segment step = {last, closing.to};
    double fan = 0;
    float soonest = INFINITY;
    int first = 0; /* the first of the path's points that is a corner of the loop */
    Segment gap = step;
    for (int i = path->count - 1; i > 0; i--) {
        Segment piece = {path->points[i - 1], path->points[i]};
        if (!are_far_apart(step, piece, closing.reach)) {
            Meeting meeting = segments_meet(step, piece);
            Segment across = {segment_at(step, meeting.first), segment_at(piece, meeting.second)};
            double area =
                fabs(fan + swept(last, across.to, piece.to) + swept(last, across.from, across.to)) /
                2;
            float way = sa_distance(last, across.from) + meeting.distance;
            if (meeting.distance <= closing.reach && area >= closing.min_area && way < soonest &&
                sa_dot(closing.ahead, sa_sub(across.to, across.from)) >= 0) {
                soonest = way;
                first = i;
                gap = across;
            }
        }
        fan += swept(last, piece.from, piece.to);
    }
    if (first == 0)
        return false;
    loop->count = path->count - first + 2;
    loop->points[0] = gap.to;
    memcpy(loop->points + 1, path->points + first, (size_t)(path->count - first) * sizeof(sa_vec2));
    loop->points[loop->count - 1] = gap.from;
    return true;
}

float loop_area(const Track *loop)
{
    double fan = 0;
    for (int i = 2; i < loop->count; i++)
        fan += swept(loop->points[0], loop->points[i - 1], loop->points[i]);
    return (float)(fabs(fan) / 2);
}

Bounds loop_bounds(const Track *loop)
{
    Bounds bounds = {loop->points[0], loop->points[0]};
    for (const sa_vec2 *point = loop->points; point < loop->points + loop->count; point++) {
        bounds.low = sa_vec(fminf(bounds.low.x, point->x), fminf(bounds.low.y, point->y));
        bounds.high = sa_vec(fmaxf(bounds.high.x, point->x), fmaxf(bounds.high.y, point->y));
    }
    return bounds;
}

sa_vec2 loop_middle(const Track *loop)
{
    Bounds bounds = loop_bounds(loop);
    return sa_scale(sa_add(bounds.low, bounds.high), 0.5f);
}
