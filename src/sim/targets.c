#include "sim/targets.h"

#include "sim/edges.h"
#include "sim/rules/brains.h"

enum {
    LOOKS_A_KIND = 2 /* what it costs to pass a pool, even an empty one */
};

static Team side_of(const Pool *pool, int index)
{
    return pool->team ? (Team)pool->team[index] : team_of(pool);
}

sa_vec2 offset_to(const World *world, const Pool *pool, int index, Body target)
{
    if (!target.pool)
        return sa_vec(0, 0);
    return edges_offset(world->arena, pool->kind->edges, pool_position(pool, index),
                        pool_position(target.pool, target.index));
}

sa_vec2 velocity_of(Body body)
{
    if (!body.pool)
        return sa_vec(0, 0);
    if (path_of(body.pool, body.index).edges == EDGES_STOP)
        return sa_sub(pool_position(body.pool, body.index), pool_start(body.pool, body.index));
    return pool_step(body.pool, body.index);
}

Body target_of(const World *world, const Pool *pool, int index)
{
    sa_vec2 at = pool_position(pool, index);
    if (side_of(pool, index) == TEAM_PLAYER)
        return world_nearest(world, ROLE_CHASER, at, pool->kind->edges);
    Body ally =
        world->has_allies ? world_nearest(world, ROLE_ALLY, at, pool->kind->edges) : (Body){0};
    Body ship = player_ship(world, player_hunted_by(world, pool, index));
    if (!ally.pool)
        return ship;
    bool nearer = sa_length(offset_to(world, pool, index, ship)) <=
                  sa_length(offset_to(world, pool, index, ally));
    return nearer && arena_has_ship(world->arena) ? ship : ally;
}

static bool pay_for_looks(World *world, int bodies)
{
    world->looks_left -= bodies + LOOKS_A_KIND * world->arena->kind_count;
    return world->looks_left >= 0;
}

Body target_seek(World *world, const Pool *pool, int index)
{
    if (side_of(pool, index) == TEAM_PLAYER)
        return world->looks_left >= 0 && pay_for_looks(world, world_count(world, ROLE_CHASER))
                   ? target_of(world, pool, index)
                   : (Body){0};
    if (world->has_allies && world->looks_left >= 0 &&
        pay_for_looks(world, world_count(world, ROLE_ALLY)))
        return target_of(world, pool, index);
    return player_ship(world, player_hunted_by(world, pool, index));
}

Body leader_seek(World *world, const Pool *pool, int index)
{
    if (!pool->leader || !pay_for_looks(world, world_count(world, ROLE_CHASER)))
        return (Body){0};
    return world_find(world, pool->leader[index]);
}

static void locate_each(World *world, Batch *batch)
{
    for (int i = 0; i < batch->count; i++) {
        Body leader = leader_seek(world, batch->pool, batch->first + i);
        Body target = leader.pool ? leader : target_seek(world, batch->pool, batch->first + i);
        batch->picked[i] = leader.pool != NULL;
        sa_vec2 offset = offset_to(world, batch->pool, batch->first + i, target);
        /* A leader in an earlier batch has moved already. Every link sees its pool as it was. */
        if (leader.pool == batch->pool && leader.index < batch->first)
            offset = edges_offset(world->arena, batch->pool->kind->edges,
                                  pool_position(batch->pool, batch->first + i),
                                  pool_start(leader.pool, leader.index));
        sa_vec2 velocity = velocity_of(target);
        batch->dx[i] = offset.x;
        batch->dy[i] = offset.y;
        batch->vx[i] = velocity.x;
        batch->vy[i] = velocity.y;
        batch->keep[i] = target.pool ? pool_radius(target.pool, target.index) : STAY_PUT;
    }
}

static void locate_player(const World *world, Batch *batch)
{
    const Pool *pool = batch->pool;
    const Player *player = player_hunted_by(world, pool, batch->first);
    const Body ship = player_ship(world, player);
    sa_vec2 velocity = velocity_of(ship);
    float radius = body_radius(ship);
    const Track *wake = &player->wake;
    bool cuts = pool->kind->behavior == BEHAVIOR_CUT && wake->count > 0;
    world->kernels->locate(batch, pool->x, pool->y,
                           cuts ? wake->points[wake->count * 2 / 3] : body_position(ship),
                           edges_seam(world->arena, pool->kind->edges));
    for (int i = 0; i < BATCH_SIZE; i++)
        batch->keep[i] = radius;
    if (pool->kind->behavior != BEHAVIOR_INTERCEPT && !brains_are_at_work(world, pool))
        return;
    for (int i = 0; i < BATCH_SIZE; i++) {
        batch->vx[i] = velocity.x;
        batch->vy[i] = velocity.y;
    }
}

void targets_locate(World *world, Batch *batch)
{
    if ((world->has_allies || batch->pool->leader) && batch->pool->kind->behavior != BEHAVIOR_CUT)
        locate_each(world, batch);
    else
        locate_player(world, batch);
}
