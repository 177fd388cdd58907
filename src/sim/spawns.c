/* How bodies come into the world. */
#include "sim/edges.h"
#include "sim/rules.h"

/* An id is never given twice, so after four billion of them every pool counts as full. */
bool spawn_has_room(const World *world, const Pool *pool)
{
    return pool->count < pool->capacity && world->state.next_id != UINT32_MAX;
}

int spawn_at(World *world, Pool *pool, sa_vec2 at, float heading)
{
    const Kind *kind = pool->kind;
    Random *random = &world->state.random;
    if (kind->edges == EDGES_WRAP)
        at = edges_wrap(world->arena, at);
    int index = pool_add(pool, world->state.next_id++, at, heading);
    pool->speed[index] = random_in(random, kind->speed);
    pool->turn[index] = random_in(random, kind->turn);
    if (pool->radius)
        pool->radius[index] = random_in(random, kind->radius);
    if (pool->health)
        pool->health[index] = kind->health;
    return index;
}

static void spawn_anywhere(World *world, Pool *pool)
{
    Random *random = &world->state.random;
    float x = random_in(random, pool->kind->x);
    float y = random_in(random, pool->kind->y);
    spawn_at(world, pool, sa_vec(x, y), random_in(random, pool->kind->heading));
}

void spawns_begin(World *world)
{
    FOR_EACH_POOL (pool, world)
        for (int i = 0; i < pool->kind->count; i++)
            spawn_anywhere(world, pool);
}
