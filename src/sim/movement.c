#include "sim/movement.h"

#include "sim/edges.h"

#include <string.h>

/* Repeats a body's step with the walls in the way, and corrects its position if it meets one. A
 * shot stops at the first contact, and loses one ricochet if it has any. */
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
    /* If the body met no wall, edges_apply deals with the border. */
    if (!travel.met_wall && !(is_shot && travel.met_border))
        return;
    pool->met_wall[index] = travel.met_wall && !ricochets;
    if (ricochets)
        pool->bounces[index]--;
    pool_set_step(pool, index, travel.step);
    pool->x[index] = path.from.x + travel.step.x;
    pool->y[index] = path.from.y + travel.step.y;
    if (path.edges == EDGES_BOUNCE)
        pool->heading[index] = sa_heading(travel.direction);
}

/* Whether a body sticks out over a closed border, and a wall keeps it from moving inside. That
 * happens only to one that was born in a gap that is too narrow for it. */
static bool is_pinned_to_border(const World *world, const Pool *pool, int index)
{
    Edges edges = pool->kind->edges;
    sa_vec2 start = pool_start(pool, index);
    sa_vec2 inside = edges_inside(world->arena, start, pool_radius(pool, index));
    return edges_are_closed(edges) && (start.x != inside.x || start.y != inside.y) &&
           walls_separate(&world->state.walls, world->arena, edges, start, inside);
}

float body_meet_bounds(const World *world, Pool *pool, int index)
{
    bool bounces = pool->bounces && pool->bounces[index] > 0;
    if (pool->met_wall && is_pinned_to_border(world, pool, index)) {
        pool_place(pool, index, pool_start(pool, index));
        pool_set_step(pool, index, sa_vec(0, 0));
        pool->met_wall[index] = true;
        return 0;
    }
    if (pool->met_wall && (world->state.walls.count > 0 || bounces))
        meet_walls(world, pool, index);
    return edges_apply(world->arena, pool, index);
}

bool body_met_bounds(const Pool *pool, int index)
{
    Edges bent_by = path_of(pool, index).edges;
    return edges_are_closed(bent_by) || (pool->met_wall && pool->met_wall[index]);
}

void batch_pick_met_bounds(const World *world, Batch *batch)
{
    const int *met_wall = batch->pool->met_wall;
    Edges edges = batch->pool->kind->edges;
    if (edges_are_closed(edges))
        world->kernels->pick_diverted(batch);
    else
        memset(batch->picked, 0, sizeof batch->picked);
    if (!met_wall)
        return;
    for (int i = 0, lanes = batch->count, first = batch->first; i < lanes; i++)
        batch->picked[i] |= met_wall[first + i] != 0;
}

/* Adds to the picked bodies those that may have touched a wall. Testing the straight step is
 * enough, because a body whose path the border bends has been picked already. */
static void pick_near_walls(const World *world, Batch *batch)
{
    /* This margin, in pixels, keeps rounding from hiding a contact. */
    const float slack = 0.25f;
    const Arena *arena = world->arena;
    const Walls *walls = &world->state.walls;
    int copies = batch->pool->kind->edges == EDGES_WRAP;
    for (int row = -copies; row <= copies; row++) {
        for (int column = -copies; column <= copies; column++) {
            sa_vec2 shift = sa_vec((float)column * arena->width, (float)row * arena->height);
            for (const Wall *wall = walls->list; wall < walls->list + walls->count; wall++)
                world->kernels->pick_near_line(batch, sa_add(wall->line.from, shift),
                                               sa_add(wall->line.to, shift),
                                               wall->radius + batch->pool->widest + slack);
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

sa_vec2 velocity_of(Body body)
{
    if (!body.pool)
        return sa_vec(0, 0);
    if (path_of(body.pool, body.index).edges == EDGES_STOP)
        return sa_sub(pool_position(body.pool, body.index), pool_start(body.pool, body.index));
    return pool_step(body.pool, body.index);
}
