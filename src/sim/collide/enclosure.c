#include "sim/collide/enclosure.h"

#include <string.h>

#include "base/clamp.h"

enum {
    MAX_COPIES = 8 /* along each axis */
};

static int strip_at(const Enclosure *enclosure, float y)
{
    return (int)clamp((y - enclosure->bounds.low.y) * enclosure->strips_per_pixel, 0,
                      ENCLOSURE_STRIPS - 1);
}

static int words_of(const Track *loop)
{
    return loop->count / EDGES_IN_A_WORD + 1;
}

static sa_vec2 corner_before(const Track *loop, int corner)
{
    return loop->points[(corner > 0 ? corner : loop->count) - 1];
}

void enclosure_make(Enclosure *enclosure, const Track *loop, sa_vec2 seam)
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

/* For an edge that crosses the line to the right of the point: 1 if downward, and -1 if upward. */
static int crossing(sa_vec2 point, sa_vec2 from, sa_vec2 to)
{
    bool downward = to.y > point.y;
    int crosses = ((from.y > point.y) != downward) & ((swept(point, from, to) > 0) == downward);
    return downward ? crosses : -crosses;
}

static bool winds_round(const Enclosure *enclosure, sa_vec2 point)
{
    const Track *loop = enclosure->loop;
    int strip = strip_at(enclosure, point.y);
    int windings = 0;
    for (int word = 0; word < words_of(loop); word++) {
        for (uint64_t edges = enclosure->edges[word][strip]; edges; edges &= edges - 1) {
            int corner = word * EDGES_IN_A_WORD + __builtin_ctzll(edges);
            windings += crossing(point, corner_before(loop, corner), loop->points[corner]);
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
