/* Collisions between moving circles and walls. A wall is a capsule: all the points within some
 * radius of a line segment. The whole step is followed, so a circle cannot pass through a wall at
 * any speed. Nothing here depends on a World, so the pilot uses it to try out moves. */
#ifndef SIM_COLLIDE_WALLS_H
#define SIM_COLLIDE_WALLS_H

#include "sim/collide/geometry.h"
#include "sim/collide/sweep.h"

typedef struct {
    Segment line; /* For a round pillar, both ends are the same point. */
    float radius;
    int kind; /* An index into the arena's wall_kinds. */
} Wall;

typedef struct {
    int count;
    Wall list[MAX_WALLS];
} Walls;

/* What a circle does when it touches a wall, or a border that stops or bounces it. */
typedef enum {
    CONTACT_GOES_ON, /* The circle bounces with EDGES_BOUNCE, and otherwise slides along. */
    CONTACT_ENDS     /* The circle's step ends at the point of contact. */
} ContactRule;

/* The result of walls_travel. */
typedef struct {
    bool met_wall, met_border;
    sa_vec2 step;      /* From the circle's start to its end. The end is not wrapped. */
    sa_vec2 direction; /* The direction of travel after any bounces, as a unit vector. */
} Travel;

/* Follows a circle's path among the walls, and returns where it ends. If the path's edge rule is to
 * stop or to bounce, the border of the arena acts as a wall too. */
Travel walls_travel(const Walls *walls, const Arena *arena, Path path, ContactRule rule);

/* Returns the distance from a point to the surface of the nearest wall. It is negative inside a
 * wall, and infinite if there are no walls. */
float walls_clearance(const Walls *walls, const Arena *arena, Edges edges, sa_vec2 point);

/* Whether the straight line from one point to another enters a wall. A wall that `from` is inside
 * does not count, because a body may leave such a wall on any side. */
bool walls_separate(const Walls *walls, const Arena *arena, Edges edges, sa_vec2 from, sa_vec2 to);

/* Returns a position at or near `point` where a circle overlaps no wall, and that no wall separates
 * from `point`. If the search finds no such position, it returns `point`. */
sa_vec2 walls_free_place(const Walls *walls, const Arena *arena, Edges edges, sa_vec2 point,
                         float radius);

/* Like walls_free_place, but the position may lie beyond another wall. Use it only for a body that
 * is just spawning, which nobody can see jump through that wall. */
sa_vec2 walls_any_free_place(const Walls *walls, const Arena *arena, Edges edges, sa_vec2 point,
                             float radius);

#endif
