#include "sim/rules/blast.h"

#include "sim/damage.h"
#include "sim/edges.h"

static void clear_pool(World *world, Pool *pool, sa_vec2 centre, float reach)
{
    Batch batch;
    sa_vec2 seam = edges_seam(world->arena, pool->kind->edges);
    for (batch_begin(&batch, pool); batch_next(&batch);) {
        world->kernels->locate(&batch, pool->x, pool->y, centre, seam);
        world->kernels->pick_near(&batch, reach);
        for (int index = -1; (index = batch_next_picked(&batch, index)) >= 0;)
            body_remove(world, (Body){pool, index}, EVENT_DIED);
    }
    pool_remove_dead(pool);
}

void blast_settle(World *world, const Player *player)
{
    const Body ship = player_ship(world, player);
    if (!player->life_lost || ship.pool->kind->blast == 0)
        return;
    FOR_EACH_POOL (pool, world)
        if (pool->kind->role == ROLE_CHASER && !pool->kind->boss)
            clear_pool(world, pool, body_position(ship), ship.pool->kind->blast);
}
