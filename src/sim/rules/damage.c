/* Damage, deaths and touches. */
#include "sim/rules.h"

static void player_hurt(World *world)
{
    const Pool *player = world_ship(world);
    world->state.player.lives--;
    world->state.player.safe_through = world->state.tick + player->kind->grace;
    world->state.player.multiplier = 1;
    world->state.player.borrowed_weapon = NO_KIND;
    world_emit(world, EVENT_PLAYER_HURT, player, 0, 0);
}

static void body_remove(World *world, Body body, EventType how)
{
    world_emit(world, how, body.pool, body.index, 0);
    pool_kill(body.pool, body.index);
    spawns_queue(body.pool, body.pool->kind->respawn);
}

static void body_die(World *world, Body body, EventType bonus)
{
    const Kind *kind = body.pool->kind;
    if (kind->role == ROLE_CHASER)
        score_kill(world, body, bonus);
    body_remove(world, body, kind->boss ? EVENT_BOSS_DIED : EVENT_DIED);
    spawns_split(world, &kind->split, pool_position(body.pool, body.index));
    pickups_drop(world, body);
}

void body_damage(World *world, Body body, int damage, float shot_heading)
{
    Pool *pool = body.pool;
    if (pool->kind->role == ROLE_PLAYER) {
        player_hurt(world);
    } else if (pool->health && pool->health[body.index] > damage) {
        pool->health[body.index] -= damage;
        world_emit(world, EVENT_HIT, pool, body.index, 0);
    } else {
        bool from_behind = fabsf(sa_arc_core(shot_heading, pool->heading[body.index])) < 90;
        body_die(world, body, from_behind ? EVENT_FROM_BEHIND : EVENT_DIED);
    }
}

void crashes_settle(World *world)
{
    FOR_EACH_POOL (pool, world) {
        for (int i = 0; pool->kind->crash && i < pool->count; i++) {
            Edges bent_by = path_of(pool, i).edges;
            if (bent_by == EDGES_STOP || bent_by == EDGES_BOUNCE)
                body_die(world, (Body){pool, i}, EVENT_CRASHED);
        }
        pool_remove_dead(pool);
    }
}

void lifetimes_expire(World *world)
{
    FOR_EACH_POOL (pool, world) {
        for (int i = 0; pool->ticks_left && !world->state.ai_off && i < pool->count; i++)
            if (--pool->ticks_left[i] == 0)
                body_remove(world, (Body){pool, i}, EVENT_VANISHED);
        pool_remove_dead(pool);
    }
}

void world_remove_dead(World *world)
{
    FOR_EACH_POOL (pool, world)
        pool_remove_dead(pool);
}

void touches_find(const World *world, Pool *pool, Hits *hits)
{
    const Pool *player = world_ship(world);
    Path path = path_of(player, 0);
    float near =
        path.radius + player->longest_step + pool->kind->radius.high + pool->longest_step + 1;
    sa_vec2 seam =
        edges_seam(world->arena, path.edges == EDGES_WRAP ? EDGES_WRAP : pool->kind->edges);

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
    if (!hit.pool->kind->boss)
        body_remove(world, (Body){hit.pool, hit.index}, EVENT_DIED);
    pool_remove_dead(hit.pool);
}
