/* Gravity: a wall that has the key `pull` attracts ships and shots. */
#ifndef SIM_GRAVITY_H
#define SIM_GRAVITY_H

#include "sim/world.h"

/* A wall's `pull` is its acceleration of a body at this distance, in pixels. */
static const float PULL_DISTANCE = 100;

/* Returns the acceleration that a wall gives to a body, where `way` leads from the body to the
 * wall's centre line. It falls with the square of the distance. */
static inline sa_vec2 gravity_toward(sa_vec2 way, float pull, float wall_radius)
{
    const float least = wall_radius * wall_radius + 1;
    const float square = sa_dot(way, way) > least ? sa_dot(way, way) : least;
    return sa_scale(way, pull * PULL_DISTANCE * PULL_DISTANCE / (square * sqrtf(square)));
}

/* Returns the velocity that the walls add in one tick to a body at a position. Gravity does not
 * reach across the seam. */
static inline sa_vec2 gravity_at(const World *world, sa_vec2 at)
{
    const Walls *walls = &world->state.walls;
    sa_vec2 sum = {0, 0};
    for (const Wall *wall = walls->list; wall < walls->list + walls->count; wall++)
        sum = sa_add(sum, gravity_toward(sa_sub(segment_nearest(wall->line, at), at),
                                         world->arena->wall_kinds[wall->kind].pull, wall->radius));
    return sum;
}

#endif
