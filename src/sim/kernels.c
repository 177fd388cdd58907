/* The compiler must be able to vectorise every loop in this file. A loop may therefore have no
 * branches, and may call only inline functions that have none, such as the _core functions of
 * angle.h. Check with gcc's -fopt-info-vec or clang's -Rpass=loop-vectorize. */
#include "sim/kernels.h"

#include "base/clamp.h"
#include "sim/edges.h"

#if defined(__clang__)
#define LANES_ARE_INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#else
#define LANES_ARE_INDEPENDENT _Pragma("GCC ivdep")
#endif

/* Loops over the bodies of a batch. `i` is the lane in the batch, and `body` is the index in the
 * pool. */
#define FOR_EACH_LANE(batch)                                                                       \
    const int first = (batch)->first;                                                              \
    const int count = (batch)->count;                                                              \
    LANES_ARE_INDEPENDENT for (int i = 0, body = first; i < count; i++, body++)

/* A body that is within this many pixels of its stop distance counts as having arrived. Rounding
 * would otherwise make it creep forward. */
static const float TOUCH_SLACK = 0.002f;

/* This is added to a divisor that might be zero, because testing for zero would need a branch. */
static const float NEVER_ZERO = 0.01f;
/* A limit on the predicted time to an interception, which keeps the meeting point finite. */
static const float MAX_LEAD_TICKS = 1e9f;

/* Multiplying consecutive ids by these two constants gives points that are spread evenly over a
 * square. This is the R2 low-discrepancy sequence, in 32-bit fixed point. */
static const uint32_t SCATTER_ACROSS = 0xc13fa9a9u, SCATTER_DOWN = 0x91e10da5u;

/* Multiplying consecutive jitter values by these two constants gives evenly spread shifts of the
 * lattice. They are the fractional parts of the square roots of 2 and 3, in 32-bit fixed point. */
static const uint32_t SHIFT_ACROSS = 0x6a09e667u, SHIFT_DOWN = 0xbb67ae85u;

/* Fills `dx` and `dy` with the vector from each body to a target. */
static inline void find_ways(const Batch *batch, const float *x, const float *y, sa_vec2 target,
                             sa_vec2 seam, float *dx, float *dy)
{
    FOR_EACH_LANE (batch) {
        dx[i] = target.x - x[body];
        dy[i] = target.y - y[body];
    }
    if (seam.x == 0.0f)
        return;
    LANES_ARE_INDEPENDENT for (int i = 0; i < count; i++)
    {
        dx[i] = edges_short_way(dx[i], seam.x);
        dy[i] = edges_short_way(dy[i], seam.y);
    }
}

static void locate(Batch *batch, const float *x, const float *y, sa_vec2 target, sa_vec2 seam)
{
    find_ways(batch, x, y, target, seam, batch->dx, batch->dy);
}

static void locate_nearer(Batch *batch, PossibleTarget target, sa_vec2 seam)
{
    const float *x = batch->pool->x;
    const float *y = batch->pool->y;
    /* Where nothing wraps, a side that is longer than any distance leaves the offsets alone. */
    const sa_vec2 side = seam.x == 0.0f ? sa_vec(STAY_PUT, STAY_PUT) : seam;
    if (target.is_first)
        for (int i = 0; i < BATCH_SIZE; i++)
            batch->dx[i] = batch->dy[i] = batch->vx[i] = batch->vy[i] = batch->stop_distance[i] =
                STAY_PUT;
    FOR_EACH_LANE (batch) {
        sa_vec2 to = sa_vec(edges_short_way(target.at.x - x[body], side.x),
                            edges_short_way(target.at.y - y[body], side.y));
        sa_vec2 best = sa_vec(batch->dx[i], batch->dy[i]);
        sa_vec2 velocity = sa_vec(batch->vx[i], batch->vy[i]);
        float radius = batch->stop_distance[i];
        bool is_nearer = sa_dot(to, to) < sa_dot(best, best);
        batch->dx[i] = is_nearer ? to.x : best.x;
        batch->dy[i] = is_nearer ? to.y : best.y;
        batch->vx[i] = is_nearer ? target.velocity.x : velocity.x;
        batch->vy[i] = is_nearer ? target.velocity.y : velocity.y;
        batch->stop_distance[i] = is_nearer ? target.radius : radius;
    }
}

/* Makes a ship the target of each body for which it ranks below `ranks`. `way_x` and `way_y` lead
 * from each body to the ship. */
static inline void prefer_ship(Batch *batch, Quarry ship, const float *way_x, const float *way_y,
                               const PlayerSet *owners, float *ranks)
{
    const int count = batch->count;
    LANES_ARE_INDEPENDENT for (int i = 0; i < count; i++)
    {
        sa_vec2 way = sa_vec(way_x[i], way_y[i]);
        sa_vec2 best = sa_vec(batch->dx[i], batch->dy[i]);
        sa_vec2 velocity = sa_vec(batch->vx[i], batch->vy[i]);
        float radius = batch->stop_distance[i];
        float least = ranks[i];
        float rank = quarry_rank(way, owners[i] & ship.spared_by);
        bool is_better = rank < least;
        ranks[i] = is_better ? rank : least;
        batch->dx[i] = is_better ? way.x : best.x;
        batch->dy[i] = is_better ? way.y : best.y;
        batch->vx[i] = is_better ? ship.velocity.x : velocity.x;
        batch->vy[i] = is_better ? ship.velocity.y : velocity.y;
        batch->stop_distance[i] = is_better ? ship.radius : radius;
    }
}

static void locate_ships(Batch *batch, const Quarries *ships, sa_vec2 seam)
{
    static const PlayerSet NO_OWNERS[BATCH_SIZE] = {0};
    const Pool *pool = batch->pool;
    const PlayerSet *owners = pool->owner ? pool->owner + batch->first : NO_OWNERS;
    const Quarry leader = ships->list[0];
    _Alignas(64) float ranks[BATCH_SIZE], way_x[BATCH_SIZE], way_y[BATCH_SIZE];
    locate(batch, pool->x, pool->y, leader.at, seam);
    FOR_EACH_LANE (batch) {
        ranks[i] = quarry_rank(sa_vec(batch->dx[i], batch->dy[i]), owners[i] & leader.spared_by);
        batch->vx[i] = leader.velocity.x;
        batch->vy[i] = leader.velocity.y;
        batch->stop_distance[i] = leader.radius;
    }
    for (const Quarry *ship = ships->list + 1; ship < ships->list + ships->count; ship++) {
        find_ways(batch, pool->x, pool->y, ship->at, seam, way_x, way_y);
        prefer_ship(batch, *ship, way_x, way_y, owners, ranks);
    }
}

/* Returns the heading of the vector (x, y). The zero vector has no heading, so it returns the
 * body's own heading instead. */
static inline float heading_along(float x, float y, float own)
{
    float heading = sa_heading_core(sa_vec(x, y));
    return fabsf(x) + fabsf(y) == 0.0f ? own : heading;
}

static void chase(Batch *batch)
{
    const float *heading = batch->pool->heading;
    FOR_EACH_LANE (batch)
        batch->want[i] = heading_along(batch->dx[i], batch->dy[i], heading[body]);
}

static void flee(Batch *batch)
{
    const float *heading = batch->pool->heading;
    FOR_EACH_LANE (batch)
        batch->want[i] = heading_along(-batch->dx[i], -batch->dy[i], heading[body]);
}

/* Heads for the point where the body can meet its target. If there is no such point, the lead
 * time is clamped to 0 and the body simply chases. */
static void intercept(Batch *batch)
{
    const float *heading = batch->pool->heading;
    const float *speed = batch->pool->speed;
    FOR_EACH_LANE (batch) {
        sa_vec2 velocity = sa_vec(batch->vx[i], batch->vy[i]);
        float time = sa_lead_time(sa_vec(batch->dx[i], batch->dy[i]), velocity, speed[body]);
        time = clamp(time, 0.0f, MAX_LEAD_TICKS);
        batch->want[i] = heading_along(batch->dx[i] + velocity.x * time,
                                       batch->dy[i] + velocity.y * time, heading[body]);
    }
}

/* Chases the target until it is within `range`, and then flees from it for `retreat` ticks. */
static void hit_and_run(Batch *batch, int tick)
{
    const float *heading = batch->pool->heading;
    int *flees_until = batch->pool->flees_until;
    const float range = batch->pool->kind->range;
    const int retreat = batch->pool->kind->retreat;
    FOR_EACH_LANE (batch) {
        float dx = batch->dx[i];
        float dy = batch->dy[i];
        int until = flees_until[body];
        int starts = (tick >= until) & (dx * dx + dy * dy <= range * range);
        until = starts ? tick + retreat : until;
        flees_until[body] = until;
        float sign = tick < until ? -1.0f : 1.0f;
        batch->want[i] = heading_along(sign * dx, sign * dy, heading[body]);
    }
}

/* Circles the target at the distance `range`, in the direction that the body is already going.
 * The wanted direction has the component `inward`, from -1 to 1, toward the target, and the rest
 * along the circle. `inward` is the sum of two terms. The first leans inward a little, because
 * each step is a chord of the circle. The second corrects any error in the distance over about
 * one turning radius. */
static void orbit(Batch *batch)
{
    const float *heading = batch->pool->heading;
    const float *speed = batch->pool->speed;
    const float *turn = batch->pool->turn;
    const float range = batch->pool->kind->range;
    FOR_EACH_LANE (batch) {
        sa_vec2 to = sa_vec(batch->dx[i], batch->dy[i]);
        float distance = sqrtf(sa_dot(to, to));
        float easing =
            speed[body] * (2.0f + sa_to_degrees(1.0f) / (turn[body] + NEVER_ZERO)) + NEVER_ZERO;
        float inward = speed[body] / (2.0f * distance + NEVER_ZERO) + (distance - range) / easing;
        inward = clamp(inward, -1.0f, 1.0f);
        float round = sqrtf(1.0f - inward * inward);
        round = sa_cross(to, sa_direction_core(heading[body])) > 0.0f ? round : -round;
        batch->want[i] = heading_along(to.x * inward - to.y * round, to.y * inward + to.x * round,
                                       heading[body]);
    }
}

static void drift(Batch *batch)
{
    const float *heading = batch->pool->heading;
    FOR_EACH_LANE (batch)
        batch->want[i] = heading[body];
}

static void turn(Batch *batch)
{
    const Pool pool = *batch->pool;
    FOR_EACH_LANE (batch) {
        float before = pool.heading[body];
        float heading = sa_turn_toward_core(before, batch->want[i], pool.turn[body]);
        sa_vec2 step = sa_scale(sa_direction_core(heading), pool.speed[body]);
        pool.from_heading[body] = before;
        pool.heading[body] = heading;
        pool.step_x[body] = step.x;
        pool.step_y[body] = step.y;
    }
}

/* Intersects each body's line of travel with a circle of radius `stop_distance` around its
 * target. `room` is the distance that the body can move before it reaches that circle. */
static void stop_short(Batch *batch)
{
    const Pool pool = *batch->pool;
    FOR_EACH_LANE (batch) {
        sa_vec2 to = sa_vec(batch->dx[i], batch->dy[i]);
        sa_vec2 direction = sa_direction_core(pool.heading[body]);
        float stop_distance = batch->stop_distance[i];
        float ahead = sa_dot(direction, to);
        float aside = sa_cross(direction, to);
        float square = stop_distance * stop_distance - aside * aside;
        float room = ahead - sqrtf(square > 0.0f ? square : 0.0f);
        float length = pool.speed[body];
        length = ((square >= 0.0f) & (ahead > 0.0f) & (room < length)) ? room : length;
        length = sa_dot(to, to) <= (stop_distance + TOUCH_SLACK) * (stop_distance + TOUCH_SLACK)
                     ? 0.0f
                     : length;
        length = stop_distance < 0.0f ? pool.speed[body] : length;
        pool.step_x[body] = direction.x * length;
        pool.step_y[body] = direction.y * length;
    }
}

static void move(Batch *batch, sa_vec2 arena_size)
{
    const Pool pool = *batch->pool;
    const float low = pool.widest;
    const sa_vec2 high = sa_sub(arena_size, sa_vec(low, low));
    /* This is the longest step squared. It is an int because a maximum of floats does not
     * vectorise. */
    int longest = 0;
    FOR_EACH_LANE (batch) {
        sa_vec2 from = sa_vec(pool.x[body], pool.y[body]);
        sa_vec2 step = sa_vec(pool.step_x[body], pool.step_y[body]);
        sa_vec2 to = sa_add(from, step);
        pool.from_x[body] = from.x;
        pool.from_y[body] = from.y;
        pool.x[body] = to.x;
        pool.y[body] = to.y;
        batch->picked[i] = (to.x < low) | (to.y < low) | (to.x >= high.x) | (to.y >= high.y);
        int square = (int)sa_dot(step, step) + 1;
        longest = square > longest ? square : longest;
    }
    batch->longest_step = fmaxf(batch->longest_step, sqrtf((float)longest));
}

static void pick_near(Batch *batch, float distance)
{
    const int count = batch->count;
    for (int i = 0; i < count; i++)
        batch->picked[i] =
            batch->dx[i] * batch->dx[i] + batch->dy[i] * batch->dy[i] <= distance * distance;
}

static inline void pick_along(Batch *batch, sa_vec2 from, sa_vec2 line, bool is_point, float reach)
{
    const Pool pool = *batch->pool;
    const sa_vec2 per_length = sa_scale(line, 1 / (sa_dot(line, line) + 1e-12f));
    FOR_EACH_LANE (batch) {
        sa_vec2 half_step = sa_vec(pool.step_x[body] / 2, pool.step_y[body] / 2);
        sa_vec2 offset =
            sa_sub(sa_add(sa_vec(pool.from_x[body], pool.from_y[body]), half_step), from);
        float along = clamp(sa_dot(offset, per_length), 0.0f, 1.0f);
        sa_vec2 gap = is_point ? offset : sa_sub(offset, sa_scale(line, along));
        float near = reach + fabsf(half_step.x) + fabsf(half_step.y);
        batch->picked[i] |= sa_dot(gap, gap) <= near * near;
    }
}

/* A round pillar is a line with no length. The compiler makes a shorter loop for that case. */
static void pick_near_line(Batch *batch, sa_vec2 from, sa_vec2 to, float reach)
{
    if (from.x == to.x && from.y == to.y)
        pick_along(batch, from, sa_vec(0, 0), true, reach);
    else
        pick_along(batch, from, sa_sub(to, from), false, reach);
}

static void pick_diverted(Batch *batch)
{
    const Pool pool = *batch->pool;
    FOR_EACH_LANE (batch)
        batch->picked[i] = (pool.from_x[body] + pool.step_x[body] != pool.x[body]) |
                           (pool.from_y[body] + pool.step_y[body] != pool.y[body]);
}

static void find_cells(Batch *batch, Lattice lattice)
{
    const float *x = batch->pool->from_x;
    const float *y = batch->pool->from_y;
    FOR_EACH_LANE (batch)
        batch->cell[i] = lattice_cell(lattice, x[body], y[body]);
}

static void scatter_cells(Batch *batch, Lattice lattice, uint32_t jitter)
{
    const Pool pool = *batch->pool;
    const sa_vec2 per_unit =
        sa_vec(1 / (65536 * lattice.per_pixel.x), 1 / (65536 * lattice.per_pixel.y));
    const int shift_across = jitter ? (int)(jitter * SHIFT_ACROSS >> 16) : 32768;
    const int shift_down = jitter ? (int)(jitter * SHIFT_DOWN >> 16) : 32768;
    FOR_EACH_LANE (batch) {
        /* The offset is the top 16 bits of each product, minus a shift. The shift is on average
         * half of their range, which centres the offsets on zero. */
        float across =
            (float)((int)((pool.id[body] + jitter) * SCATTER_ACROSS >> 16) - shift_across);
        float down = (float)((int)((pool.id[body] + jitter) * SCATTER_DOWN >> 16) - shift_down);
        batch->cell[i] = lattice_cell(lattice, pool.x[body] + across * per_unit.x,
                                      pool.y[body] + down * per_unit.y);
    }
}

static void push(Batch *batch, float strength, float limit)
{
    const Pool pool = *batch->pool;
    FOR_EACH_LANE (batch) {
        /* The fields are copied one by one, because clang does not vectorise the copy of a whole
         * struct. */
        sa_vec2 slope = sa_vec(batch->slope[i].x, batch->slope[i].y);
        float most = limit * pool.speed[body] / (sqrtf(sa_dot(slope, slope)) + 1e-20f);
        float factor = strength < most ? strength : most;
        pool.step_x[body] += slope.x * factor;
        pool.step_y[body] += slope.y * factor;
    }
}

static bool all_pass_clear(const QuickTest *restrict test, const Motion *restrict motions,
                           int *restrict clear)
{
    int all = 1;
    _Pragma("GCC unroll 1") for (int i = 0; i < MOTIONS_AT_ONCE; i++)
    {
        clear[i] = passes_clear(test, sa_sub(motions[i].start, test->shot.start), motions[i].step);
        all &= clear[i];
    }
    return all;
}

const Kernels KERNELS_SYMBOL = {
    .name = KERNELS_NAME,
    .locate = locate,
    .locate_nearer = locate_nearer,
    .locate_ships = locate_ships,
    .chase = chase,
    .flee = flee,
    .intercept = intercept,
    .hit_and_run = hit_and_run,
    .orbit = orbit,
    .drift = drift,
    .turn = turn,
    .stop_short = stop_short,
    .move = move,
    .pick_near = pick_near,
    .pick_near_line = pick_near_line,
    .pick_diverted = pick_diverted,
    .find_cells = find_cells,
    .scatter_cells = scatter_cells,
    .push = push,
    .all_pass_clear = all_pass_clear,
};
