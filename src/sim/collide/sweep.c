#include "sim/collide/sweep.h"

#include "base/clamp.h"
#include "sim/edges.h"

/* This file computes with doubles. The formulas square the length of a step, and next to the
 * square of 1,000 pixels a float has too little precision left for a radius of 3. */

/* The border cuts a path into straight legs. The next leg is looked up this long after the
 * previous one ends, so that rounding cannot return the same leg again. */
static const double NUDGE = 1e-9;

enum {
    /* The costs of testing one wrapped copy of a circle, and one leg, in roughly nanoseconds. */
    WORK_OF_A_COPY = 8,
    WORK_OF_A_LEG = 80
};

/* The motion along one axis during a straight part of a path, which lasts until the moment
 * `until`. */
typedef struct {
    double at, velocity, until;
} AxisLeg;

/* The position and velocity of one circle relative to another. `reach` is the sum of their
 * radii. */
typedef struct {
    double x, y, vx, vy, reach;
} RelativeMotion;

static double earlier(double a, double b)
{
    return a < b ? a : b;
}

/* Returns the smallest t at which |position + velocity * t| = reach, or SWEEP_NEVER. It returns
 * 0 if the circles already overlap. This form of the quadratic formula never subtracts two
 * nearly equal numbers, and never divides by a tiny speed. */
static double first_touch(RelativeMotion p)
{
    double gap = p.x * p.x + p.y * p.y - p.reach * p.reach;
    if (gap <= 0)
        return 0;
    double closing = -(p.x * p.vx + p.y * p.vy);
    double aside = p.x * p.vy - p.y * p.vx;
    double square = (p.vx * p.vx + p.vy * p.vy) * p.reach * p.reach - aside * aside;
    return closing > 0 && square >= 0 ? gap / (closing + sqrt(square)) : SWEEP_NEVER;
}

/* Returns the moment at which a coordinate reaches the border that it is moving toward. The
 * coordinate has the value `at` at the moment t. */
static double time_at_wall(double at, double step, double low, double high, double t)
{
    if (step == 0)
        return SWEEP_NEVER;
    return t + ((step > 0 ? high : low) - at) / step;
}

static AxisLeg stopped_leg(double at, double step, double low, double high, double t)
{
    if (at < low)
        return (AxisLeg){low, 0, step > 0 ? t + (low - at) / step : SWEEP_NEVER};
    if (at > high)
        return (AxisLeg){high, 0, step < 0 ? t + (high - at) / step : SWEEP_NEVER};
    return (AxisLeg){at, step, time_at_wall(at, step, low, high, t)};
}

static AxisLeg bounced_leg(double at, double step, double low, double high, double t)
{
    double span = high - low;
    double walls = floor((at - low) / span);
    double along = at - low - walls * span;
    double until = time_at_wall(along, step, 0, span, t);
    return (long long)walls % 2 == 0 ? (AxisLeg){low + along, step, until}
                                     : (AxisLeg){high - along, -step, until};
}

/* Returns the motion of a path along one axis at the moment t, after applying its edge rule. */
static AxisLeg leg_at(const Path *path, float from, float step, float side, double t)
{
    float low = path->radius;
    float high = side - path->radius;
    if (path->edges == EDGES_STOP)
        return stopped_leg(from + step * t, step, low, high, t);
    if (path->edges == EDGES_BOUNCE)
        return bounced_leg(clamp(from, low, high) + step * t, step, low, high, t);
    /* A very fast path that wraps is cut into legs of one arena length, so that each leg meets
     * only a few copies of the other circle. */
    bool laps = path->edges == EDGES_WRAP && fabsf(step) > side;
    return (AxisLeg){from + step * t, step, laps ? t + side / fabsf(step) : SWEEP_NEVER};
}

/* Returns the moment of a circle's first contact with any nearby copy of a second circle. In an
 * arena that wraps, a circle has a copy at every multiple of the arena's width and height. */
static double first_touch_of_any_copy(const Arena *arena, RelativeMotion p, double duration,
                                      int64_t *work)
{
    double x_end = p.x + p.vx * duration;
    double y_end = p.y + p.vy * duration;
    long long left = (long long)ceil((earlier(p.x, x_end) - p.reach) / arena->width);
    long long top = (long long)ceil((earlier(p.y, y_end) - p.reach) / arena->height);
    double right = -earlier(-p.x, -x_end) + p.reach;
    double bottom = -earlier(-p.y, -y_end) + p.reach;
    double first = SWEEP_NEVER;
    for (long long row = top; (double)row * arena->height <= bottom; row++) {
        for (long long column = left; (double)column * arena->width <= right; column++) {
            RelativeMotion copy = p;
            copy.x -= (double)column * arena->width;
            copy.y -= (double)row * arena->height;
            first = earlier(first, first_touch(copy));
            *work += WORK_OF_A_COPY;
        }
    }
    return first;
}

/* Whether a circle has flown out through an open border. It is then really outside the arena,
 * and must not be treated as if it had wrapped. */
static bool has_left(const Arena *arena, const Path *path, double t)
{
    sa_vec2 at = sa_add(path->from, sa_scale(path->step, (float)t));
    sa_vec2 near = edges_inside(arena, at, -2 * path->radius);
    return path->edges == EDGES_OPEN && (at.x != near.x || at.y != near.y);
}

/* Sweeps two paths that may bend or wrap, by dividing the tick into intervals in which both move
 * in straight lines. */
static double sweep_by_legs(const Arena *arena, const Path *a, const Path *b, double until,
                            int64_t *work)
{
    bool seam = a->edges == EDGES_WRAP || b->edges == EDGES_WRAP;
    for (double t = 0;;) {
        double read_at = t > 0 ? t + NUDGE : 0;
        AxisLeg ax = leg_at(a, a->from.x, a->step.x, arena->width, read_at);
        AxisLeg ay = leg_at(a, a->from.y, a->step.y, arena->height, read_at);
        AxisLeg bx = leg_at(b, b->from.x, b->step.x, arena->width, read_at);
        AxisLeg by = leg_at(b, b->from.y, b->step.y, arena->height, read_at);
        double end = earlier(earlier(ax.until, ay.until), earlier(bx.until, by.until));
        end = earlier(end, until);

        RelativeMotion p = {bx.at - ax.at, by.at - ay.at, bx.velocity - ax.velocity,
                            by.velocity - ay.velocity, (double)a->radius + b->radius};
        bool copies = seam && !has_left(arena, a, t) && !has_left(arena, b, t);
        double touch =
            t + (copies ? first_touch_of_any_copy(arena, p, end - t, work) : first_touch(p));
        *work += WORK_OF_A_LEG;
        if (touch <= end)
            return touch;
        if (end >= until)
            return SWEEP_NEVER;
        t = end > t + NUDGE ? end : t + NUDGE;
    }
}

double sweep(const Arena *arena, const Path *a, const Path *b, double until, int64_t *work)
{
    if (a->edges != EDGES_OPEN || b->edges != EDGES_OPEN)
        return sweep_by_legs(arena, a, b, until, work);
    double touch = first_touch((RelativeMotion){
        (double)b->from.x - a->from.x, (double)b->from.y - a->from.y, (double)b->step.x - a->step.x,
        (double)b->step.y - a->step.y, (double)a->radius + b->radius});
    return touch <= until ? touch : SWEEP_NEVER;
}

PathLeg path_leg(const Arena *arena, const Path *path, double from)
{
    double t = from + NUDGE;
    AxisLeg x = leg_at(path, path->from.x, path->step.x, arena->width, t);
    AxisLeg y = leg_at(path, path->from.y, path->step.y, arena->height, t);
    double until = earlier(1, fmax(t, earlier(x.until, y.until)));
    return (PathLeg){x.at - x.velocity * NUDGE, y.at - y.velocity * NUDGE,
                     x.at + x.velocity * (until - t), y.at + y.velocity * (until - t), until};
}

/* ---- The earliest hits ---- */

static bool is_later(Hit a, Hit b)
{
    return a.time != b.time ? a.time > b.time : a.id > b.id;
}

/* Replaces the top of a heap of hits, and moves the new hit down until the latest is on top
 * again. */
static void heap_replace_top(Hit *heap, int count, Hit hit)
{
    int place = 0;
    for (int child = 1; child < count; child = 2 * place + 1) {
        child += child + 1 < count && is_later(heap[child + 1], heap[child]);
        if (!is_later(heap[child], hit))
            break;
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = hit;
}

static void heap_add(Hits *hits, Hit hit)
{
    int place = hits->count++;
    for (; place > 0 && is_later(hit, hits->list[(place - 1) / 2]); place = (place - 1) / 2)
        hits->list[place] = hits->list[(place - 1) / 2];
    hits->list[place] = hit;
}

void hits_try(Hits *hits, const Arena *arena, const Path *path, const Path *body, Pool *pool,
              int index)
{
    const Hit *to_beat = hits_to_beat(hits);
    Hit hit = {sweep(arena, path, body, to_beat ? to_beat->time : 1, &hits->work), pool->id[index],
               index, pool};
    if (hit.time == SWEEP_NEVER)
        return;
    if (!to_beat)
        heap_add(hits, hit);
    else if (is_later(*to_beat, hit))
        heap_replace_top(hits->list, hits->count, hit);
}

void hits_sort(Hits *hits)
{
    for (int end = hits->count - 1; end > 0; end--) {
        Hit latest = hits->list[0];
        heap_replace_top(hits->list, end, hits->list[end]);
        hits->list[end] = latest;
    }
}
