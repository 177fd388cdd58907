#include "sim/rules/movement.h"

#include "sim/edges.h"
#include "sim/rules/targets.h"

void batch_move(const World *world, Batch *batch)
{
    world->kernels->move(batch, sa_vec(world->arena->width, world->arena->height));
    if (batch->pool->kind->edges != EDGES_OPEN)
        for (int index = -1; (index = batch_next_picked(batch, index)) >= 0;)
            edges_apply(world->arena, batch->pool, index);
}

void probe_record(const World *world, const Batch *batch)
{
    const Pool *pool = batch->pool;
    if (!world->probe)
        return;
    for (int i = 0; i < batch->count; i++) {
        int index = batch->first + i;
        if (pool->id[index] != world->probe->id)
            continue;
        bool unit = kind_is_unit(pool->kind);
        world->probe->has_target =
            unit ? pool->kind->behavior != BEHAVIOR_DRIFT : pool->turn[index] > 0;
        world->probe->offset = unit ? sa_vec(batch->dx[i], batch->dy[i])
                                    : offset_to(world, pool, index, target_of(world, pool, index));
        world->probe->want = batch->want[i];
    }
}
