#include "sim/rules/loop_perks.h"

#include "sim/damage.h"
#include "sim/edges.h"
#include "sim/loops.h"

enum {
    MAX_TRIED_FOR_BURNING = 500 /* in a tick */
};

static void burn(World *world, Player *player)
{
    Bounds bounds = loop_bounds(&player->wake);
    bool wraps = world_ship(world)->kind->edges == EDGES_WRAP;
    int tried = 0;
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->role != ROLE_CHASER)
            continue;
        for (int i = 0; i < pool->count; i++) {
            float radius = pool_radius(pool, i);
            bool near =
                wraps ||
                (pool->x[i] > bounds.low.x - radius && pool->x[i] < bounds.high.x + radius &&
                 pool->y[i] > bounds.low.y - radius && pool->y[i] < bounds.high.y + radius);
            if (!near || pool_is_shielded(pool, i) || tried++ >= MAX_TRIED_FOR_BURNING ||
                wake_point_touched(world, player, pool, i) < 0)
                continue;
            body_wound(world, player, (Body){pool, i}, 1, EVENT_DIED);
            pool_remove_dead(pool);
            player->burns_at =
                world->state.tick + (int)fminf(TICKS_PER_SECOND / player->perks.burn, MAX_WAKE);
            return;
        }
    }
}

void loop_perks_advance(World *world, Player *player)
{
    if (player->perks.burn > 0 && world->state.tick >= player->burns_at && player->wake.count > 1)
        burn(world, player);
    if (world->state.tick == player->echoes_at)
        loop_strike(world, player);
}

void well_pull(const World *world, const Player *player, Batch *batch)
{
    Pool *pool = batch->pool;
    if (world->state.tick >= player->well_until || pool->kind->role != ROLE_CHASER ||
        pool->kind->boss)
        return;
    sa_vec2 middle = loop_middle(&player->loop);
    for (int i = batch->first; i < batch->first + batch->count; i++) {
        sa_vec2 way = edges_offset(world->arena, pool->kind->edges, pool_position(pool, i), middle);
        float distance = sa_length(way);
        if (distance < WELL_RADIUS && !pool_is_spun(pool, i))
            pool_set_step(pool, i,
                          sa_add(pool_step(pool, i),
                                 sa_scale(sa_normalize(way),
                                          fminf(distance, fminf(player->perks.well, MAX_SPEED)))));
    }
}
