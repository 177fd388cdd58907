#include "sim/rules/handling.h"

void handling_apply(World *world, Batch *batch)
{
    const Pool *pool = batch->pool;
    (void)world;
    if (!pool->spun)
        return;
    for (int i = 0, body = batch->first; i < batch->count; i++, body++) {
        if (pool_is_spun(pool, body)) {
            batch->want[i] = pool->heading[body];
            batch->keep[i] = NEVER_STOP;
        }
    }
}
