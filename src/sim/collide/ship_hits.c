#include "sim/collide/ship_hits.h"

#include "sim/edges.h"

void ship_hits_find(const World *world, const Player *player, Pool *pool, Hits *hits)
{
    const Body ship = player_ship(world, player);
    Path path = path_of(ship.pool, ship.index);
    float near =
        path.radius + ship.pool->longest_step + pool->kind->radius.high + pool->longest_step + 1;
    sa_vec2 seam =
        edges_seam(world->arena, path.edges == EDGES_WRAP ? EDGES_WRAP : pool->kind->edges);

    Batch batch;
    for (batch_begin(&batch, pool); batch_next(&batch);) {
        world->kernels->locate(&batch, pool->from_x, pool->from_y, path.from, seam);
        world->kernels->pick_near(&batch, near);
        for (int index = -1; (index = batch_next_picked(&batch, index)) >= 0;) {
            Path other = path_of(pool, index);
            if (!pool_is_spun(pool, index))
                hits_try(hits, world->arena, &path, &other, pool, index);
        }
    }
}
