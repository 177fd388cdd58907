/* How a moving circle meets walls, at any speed. It is pure geometry, so the pilot can use it too.
 */
#ifndef SIM_COLLIDE_WALLS_H
#define SIM_COLLIDE_WALLS_H

#include "sim/collide/geometry.h"
#include "sim/collide/sweep.h"

typedef struct {
    Segment line; /* of no length for a pillar */
    float radius;
    int kind; /* among the arena's wall_kinds */
} Wall;

typedef struct {
    int count;
    Wall list[MAX_WALLS];
} Walls;

typedef enum {
    CONTACT_GOES_ON, /* it slides along the wall or, if its `edges` is `bounce`, bounces */
    CONTACT_ENDS     /* its step ends at the first wall or closed border */
} ContactRule;

typedef struct {
    bool met_wall, met_border;
    sa_vec2 step;      /* from where it began to where it ends, with no regard to a seam */
    sa_vec2 direction; /* a unit vector: the way that its step pointed, after any bounces */
} Travel;

/* Follows a path among the walls, and within the borders if its `edges` are closed. */
Travel walls_travel(const Walls *walls, const Arena *arena, Path path, ContactRule rule);

/* How far a point is outside the nearest wall: negative inside it, and infinite if there is none.
 */
float walls_clearance(const Walls *walls, const Arena *arena, Edges edges, sa_vec2 point);

/* The point itself if a circle there is clear of them, and otherwise one nearby where it is. */
sa_vec2 walls_free_place(const Walls *walls, const Arena *arena, Edges edges, sa_vec2 point,
                         float radius);

#endif
