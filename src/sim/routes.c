#include "sim/routes.h"

#include "sim/damage.h"
#include "sim/edges.h"
#include "sim/rules.h"

/* ---- Routes ---- */

/* Returns the vector from a body to its waypoint. It never goes across a seam, so that a body keeps
 * to the road that is drawn. A point that the border would stop the body from reaching is moved
 * inside. */
static sa_vec2 offset_to_waypoint(const World *world, const Pool *pool, int index)
{
    const Kind *kind = pool->kind;
    sa_vec2 point = kind->route.points[pool->waypoint[index]];
    if (kind->edges != EDGES_OPEN)
        point = edges_inside(world->arena, point, pool_radius(pool, index));
    return sa_sub(point, pool_position(pool, index));
}

static bool has_stopped(const Pool *pool, int index)
{
    return pool->waypoint[index] == pool->kind->route.count;
}

void routes_steer(const World *world, Batch *batch)
{
    const Pool *pool = batch->pool;
    for (int i = 0, body = batch->first; i < batch->count; i++, body++) {
        bool waits = pool->kind->sight > 0 && batch->stop_distance[i] == STAY_PUT;
        sa_vec2 way =
            has_stopped(pool, body) ? sa_vec(0, 0) : offset_to_waypoint(world, pool, body);
        batch->dx[i] = way.x;
        batch->dy[i] = way.y;
        batch->want[i] = sa_length(way) > 0 ? sa_heading(way) : pool->heading[body];
        batch->stop_distance[i] = waits || has_stopped(pool, body) ? STAY_PUT : NEVER_STOP;
    }
}

/* Whether a body has reached its waypoint. It has if the point is within one step, or inside one of
 * the body's two turning circles. The body could never get to a point inside a circle, and would
 * circle it for ever. A point at the distance d, and `aside` from the line of flight, is inside a
 * circle of radius r that touches that line at the body if d * d < 2 * r * aside. */
static bool has_reached_waypoint(const World *world, const Pool *pool, int index)
{
    sa_vec2 way = offset_to_waypoint(world, pool, index);
    float speed = pool->speed[index];
    float aside = fabsf(sa_cross(sa_direction(pool->heading[index]), way));
    /* The circle's radius is speed / turn. Multiplying by the turn avoids a division by zero. */
    float turn = sa_to_radians(pool->turn[index]);
    return sa_length(way) <= speed || (turn > 0 && sa_dot(way, way) * turn < 2 * speed * aside);
}

static void pass_waypoint(World *world, Pool *pool, int index)
{
    const Kind *kind = pool->kind;
    if (++pool->waypoint[index] < kind->route.count)
        return;
    Body body = {pool, index};
    Player *player = player_credited_with(world, body);
    rules_report_body(world, ON_ARRIVE, player, body);
    if (kind->route_end == ROUTE_REPEATS)
        pool->waypoint[index] = 0;
    else if (kind->route_end == ROUTE_VANISHES)
        body_vanish(world, player, body);
}

void routes_advance(World *world)
{
    FOR_EACH_POOL (pool, world) {
        if (!pool->waypoint)
            continue;
        for (int i = 0, count = pool->count; i < count; i++)
            if (!has_stopped(pool, i) && has_reached_waypoint(world, pool, i))
                pass_waypoint(world, pool, i);
        pool_remove_dead(pool);
    }
}

/* ---- Wandering ---- */

enum {
    WANDER_TICKS = 2 * TICKS_PER_SECOND, /* how long a wandering body keeps one heading */
    LOOK_AHEAD_TICKS = TICKS_PER_SECOND / 2
};

/* Returns the heading that a wandering body wants. It comes from the seed, the body's id and the
 * time. It therefore needs no memory, and does not depend on the order in which threads reach the
 * bodies. */
static float random_heading(const World *world, uint32_t id)
{
    uint64_t own = random_scramble(world->state.seed + random_scramble(id));
    uint64_t period = ((uint64_t)world->state.tick + own % WANDER_TICKS) / WANDER_TICKS;
    return random_between(&(Random){own + random_scramble(period)}, 0, 360);
}

void wander(const World *world, Batch *batch)
{
    const Pool *pool = batch->pool;
    const Arena *arena = world->arena;
    for (int i = 0, body = batch->first; i < batch->count; i++, body++) {
        sa_vec2 at = pool_position(pool, body);
        float heading = random_heading(world, pool->id[body]);
        sa_vec2 ahead =
            sa_add(at, sa_scale(sa_direction(heading), LOOK_AHEAD_TICKS * pool->speed[body]));
        sa_vec2 inside = edges_inside(arena, ahead, pool_radius(pool, body));
        bool would_leave = inside.x != ahead.x || inside.y != ahead.y;
        batch->want[i] = would_leave && pool->kind->edges != EDGES_WRAP
                             ? sa_bearing(at, arena_middle(arena))
                             : heading;
    }
}
