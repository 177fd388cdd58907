/* Damage, deaths and touches. */
#include "sim/rules.h"

static void player_hurt(World *world)
{
    const Pool *player = world_player(world);
    world->state.lives--;
    world->state.safe_through = world->state.tick + player->kind->grace;
    report(world, EVENT_PLAYER_HURT, player, 0, 0);
}

static void body_die(World *world, Pool *pool, int index)
{
    world->state.kills++;
    world->state.score += pool->kind->score;
    report(world, EVENT_DIED, pool, index, pool->kind->score);
    pool_kill(pool, index);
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

static void find_touch(const World *world, Pool *pool, Hit *hit)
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
            hit_consider(hit, sweep(world->arena, &path, &other, 1), pool, index);
        }
    }
}

void touches_settle(World *world)
{
    if (world_player_is_safe(world))
        return;
    Hit hit = {0};
    FOR_EACH_POOL (pool, world)
        if (pool->kind->touch == TOUCH_HURT)
            find_touch(world, pool, &hit);
    if (!hit.pool)
        return;
    player_hurt(world);
    report(world, EVENT_DIED, hit.pool, hit.index, 0);
    pool_kill(hit.pool, hit.index);
    pool_bury(hit.pool);
}
