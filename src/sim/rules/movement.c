#include "sim/rules/movement.h"

#include "sim/edges.h"
#include "sim/rules/targets.h"

#include <string.h>

static void meet_walls(const World *world, Pool *pool, int index)
{
    Path path = {pool_start(pool, index), pool_step(pool, index), pool_radius(pool, index),
                 pool->kind->edges};
    bool is_shot = pool->kind->role == ROLE_SHOT;
    bool ricochets = pool->bounces && pool->bounces[index] > 0 && path.edges == EDGES_OPEN &&
                     world->arena->edges != EDGES_OPEN;
    if (ricochets)
        path.edges = EDGES_BOUNCE;
    Travel travel = walls_travel(&world->state.walls, world->arena, path,
                                 is_shot ? CONTACT_ENDS : CONTACT_GOES_ON);
    if (!travel.met_wall && !(is_shot && travel.met_border))
        return; /* a border alone is left to the edge rule */
    pool->met_wall[index] = travel.met_wall && !ricochets;
    if (ricochets)
        pool->bounces[index]--;
    pool_set_step(pool, index, travel.step);
    pool->x[index] = path.from.x + travel.step.x;
    pool->y[index] = path.from.y + travel.step.y;
    if (path.edges == EDGES_BOUNCE)
        pool->heading[index] = sa_heading(travel.direction);
}

float body_meet_bounds(const World *world, Pool *pool, int index)
{
    bool bounces = pool->bounces && pool->bounces[index] > 0;
    if (pool->met_wall && (world->state.walls.count > 0 || bounces))
        meet_walls(world, pool, index);
    return edges_apply(world->arena, pool, index);
}

bool body_met_bounds(const Pool *pool, int index)
{
    Edges bent_by = path_of(pool, index).edges;
    return bent_by == EDGES_STOP || bent_by == EDGES_BOUNCE ||
           (pool->met_wall && pool->met_wall[index]);
}

/* Adds to the picked bodies those that began within reach of a wall's box, or of a copy's. */
static void pick_near_walls(const World *world, Batch *batch)
{
    const Pool *pool = batch->pool;
    const float *x = pool->from_x + batch->first;
    const float *y = pool->from_y + batch->first;
    const sa_vec2 seam = pool->kind->edges == EDGES_WRAP ? edges_seam(world->arena, EDGES_WRAP)
                                                         : sa_vec(INFINITY, INFINITY);
    const int count = batch->count;
    for (const Wall *wall = world->state.walls.list;
         wall < world->state.walls.list + world->state.walls.count; wall++) {
        sa_vec2 middle = segment_at(wall->line, 0.5f);
        float reach = wall->radius + pool->kind->radius.high + batch->longest_step + 1;
        sa_vec2 half = sa_vec(fabsf(wall->line.to.x - middle.x) + reach,
                              fabsf(wall->line.to.y - middle.y) + reach);
        for (int i = 0; i < count; i++) {
            float across = fabsf(x[i] - middle.x);
            float down = fabsf(y[i] - middle.y);
            batch->picked[i] |= ((across <= half.x) | (seam.x - across <= half.x)) &
                                ((down <= half.y) | (seam.y - down <= half.y));
        }
    }
}

void batch_move(const World *world, Batch *batch)
{
    Pool *pool = batch->pool;
    world->kernels->move(batch, sa_vec(world->arena->width, world->arena->height));
    if (pool->met_wall) {
        memset(pool->met_wall + batch->first, 0, (size_t)batch->count * CELL_SIZE);
        pick_near_walls(world, batch);
    } else if (pool->kind->edges == EDGES_OPEN) {
        return;
    }
    for (int index = -1; (index = batch_next_picked(batch, index)) >= 0;)
        batch->longest_step = fmaxf(batch->longest_step, body_meet_bounds(world, pool, index));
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
