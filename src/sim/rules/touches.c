#include "sim/rules/touches.h"

#include "sim/collide/ship_hits.h"
#include "sim/damage.h"
#include "sim/edges.h"
#include "sim/targets.h"

static bool wire_touches_ship(World *world, const Player *player, const Pool *pool, int index)
{
    const Body ship = player_ship(world, player);
    Body leader = leader_seek(world, pool, index);
    if (!leader.pool || pool_is_spun(pool, index) || pool_is_spun(leader.pool, leader.index))
        return false;
    /* All as seen from the link, which moves too. */
    sa_vec2 start =
        edges_offset(world->arena, pool->kind->edges, pool_start(pool, index), body_start(ship));
    sa_vec2 closing = sa_sub(velocity_of(ship), pool_step(pool, index));
    Segment wire = {{0, 0}, offset_to(world, pool, index, leader)};
    return segments_meet((Segment){start, sa_add(start, closing)}, wire).distance <=
           body_radius(ship);
}

static void touch_wires(World *world, Player *player)
{
    FOR_EACH_POOL (pool, world) {
        if (!pool->kind->wire)
            continue;
        for (int i = 0; i < pool->count; i++)
            if (!player_is_safe(world, player) && player->lives > 0 &&
                wire_touches_ship(world, player, pool, i))
                player_hurt(world, player, HARM_WIRE, pool->kind);
    }
}

static void ram(World *world, Player *player)
{
    Hits hits;
    hits_begin(&hits, MAX_PIERCE);
    FOR_EACH_POOL (pool, world)
        if (pool->kind->role == ROLE_CHASER && !pool->kind->boss)
            ship_hits_find(world, player, pool, &hits);
    hits_sort(&hits);
    for (const Hit *hit = hits.list; hit < hits.list + hits.count; hit++)
        body_wound(world, player, (Body){hit->pool, hit->index}, 1, EVENT_DIED);
    world_remove_dead(world);
}

void touches_settle(World *world, Player *player)
{
    if (player_rams(world, player)) {
        ram(world, player);
        return;
    }
    if (player_is_safe(world, player) || !arena_has_ship(world->arena))
        return;
    Hits hits;
    hits_begin(&hits, 1);
    FOR_EACH_POOL (pool, world)
        if (pool->kind->touch == TOUCH_HURT)
            ship_hits_find(world, player, pool, &hits);
    if (hits.count == 0) {
        touch_wires(world, player);
        return;
    }
    Hit hit = hits.list[0];
    player_hurt(world, player, HARM_TOUCH, hit.pool->kind);
    if (!hit.pool->kind->boss)
        body_remove(world, (Body){hit.pool, hit.index}, EVENT_DIED);
    pool_remove_dead(hit.pool);
}
