#include "sim/rules/pickups.h"

#include "sim/collide/ship_hits.h"
#include "sim/edges.h"
#include "sim/players.h"
#include "sim/rules/births.h"

static void collect(World *world, Player *player, Pool *pool, int index)
{
    const Kind *kind = pool->kind;
    player->score += kind->score;
    player_give_lives(world, player, kind->lives);
    if (kind->weapon.index != NO_KIND) {
        player->borrowed_weapon = kind->weapon.index;
        player->borrowed_until =
            kind->duration > 0 ? world->state.tick + kind->duration : INT32_MAX;
    }
    world_emit(world, EVENT_PICKED_UP, pool, index, kind->score);
    pool_kill(pool, index);
    spawns_queue(pool, kind->respawn);
}

void pickups_settle(World *world, Player *player)
{
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->role != ROLE_PICKUP || player->lives == 0 || !arena_has_ship(world->arena))
            continue;
        Hits hits;
        hits_begin(&hits, MAX_PIERCE);
        ship_hits_find(world, player, pool, &hits);
        hits_sort(&hits);
        for (int i = 0; i < hits.count; i++)
            collect(world, player, pool, hits.list[i].index);
        pool_remove_dead(pool);
    }
}

void pickups_drop(World *world, Body from)
{
    const Kind *kind = from.pool->kind;
    int odds = 0;
    for (int i = 0; i < kind->drop.count; i++)
        odds += kind->drop.list[i].count;
    if (odds == 0 || random_between(&world->state.random, 0, 1) >= kind->drop_chance)
        return;

    const Squad *chosen = kind->drop.list;
    for (int draw = random_below(&world->state.random, odds); draw >= chosen->count; chosen++)
        draw -= chosen->count;
    Pool *pool = &world->pools[chosen->kind.index];
    if (spawn_has_room(world, pool))
        spawn_at(world, pool,
                 edges_inside(world->arena, pool_position(from.pool, from.index),
                              pool->kind->radius.high),
                 0);
}
