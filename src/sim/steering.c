/* The one idea of the game: take a bearing, turn along the shorter arc, move by sine and cosine.
 * A behaviour only picks the heading that a body wants; turning and moving are shared. */
#include "sim/edges.h"
#include "sim/rules.h"

sa_vec2 seam_for(const Arena *arena, Edges edges)
{
    return edges == EDGES_WRAP ? sa_vec(arena->width, arena->height) : sa_vec(0, 0);
}

static void pick_headings(const World *world, Batch *batch)
{
    const Kernels *kernels = world->kernels;
    switch (batch->pool->kind->behavior) {
    case BEHAVIOR_CHASE:
        kernels->chase(batch);
        break;
    case BEHAVIOR_FLEE:
        kernels->flee(batch);
        break;
    case BEHAVIOR_INTERCEPT:
        kernels->intercept(batch, player_velocity(world));
        break;
    case BEHAVIOR_HIT_AND_RUN:
        kernels->hit_and_run(batch, world->state.tick);
        break;
    case BEHAVIOR_ORBIT:
        kernels->orbit(batch);
        break;
    case BEHAVIOR_DRIFT:
        kernels->drift(batch);
        break;
    }
}

static void stop_at_touch(const World *world, Batch *batch)
{
    float target_radius = pool_radius(world_player(world), 0);
    for (int i = 0; i < batch->count; i++)
        batch->keep[i] = pool_radius(batch->pool, batch->first + i) + target_radius;
    world->kernels->stop_short(batch);
}

void batch_move(const World *world, Batch *batch)
{
    world->kernels->move(batch, sa_vec(world->arena->width, world->arena->height));
    if (batch->pool->kind->edges != EDGES_OPEN)
        for (int index = -1; (index = batch_next_picked(batch, index)) >= 0;)
            edges_apply(world->arena, batch->pool, index);
}

static void steer(const World *world, Batch *batch)
{
    const Pool *pool = batch->pool;
    sa_vec2 target = pool_position(world_player(world), 0);
    world->kernels->locate(batch, pool->x, pool->y, target,
                           seam_for(world->arena, pool->kind->edges));
    batch_prefetch(batch);
    pick_headings(world, batch);
    world->kernels->turn(batch);
    if (pool->kind->touch == TOUCH_STOP)
        stop_at_touch(world, batch);
    if (pool->kind->pressure > 0)
        pressure_push(&world->pressure, world->kernels, batch);
    batch_move(world, batch);
}

void chasers_steer(World *world)
{
    if (!world->state.ai_off)
        pressure_measure(&world->pressure, world->kernels, world->pools, world->arena->kind_count);
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->role != ROLE_CHASER)
            continue;
        if (world->state.ai_off) {
            pool_rest(pool);
            continue;
        }
        Batch batch;
        pool->longest_step = 0;
        for (batch_begin(&batch, pool); batch_next(&batch);)
            steer(world, &batch);
    }
}
