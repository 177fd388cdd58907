/* Damage, deaths and touches. */
#include "sim/rules.h"

static void player_hurt(World *world)
{
    const Pool *player = world_player(world);
    world->state.lives--;
    world->state.safe_through = world->state.tick + player->kind->grace;
    report(world, EVENT_PLAYER_HURT, player, 0, 0);
}

static void body_remove(World *world, Pool *pool, int index, int points)
{
    report(world, EVENT_DIED, pool, index, points);
    pool_kill(pool, index);
    spawns_owe(pool, pool->kind->respawn);
}

static void body_die(World *world, Pool *pool, int index)
{
    world->state.kills += pool->kind->role == ROLE_CHASER;
    world->state.score += pool->kind->score;
    body_remove(world, pool, index, pool->kind->score);
    spawns_leave(world, &pool->kind->split, pool_position(pool, index));
}

void body_damage(World *world, Pool *pool, int index, int damage)
{
    if (pool->kind->role == ROLE_PLAYER) {
        player_hurt(world);
    } else if (pool->health && pool->health[index] > damage) {
        pool->health[index] -= damage;
        report(world, EVENT_HIT, pool, index, 0);
    } else {
        body_die(world, pool, index);
    }
}

void dead_leave(World *world)
{
    FOR_EACH_POOL (pool, world)
        pool_bury(pool);
}

void touches_find(const World *world, Pool *pool, Hits *hits)
{
    const Pool *player = world_player(world);
    Path path = path_of(player, 0);
    float near =
        path.radius + player->longest_step + pool->kind->radius.high + pool->longest_step + 1;
    sa_vec2 seam =
        seam_for(world->arena, path.edges == EDGES_WRAP ? EDGES_WRAP : pool->kind->edges);

    Batch batch;
    for (batch_begin(&batch, pool); batch_next(&batch);) {
        world->kernels->locate(&batch, pool->from_x, pool->from_y, path.from, seam);
        world->kernels->pick_near(&batch, near);
        for (int index = -1; (index = batch_next_picked(&batch, index)) >= 0;) {
            Path other = path_of(pool, index);
            hits_try(hits, world->arena, &path, &other, pool, index);
        }
    }
}

void touches_settle(World *world)
{
    if (world_player_is_safe(world) || !arena_has_ship(world->arena))
        return;
    Hits hits;
    hits_begin(&hits, 1);
    FOR_EACH_POOL (pool, world)
        if (pool->kind->touch == TOUCH_HURT)
            touches_find(world, pool, &hits);
    if (hits.count == 0)
        return;
    Hit hit = hits.list[0];
    player_hurt(world);
    body_remove(world, hit.pool, hit.index, 0);
    pool_bury(hit.pool);
}
