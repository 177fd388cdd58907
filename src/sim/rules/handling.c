#include "sim/rules/handling.h"

#include "sim/edges.h"
#include "sim/habits.h"
#include "sim/targets.h"

enum {
    MAGNET_LOOKS = 8 /* what it costs to look at one body, as targets.h counts */
};

static const float MAX_ONE_WAY_TURN = 179; /* more would be taken for a turn the other way */
static const float ONE_WAY_SLACK =
    12; /* it flies straight on, rather than round, for an error this small */

static const float BERTH = 14; /* the gap that a detour leaves, in pixels */

/* The heading that passes one end of a wall, on a side: -1 for its left, 1 for its right. */
static float past_end(sa_vec2 at, sa_vec2 end, float reach, float side)
{
    float distance = sa_distance(at, end);
    float beside = sqrtf(fmaxf(0, distance * distance - reach * reach));
    return sa_wrap(sa_bearing(at, end) + side * sa_atan2(reach, beside));
}

/* Of the two ways round the nearest wall ahead, it takes the one nearer to where it is going. */
static float detour(const World *world, const Batch *batch, int lane)
{
    const Pool *pool = batch->pool;
    const Walls *walls = &world->state.walls;
    int index = batch->first + lane;
    float want = batch->want[lane];
    sa_vec2 at = pool_position(pool, index);
    float ahead = fminf(pool->kind->detour, sa_length(sa_vec(batch->dx[lane], batch->dy[lane])));
    Segment course = {at, sa_add(at, sa_scale(sa_direction_core(want), ahead))};
    const Wall *nearest = NULL;
    float least = INFINITY;
    for (const Wall *wall = walls->list; wall < walls->list + walls->count; wall++) {
        float reach = wall->radius + pool_radius(pool, index);
        float distance = sa_distance(at, segment_nearest(wall->line, at));
        if (distance < least && distance < ahead + reach &&
            segments_meet(course, wall->line).distance < reach - 1) {
            least = distance;
            nearest = wall;
        }
    }
    if (!nearest)
        return want;
    float reach = nearest->radius + pool_radius(pool, index) + BERTH;
    float left = fminf(sa_arc(want, past_end(at, nearest->line.from, reach, -1)),
                       sa_arc(want, past_end(at, nearest->line.to, reach, -1)));
    float right = fmaxf(sa_arc(want, past_end(at, nearest->line.from, reach, 1)),
                        sa_arc(want, past_end(at, nearest->line.to, reach, 1)));
    return sa_wrap(want + (left + right > sa_arc(want, pool->heading[index]) ? left : right));
}

/* In front of the ship, it aims to pass wide, on the side that it is already on. */
static float sheer_off(const World *world, const Batch *batch, int lane)
{
    const Kind *kind = batch->pool->kind;
    const Player *player = player_hunted_by(world, batch->pool, batch->first + lane);
    sa_vec2 to_ship = sa_vec(batch->dx[lane], batch->dy[lane]);
    float off_the_nose =
        sa_arc(body_heading(player_ship(world, player)), sa_heading(sa_scale(to_ship, -1)));
    if (fabsf(off_the_nose) > kind->shy)
        return batch->want[lane];
    float side =
        sa_arc(sa_heading(to_ship), batch->pool->heading[batch->first + lane]) - off_the_nose < 0
            ? -1
            : 1;
    return sa_wrap(sa_heading(to_ship) + side * sa_atan2(SHY_BERTH, sa_length(to_ship)));
}

static float lead_curve(const World *world, const Batch *batch, int lane)
{
    int index = batch->first + lane;
    const Player *player = player_hunted_by(world, batch->pool, index);
    sa_vec2 from = edges_offset(world->arena, batch->pool->kind->edges,
                                ship_position(world, player), pool_position(batch->pool, index));
    return sa_bearing(from, habits_lead_curve(world, player, batch->pool->speed[index], from));
}

static float one_way(Turns turns, float heading, float want, float turn)
{
    float side = turns == TURNS_LEFT ? -1 : 1;
    float arc = side * sa_arc_core(heading, want);
    if (arc >= 0)
        return want;
    return arc > -ONE_WAY_SLACK ? heading
                                : sa_wrap_core(heading + side * fminf(turn, MAX_ONE_WAY_TURN));
}

/* Straight on or, with `magnet`, toward the nearest chaser ahead that is not spun. */
static float spun_heading(World *world, Body spun)
{
    float heading = spun.pool->heading[spun.index];
    float magnet = player_credited_with(world, spun)->perks.magnet;
    if (magnet == 0 || spun.pool->kind->boss ||
        (world->looks_left -= MAGNET_LOOKS * (int64_t)world_count(world, ROLE_CHASER)) < 0)
        return heading;
    sa_vec2 course = sa_direction_core(heading);
    sa_vec2 nearest = sa_scale(course, 2 * MAX_SIDE);
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->role != ROLE_CHASER)
            continue;
        for (int i = 0; i < pool->count; i++) {
            sa_vec2 offset = offset_to(world, spun.pool, spun.index, (Body){pool, i});
            if (!pool_is_spun(pool, i) && sa_dot(course, offset) > 0 &&
                sa_dot(offset, offset) < sa_dot(nearest, nearest))
                nearest = offset;
        }
    }
    return sa_turn_toward(heading, sa_heading(nearest), magnet);
}

void handling_apply(World *world, Batch *batch)
{
    const Pool *pool = batch->pool;
    const Kind *kind = pool->kind;
    if (!pool->spun && kind->detour == 0 && kind->shy == 0 && kind->turns == TURNS_BOTH)
        return;
    for (int i = 0, body = batch->first; i < batch->count; i++, body++) {
        if (pool_is_spun(pool, body)) {
            batch->want[i] = spun_heading(world, (Body){batch->pool, body});
            batch->keep[i] = NEVER_STOP;
            continue;
        }
        if (pool->spun && kind->leads_curve)
            batch->want[i] = lead_curve(world, batch, i);
        if (kind->shy > 0)
            batch->want[i] = sheer_off(world, batch, i);
        if (kind->detour > 0)
            batch->want[i] = detour(world, batch, i);
        if (kind->turns != TURNS_BOTH)
            batch->want[i] =
                one_way(kind->turns, pool->heading[body], batch->want[i], pool->turn[body]);
        if (pool->spun && kind->commit > 0 &&
            sa_length(sa_vec(batch->dx[i], batch->dy[i])) < kind->commit)
            batch->want[i] = pool->heading[body];
        float turn = world_turn_of(world, (Body){batch->pool, body});
        if (turn < pool->turn[body])
            batch->want[i] = sa_turn_toward_core(pool->heading[body], batch->want[i], turn);
    }
}
