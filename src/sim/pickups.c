/* Things that the player collects by touching them. */
#include "sim/rules.h"

static void collect(World *world, Pool *pool, int index)
{
    const Kind *kind = pool->kind;
    world->state.score += kind->score;
    report(world, EVENT_PICKED_UP, pool, index, kind->score);
    pool_kill(pool, index);
    spawns_owe(pool, kind->respawn);
}

void pickups_settle(World *world)
{
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->role != ROLE_PICKUP || world->state.lives == 0 ||
            !arena_has_ship(world->arena))
            continue;
        Hits hits;
        hits_begin(&hits, MOST_PIERCE);
        touches_find(world, pool, &hits);
        hits_sort(&hits);
        for (int i = 0; i < hits.count; i++)
            collect(world, pool, hits.list[i].index);
        pool_bury(pool);
    }
}
