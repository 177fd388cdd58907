#include "sim/rules/touches.h"

#include "sim/collide/ship_hits.h"
#include "sim/edges.h"
#include "sim/rules/damage.h"
#include "sim/rules/targets.h"

static bool wire_touches_ship(World *world, const Pool *pool, int index)
{
    const Pool *ship = world_ship(world);
    Body leader = leader_seek(world, pool, index);
    if (!leader.pool || pool_is_spun(pool, index) || pool_is_spun(leader.pool, leader.index))
        return false;
    /* All as seen from the link, which moves too. */
    sa_vec2 start =
        edges_offset(world->arena, pool->kind->edges, pool_start(pool, index), pool_start(ship, 0));
    sa_vec2 closing = sa_sub(velocity_of((Body){world_ship(world), 0}), pool_step(pool, index));
    Segment wire = {{0, 0}, offset_to(world, pool, index, leader)};
    return segments_meet((Segment){start, sa_add(start, closing)}, wire).distance <=
           pool_radius(ship, 0);
}

static void touch_wires(World *world)
{
    FOR_EACH_POOL (pool, world) {
        if (!pool->kind->wire)
            continue;
        for (int i = 0; i < pool->count; i++)
            if (!world_player_is_safe(world) && world->state.player.lives > 0 &&
                wire_touches_ship(world, pool, i))
                player_hurt(world, HARM_WIRE, pool->kind);
    }
}

static void ram(World *world)
{
    Hits hits;
    hits_begin(&hits, MAX_PIERCE);
    FOR_EACH_POOL (pool, world)
        if (pool->kind->role == ROLE_CHASER && !pool->kind->boss)
            ship_hits_find(world, pool, &hits);
    hits_sort(&hits);
    for (const Hit *hit = hits.list; hit < hits.list + hits.count; hit++)
        body_wound(world, (Body){hit->pool, hit->index}, 1, EVENT_DIED);
    world_remove_dead(world);
}

void touches_settle(World *world)
{
    if (world_player_rams(world)) {
        ram(world);
        return;
    }
    if (world_player_is_safe(world) || !arena_has_ship(world->arena))
        return;
    Hits hits;
    hits_begin(&hits, 1);
    FOR_EACH_POOL (pool, world)
        if (pool->kind->touch == TOUCH_HURT)
            ship_hits_find(world, pool, &hits);
    if (hits.count == 0) {
        touch_wires(world);
        return;
    }
    Hit hit = hits.list[0];
    player_hurt(world, HARM_TOUCH, hit.pool->kind);
    if (!hit.pool->kind->boss)
        body_remove(world, (Body){hit.pool, hit.index}, EVENT_DIED);
    pool_remove_dead(hit.pool);
}
