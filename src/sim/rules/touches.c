#include "sim/rules/touches.h"

#include "sim/collide/ship_hits.h"
#include "sim/rules/damage.h"

void touches_settle(World *world)
{
    if (world_player_is_safe(world) || !arena_has_ship(world->arena))
        return;
    Hits hits;
    hits_begin(&hits, 1);
    FOR_EACH_POOL (pool, world)
        if (pool->kind->touch == TOUCH_HURT)
            ship_hits_find(world, pool, &hits);
    if (hits.count == 0)
        return;
    Hit hit = hits.list[0];
    player_hurt(world, HARM_TOUCH, hit.pool->kind);
    if (!hit.pool->kind->boss)
        body_remove(world, (Body){hit.pool, hit.index}, EVENT_DIED);
    pool_remove_dead(hit.pool);
}
