#include "sim/collide/geometry.h"

#include <string.h>

#include "base/clamp.h"

/* ---- Segments ---- */

static ClosestPoints closest_at(Segment first, Segment second, float first_fraction,
                                float second_fraction)
{
    return (ClosestPoints){
        first_fraction, second_fraction,
        sa_distance(segment_at(first, first_fraction), segment_at(second, second_fraction))};
}

ClosestPoints segments_closest(Segment first, Segment second)
{
    sa_vec2 a = sa_sub(first.to, first.from);
    sa_vec2 b = sa_sub(second.to, second.from);
    sa_vec2 between = sa_sub(second.from, first.from);
    float turn = sa_cross(a, b);
    if (turn != 0) {
        ClosestPoints crossing = {sa_cross(between, b) / turn, sa_cross(between, a) / turn, 0};
        if (crossing.first >= 0 && crossing.first <= 1 && crossing.second >= 0 &&
            crossing.second <= 1)
            return crossing;
    }
    /* If the segments do not cross, one of the two closest points is the end of a segment. */
    const ClosestPoints ends[] = {
        closest_at(first, second, 0, segment_fraction(second, first.from)),
        closest_at(first, second, 1, segment_fraction(second, first.to)),
        closest_at(first, second, segment_fraction(first, second.from), 0),
        closest_at(first, second, segment_fraction(first, second.to), 1)};
    ClosestPoints nearest = ends[0];
    for (int i = 1; i < 4; i++)
        if (ends[i].distance < nearest.distance)
            nearest = ends[i];
    return nearest;
}

/* ---- Finding a loop ---- */

/* Returns twice the signed area of a triangle. It is positive if the corners go clockwise. */
static inline double twice_triangle_area(sa_vec2 origin, sa_vec2 a, sa_vec2 b)
{
    return ((double)a.x - origin.x) * ((double)b.y - origin.y) -
           ((double)a.y - origin.y) * ((double)b.x - origin.x);
}

static bool are_far_apart(Segment a, Segment b, float reach)
{
    return fminf(a.from.x, a.to.x) > fmaxf(b.from.x, b.to.x) + reach ||
           fminf(b.from.x, b.to.x) > fmaxf(a.from.x, a.to.x) + reach ||
           fminf(a.from.y, a.to.y) > fmaxf(b.from.y, b.to.y) + reach ||
           fminf(b.from.y, b.to.y) > fmaxf(a.from.y, a.to.y) + reach;
}

/* Walks the path backward, and tests the ship's move against each piece. `fan` is twice the
 * signed area of the path walked so far, as a fan of triangles from its last point. It gives the
 * area of each candidate loop without another pass over the points. */
bool loop_find(const Polyline *path, LoopQuery query, Polyline *loop)
{
    if (path->count < 2)
        return false;
    const sa_vec2 last = path->points[path->count - 1];
    const Segment step = {last, query.to};
    double fan = 0;
    float soonest = INFINITY;
    /* The index of the oldest point of the path that is a corner of the loop, or 0 for no loop. */
    int first = 0;
    Segment gap = step;
    for (int i = path->count - 1; i > 0; i--) {
        Segment piece = {path->points[i - 1], path->points[i]};
        if (!are_far_apart(step, piece, query.reach)) {
            ClosestPoints closest = segments_closest(step, piece);
            Segment across = {segment_at(step, closest.first), segment_at(piece, closest.second)};
            double area = fabs(fan + twice_triangle_area(last, across.to, piece.to) +
                               twice_triangle_area(last, across.from, across.to)) /
                          2;
            float way = sa_distance(last, across.from) + closest.distance;
            if (closest.distance <= query.reach && area >= query.min_area && way < soonest &&
                sa_dot(query.ahead, sa_sub(across.to, across.from)) >= 0) {
                soonest = way;
                first = i;
                gap = across;
            }
        }
        fan += twice_triangle_area(last, piece.from, piece.to);
    }
    if (first == 0)
        return false;
    loop->count = path->count - first + 2;
    loop->points[0] = gap.to;
    memcpy(loop->points + 1, path->points + first, (size_t)(path->count - first) * sizeof(sa_vec2));
    loop->points[loop->count - 1] = gap.from;
    return true;
}

float loop_area(const Polyline *loop)
{
    double fan = 0;
    for (int i = 2; i < loop->count; i++)
        fan += twice_triangle_area(loop->points[0], loop->points[i - 1], loop->points[i]);
    return (float)(fabs(fan) / 2);
}

Bounds loop_bounds(const Polyline *loop)
{
    Bounds bounds = {loop->points[0], loop->points[0]};
    for (const sa_vec2 *point = loop->points; point < loop->points + loop->count; point++) {
        bounds.low = sa_vec(fminf(bounds.low.x, point->x), fminf(bounds.low.y, point->y));
        bounds.high = sa_vec(fmaxf(bounds.high.x, point->x), fmaxf(bounds.high.y, point->y));
    }
    return bounds;
}

sa_vec2 loop_middle(const Polyline *loop)
{
    Bounds bounds = loop_bounds(loop);
    return sa_scale(sa_add(bounds.low, bounds.high), 0.5f);
}

/* ---- Which points a loop encloses ---- */

enum {
    /* The most copies of a point that are tested along each axis, in an arena that wraps. */
    MAX_COPIES = 8
};

static int strip_at(const Enclosure *enclosure, float y)
{
    return (int)clamp((y - enclosure->bounds.low.y) * enclosure->strips_per_pixel, 0,
                      ENCLOSURE_STRIPS - 1);
}

static int words_of(const Polyline *loop)
{
    return loop->count / EDGES_IN_A_WORD + 1;
}

static sa_vec2 corner_before(const Polyline *loop, int corner)
{
    return loop->points[(corner > 0 ? corner : loop->count) - 1];
}

void enclosure_make(Enclosure *enclosure, const Polyline *loop, sa_vec2 seam)
{
    Bounds bounds = loop_bounds(loop);
    enclosure->loop = loop;
    enclosure->bounds = bounds;
    enclosure->seam = seam;
    enclosure->strips_per_pixel = ENCLOSURE_STRIPS / (bounds.high.y - bounds.low.y + 1);
    memset(enclosure->edges, 0, (size_t)words_of(loop) * sizeof *enclosure->edges);
    for (int corner = 0; corner < loop->count; corner++) {
        float from = corner_before(loop, corner).y;
        float to = loop->points[corner].y;
        int last = strip_at(enclosure, fmaxf(from, to));
        for (int strip = strip_at(enclosure, fminf(from, to)); strip <= last; strip++)
            enclosure->edges[corner / EDGES_IN_A_WORD][strip] |= (uint64_t)1
                                                                 << corner % EDGES_IN_A_WORD;
    }
}

/* Casts a ray to the right from a point. Returns 1 if an edge crosses the ray going down, -1 if
 * it crosses going up, and otherwise 0. The sum over all the edges is the winding number. */
static int winding_of_edge(sa_vec2 point, sa_vec2 from, sa_vec2 to)
{
    bool downward = to.y > point.y;
    int crosses =
        ((from.y > point.y) != downward) & ((twice_triangle_area(point, from, to) > 0) == downward);
    return downward ? crosses : -crosses;
}

static bool winds_round(const Enclosure *enclosure, sa_vec2 point)
{
    const Polyline *loop = enclosure->loop;
    int strip = strip_at(enclosure, point.y);
    int windings = 0;
    for (int word = 0; word < words_of(loop); word++) {
        for (uint64_t edges = enclosure->edges[word][strip]; edges; edges &= edges - 1) {
            int corner = word * EDGES_IN_A_WORD + __builtin_ctzll(edges);
            windings += winding_of_edge(point, corner_before(loop, corner), loop->points[corner]);
        }
    }
    return windings != 0;
}

bool enclosure_holds(const Enclosure *enclosure, sa_vec2 point)
{
    const Bounds bounds = enclosure->bounds;
    const sa_vec2 seam = enclosure->seam;
    if (seam.x == 0)
        return point.x >= bounds.low.x && point.x <= bounds.high.x && point.y >= bounds.low.y &&
               point.y <= bounds.high.y && winds_round(enclosure, point);
    sa_vec2 first = sa_vec(point.x + seam.x * ceilf((bounds.low.x - point.x) / seam.x),
                           point.y + seam.y * ceilf((bounds.low.y - point.y) / seam.y));
    int columns = (int)fminf(MAX_COPIES, floorf((bounds.high.x - first.x) / seam.x) + 1);
    int rows = (int)fminf(MAX_COPIES, floorf((bounds.high.y - first.y) / seam.y) + 1);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            if (winds_round(enclosure,
                            sa_add(first, sa_vec((float)column * seam.x, (float)row * seam.y))))
                return true;
    return false;
}
