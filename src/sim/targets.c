#include "sim/targets.h"

#include "sim/edges.h"
#include "sim/movement.h"

enum {
    /* The cost of looking at one pool, even an empty one, in the units of TARGET_SEARCH_BUDGET. */
    SEARCH_COST_PER_POOL = 2,
    /* A whole batch is compared with each body of its `target` kind, if there are at most this
     * many. The cost of that is too small to need the search budget. */
    FEW_TARGETS = 16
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

/* Returns the pool that a pool's `target` key names, or NULL if there is no body in it to take. */
static Pool *named_targets(const World *world, const Pool *pool)
{
    int kind = pool->kind->target.index;
    if (kind == NO_KIND || (kind == PLAYER_KIND && !arena_has_ship(world->arena)))
        return NULL;
    Pool *named = &world->pools[kind];
    return named->count > (named == pool) ? named : NULL;
}

bool targets_other_than_ship(const World *world, const Pool *pool)
{
    const Pool *named = named_targets(world, pool);
    return named && named != world_ship(world);
}

static Body nearest_named(const World *world, const Pool *pool, int index, Pool *named)
{
    if (named == world_ship(world))
        return player_ship(world, player_hunted_by(world, pool, index));
    return world_nearest_in(world, named, pool_position(pool, index), pool->kind->edges,
                            pool->id[index]);
}

static Body usual_target_of(const World *world, const Pool *pool, int index)
{
    sa_vec2 at = pool_position(pool, index);
    if (pool->kind->role == ROLE_PICKUP)
        return player_ship(world, player_hunted_by(world, pool, index));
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

Body target_of(const World *world, const Pool *pool, int index)
{
    Pool *named = named_targets(world, pool);
    return named ? nearest_named(world, pool, index, named) : usual_target_of(world, pool, index);
}

/* Takes the cost of examining some bodies from the search budget. Returns false if it has run
 * out. */
static bool spend_search_budget(World *world, int bodies)
{
    world->search_budget -= bodies + SEARCH_COST_PER_POOL * world->arena->kind_count;
    return world->search_budget >= 0;
}

static Body usual_target_seek(World *world, const Pool *pool, int index)
{
    if (pool->kind->role == ROLE_PICKUP)
        return usual_target_of(world, pool, index);
    if (team_of_body(pool, index) == TEAM_PLAYER)
        return world->search_budget >= 0 &&
                       spend_search_budget(world, world_count(world, ROLE_CHASER))
                   ? usual_target_of(world, pool, index)
                   : (Body){0};
    if (world->has_allies && world->search_budget >= 0 &&
        spend_search_budget(world, world_count(world, ROLE_ALLY)))
        return usual_target_of(world, pool, index);
    return player_ship(world, player_hunted_by(world, pool, index));
}

Body target_seek(World *world, const Pool *pool, int index)
{
    Pool *named = named_targets(world, pool);
    return named && world->search_budget >= 0 && spend_search_budget(world, named->count)
               ? nearest_named(world, pool, index, named)
               : usual_target_seek(world, pool, index);
}

Body target_seek_to_fire(World *world, const Pool *pool, int index)
{
    const Pool *named = named_targets(world, pool);
    bool is_enemy = named && named->kind->role != ROLE_PICKUP && team_of(named) != team_of(pool);
    return (is_enemy ? target_seek : usual_target_seek)(world, pool, index);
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

/* Describes a ship as a target for the bodies of a pool. A chaser with `behavior = cut` aims at the
 * wake instead, a third of the way back from the ship. */
static Quarry quarry_of(const World *world, const Player *player, const Pool *pool)
{
    const Body ship = player_ship(world, player);
    const Polyline *wake = &player->wake;
    bool cuts = pool->kind->behavior == BEHAVIOR_CUT && wake->count > 0;
    return (Quarry){cuts ? wake->points[wake->count * 2 / 3] : body_position(ship),
                    velocity_of(ship), body_radius(ship), owners_who_spare(world, player)};
}

/* Gives every body of a batch the same target, which is less work than choosing among several. */
static void locate_lone_ship(const World *world, Batch *batch, Quarry ship, sa_vec2 seam)
{
    const Pool *pool = batch->pool;
    world->kernels->locate(batch, pool->x, pool->y, ship.at, seam);
    for (int i = 0; i < BATCH_SIZE; i++)
        batch->stop_distance[i] = ship.radius;
    if (pool->kind->behavior != BEHAVIOR_INTERCEPT && !brains_are_at_work(world, pool))
        return;
    for (int i = 0; i < BATCH_SIZE; i++) {
        batch->vx[i] = ship.velocity.x;
        batch->vy[i] = ship.velocity.y;
    }
}

/* Gives every body of a batch the ship that it hunts as its target, using the vector kernels. */
static void locate_ships(const World *world, Batch *batch)
{
    const PlayerSet hunted = players_to_hunt(world);
    const sa_vec2 seam = edges_seam(world->arena, batch->pool->kind->edges);
    Quarries ships = {0};
    FOR_EACH_PLAYER_IN_TURN (player, world)
        if (hunted & player_bit(player))
            ships.list[ships.count++] = quarry_of(world, player, batch->pool);
    if (ships.count == 1)
        locate_lone_ship(world, batch, ships.list[0], seam);
    else
        world->kernels->locate_ships(batch, &ships, seam);
}

/* Gives every body of a batch the nearest of a few bodies as its target, using the vector kernels.
 * Of two that are equally near, the first is taken. */
static void locate_among_few(const World *world, Batch *batch, Pool *targets)
{
    const Pool *pool = batch->pool;
    sa_vec2 seam = edges_seam(world->arena, pool->kind->edges);
    for (int target = 0; target < targets->count; target++)
        world->kernels->locate_nearer(
            batch,
            (PossibleTarget){pool_position(targets, target), velocity_of((Body){targets, target}),
                             pool_radius(targets, target), .is_first = target == 0},
            seam);
}

bool targets_are_sought_singly(const World *world, const Pool *pool)
{
    const Pool *named = named_targets(world, pool);
    if (pool->kind->behavior == BEHAVIOR_CUT)
        return false;
    if (pool->leader)
        return true;
    if (named)
        return named == pool || named->count > FEW_TARGETS;
    return world->has_allies && pool->kind->role != ROLE_PICKUP &&
           world_count(world, ROLE_ALLY) > 0;
}

void targets_locate(World *world, Batch *batch)
{
    const Pool *pool = batch->pool;
    if (targets_are_sought_singly(world, pool))
        locate_each(world, batch);
    else if (targets_other_than_ship(world, pool) && pool->kind->behavior != BEHAVIOR_CUT)
        locate_among_few(world, batch, named_targets(world, pool));
    else
        locate_ships(world, batch);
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
        bool unit = kind_is_steered(pool->kind);
        world->probe->has_target =
            unit ? pool->kind->behavior != BEHAVIOR_DRIFT : pool->turn[index] > 0;
        world->probe->offset = unit ? sa_vec(batch->dx[i], batch->dy[i])
                                    : offset_to(world, pool, index, target_of(world, pool, index));
        world->probe->want = batch->want[i];
    }
}
