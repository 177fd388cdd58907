#include "sim/rules/lifetimes.h"

#include "sim/damage.h"
#include "sim/movement.h"

void crashes_settle(World *world)
{
    FOR_EACH_POOL (pool, world) {
        if (!pool->kind->crash)
            continue;
        Batch batch;
        for (batch_begin(&batch, pool); batch_next(&batch);) {
            batch_pick_met_bounds(world, &batch);
            for (int i = -1; (i = batch_next_picked(&batch, i)) >= 0;)
                body_die(world, player_credited_with(world, (Body){pool, i}), (Body){pool, i},
                         EVENT_CRASHED);
        }
        pool_remove_dead(pool);
    }
}

void lifetimes_expire(World *world)
{
    FOR_EACH_POOL (pool, world) {
        if (!pool->ticks_left || world->state.ai_off)
            continue;
        for (int i = 0; i < pool->count; i++)
            if (--pool->ticks_left[i] == 0)
                body_remove(world, (Body){pool, i}, EVENT_VANISHED);
        pool_remove_dead(pool);
    }
}
