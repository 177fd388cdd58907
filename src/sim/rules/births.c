#include "sim/rules/births.h"

#include <assert.h>

#include "sim/edges.h"
#include "sim/rules/tuning.h"

bool spawn_has_room(const World *world, const Pool *pool)
{
    return pool->count + pool->arrivals.warned < pool->capacity &&
           world->state.next_id != UINT32_MAX;
}

static void grow_tail(World *world, const Kind *kind, uint32_t leader, sa_vec2 at, float heading)
{
    for (const Squad *squad = kind->tail.list; squad < kind->tail.list + kind->tail.count;
         squad++) {
        Pool *links = &world->pools[squad->kind.index];
        for (int i = 0; i < squad->count && spawn_has_room(world, links); i++) {
            int link = spawn_at(world, links, at, heading);
            if (links->leader)
                links->leader[link] = leader;
            leader = links->id[link];
        }
    }
}

int spawn_at(World *world, Pool *pool, sa_vec2 at, float heading)
{
    const Kind *kind = pool->kind;
    Random *random = &world->state.random;
    if (kind->edges == EDGES_WRAP)
        at = edges_wrap(world->arena, at);
    else if (kind->edges != EDGES_OPEN && kind->role != ROLE_SHOT)
        at = edges_inside(world->arena, at, 0); /* its parent may have died beyond the walls */
    int index = pool_add(pool, world->state.next_id++, at, heading);
    pool->speed[index] = random_in(random, kind->speed);
    pool->turn[index] = random_in(random, kind->turn);
    if (pool->radius)
        pool->radius[index] = random_in(random, kind->radius);
    if (world->state.walls.count > 0 && kind->role != ROLE_SHOT)
        pool_place(pool, index,
                   walls_free_place(&world->state.walls, world->arena, kind->edges, at,
                                    pool_radius(pool, index)));
    if (pool->health)
        pool->health[index] = kind->health;
    if (pool->spin) {
        pool->spin[index] = random_in(random, kind->spin);
        pool->facing[index] = pool->heading[index];
    }
    /* A first shot comes after half a reload or more, so that those born together fire in turn. */
    if (pool->reloaded_at)
        pool->reloaded_at[index] =
            world->state.tick + (int)(random_between(random, 0.5f, 1) *
                                      (float)world->arena->kinds[kind->weapon.index].reload);
    if (kind->role == ROLE_CHASER) {
        float factor = world->arena->enemy_speed *
                       (1 + world->arena->speedup * (float)world_wave_repeats(world));
        pool->speed[index] = fminf(pool->speed[index] * factor, MAX_SPEED);
        pool->turn[index] *= factor;
    }
    tuning_apply(pool, index);
    if (pool->launch_in)
        pool->launch_in[index] = kind->launch_ticks;
    if (pool->ticks_left)
        pool->ticks_left[index] = kind->stay;
    grow_tail(world, kind, pool->id[index], at, heading);
    return index;
}

void spawns_queue(Pool *pool, int count)
{
    assert(count >= 0);
    int queued = pool->arrivals.queued + count;
    pool->arrivals.queued = queued < MAX_BODIES ? queued : MAX_BODIES;
}
