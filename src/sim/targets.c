#include "sim/targets.h"

#include "sim/edges.h"
#include "sim/movement.h"

enum {
    /* The cost of looking at one pool, even an empty one, in the units of TARGET_SEARCH_BUDGET. */
    SEARCH_COST_PER_POOL = 2
};

static Team team_of_body(const Pool *pool, int index)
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

Body target_of(const World *world, const Pool *pool, int index)
{
    sa_vec2 at = pool_position(pool, index);
    if (team_of_body(pool, index) == TEAM_PLAYER)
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

/* Takes the cost of examining some bodies from the search budget. Returns false if it has run
 * out. */
static bool spend_search_budget(World *world, int bodies)
{
    world->search_budget -= bodies + SEARCH_COST_PER_POOL * world->arena->kind_count;
    return world->search_budget >= 0;
}

Body target_seek(World *world, const Pool *pool, int index)
{
    if (team_of_body(pool, index) == TEAM_PLAYER)
        return world->search_budget >= 0 &&
                       spend_search_budget(world, world_count(world, ROLE_CHASER))
                   ? target_of(world, pool, index)
                   : (Body){0};
    if (world->has_allies && world->search_budget >= 0 &&
        spend_search_budget(world, world_count(world, ROLE_ALLY)))
        return target_of(world, pool, index);
    return player_ship(world, player_hunted_by(world, pool, index));
}

Body leader_seek(World *world, const Pool *pool, int index)
{
    if (!pool->leader || !spend_search_budget(world, world_count(world, ROLE_CHASER)))
        return (Body){0};
    return world_find(world, pool->leader[index]);
}

/* Finds a separate target for each body of a batch. This slower way is needed for allies and
 * tails. */
static void locate_each(World *world, Batch *batch)
{
    for (int i = 0; i < batch->count; i++) {
        Body leader = leader_seek(world, batch->pool, batch->first + i);
        Body target = leader.pool ? leader : target_seek(world, batch->pool, batch->first + i);
        batch->picked[i] = leader.pool != NULL;
        sa_vec2 offset = offset_to(world, batch->pool, batch->first + i, target);
        /* A leader in an earlier batch of the same pool has already moved. Its start position is
         * used, so that the result does not depend on where the batches begin. */
        if (leader.pool == batch->pool && leader.index < batch->first)
            offset = edges_offset(world->arena, batch->pool->kind->edges,
                                  pool_position(batch->pool, batch->first + i),
                                  pool_start(leader.pool, leader.index));
        sa_vec2 velocity = velocity_of(target);
        batch->dx[i] = offset.x;
        batch->dy[i] = offset.y;
        batch->vx[i] = velocity.x;
        batch->vy[i] = velocity.y;
        batch->stop_distance[i] = target.pool ? pool_radius(target.pool, target.index) : STAY_PUT;
    }
}

/* Gives every body of a batch the same ship as its target, using the vector kernels. A chaser
 * with `behavior = cut` aims at the wake instead, a third of the way back from the ship. */
static void locate_ship(const World *world, Batch *batch)
{
    const Pool *pool = batch->pool;
    const Player *player = player_hunted_by(world, pool, batch->first);
    const Body ship = player_ship(world, player);
    sa_vec2 velocity = velocity_of(ship);
    float radius = body_radius(ship);
    const Polyline *wake = &player->wake;
    bool cuts = pool->kind->behavior == BEHAVIOR_CUT && wake->count > 0;
    world->kernels->locate(batch, pool->x, pool->y,
                           cuts ? wake->points[wake->count * 2 / 3] : body_position(ship),
                           edges_seam(world->arena, pool->kind->edges));
    for (int i = 0; i < BATCH_SIZE; i++)
        batch->stop_distance[i] = radius;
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
        locate_ship(world, batch);
}

void probe_record(const World *world, const Batch *batch)
{
    const Pool *pool = batch->pool;
    if (!world->probe)
        return;
    for (int i = 0; i < batch->count; i++) {
        int index = batch->first + i;
        if (pool->id[index] != world->probe->id)
            continue;
        bool unit = kind_is_unit(pool->kind);
        world->probe->has_target =
            unit ? pool->kind->behavior != BEHAVIOR_DRIFT : pool->turn[index] > 0;
        world->probe->offset = unit ? sa_vec(batch->dx[i], batch->dy[i])
                                    : offset_to(world, pool, index, target_of(world, pool, index));
        world->probe->want = batch->want[i];
    }
}
