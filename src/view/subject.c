#include "view/subject.h"

#include "sim/edges.h"

Body lesson_chaser(const World *world)
{
    FOR_EACH_POOL (pool, world)
        if (pool->kind->role == ROLE_CHASER && pool->count > 0)
            return (Body){pool, 0};
    return (Body){0};
}

sa_vec2 lesson_offset(const World *world)
{
    const Pool *chasers = lesson_chaser(world).pool;
    if (!chasers)
        return sa_vec(0, 0);
    return edges_offset(world->arena, chasers->kind->edges, pool_position(chasers, 0),
                        pool_position(world_ship(world), 0));
}
