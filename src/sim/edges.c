#include "sim/edges.h"

static float modulo(float value, float side)
{
    value = fmodf(value, side);
    value += value < 0.0f ? side : 0.0f;
    /* Adding `side` to a tiny negative value rounds to exactly `side`, which is out of range. */
    return value < side ? value : 0.0f;
}

sa_vec2 edges_wrap(const Arena *arena, sa_vec2 point)
{
    return sa_vec(modulo(point.x, arena->width), modulo(point.y, arena->height));
}

sa_vec2 edges_confine(const Arena *arena, Edges edges, sa_vec2 point, float radius)
{
    if (edges == EDGES_WRAP)
        return edges_wrap(arena, point);
    return edges == EDGES_OPEN ? point : edges_inside(arena, point, radius);
}

sa_vec2 edges_offset(const Arena *arena, Edges edges, sa_vec2 from, sa_vec2 to)
{
    sa_vec2 offset = sa_sub(to, from);
    if (edges != EDGES_WRAP)
        return offset;
    return sa_vec(edges_short_way(offset.x, arena->width),
                  edges_short_way(offset.y, arena->height));
}

/* Reflects a coordinate back into the range from `low` to `high`, as many times as necessary.
 * Returns true after an odd number of reflections, when the body now travels the other way. */
static bool fold(float *value, float low, float high)
{
    if (*value >= low && *value <= high)
        return false;
    float span = high - low;
    float along = modulo(*value - low, 2 * span);
    bool mirrored = along > span;
    *value = clamp(low + (mirrored ? 2 * span - along : along), low, high);
    return mirrored;
}

static sa_vec2 bounce(const Arena *arena, sa_vec2 at, float radius, float *heading)
{
    if (fold(&at.x, radius, arena->width - radius))
        *heading = sa_wrap(-*heading);
    if (fold(&at.y, radius, arena->height - radius))
        *heading = sa_wrap(180 - *heading);
    return at;
}

float edges_apply(const Arena *arena, Pool *pool, int index)
{
    Edges edges = pool->kind->edges;
    float radius = pool_radius(pool, index);
    sa_vec2 at = pool_position(pool, index);
    sa_vec2 inside = edges_inside(arena, at, radius);
    if (edges == EDGES_OPEN || (at.x == inside.x && at.y == inside.y && radius > 0))
        return 0;

    float with_jump = 0;
    if (edges == EDGES_WRAP) {
        at = edges_wrap(arena, at);
    } else {
        sa_vec2 start = edges_inside(arena, pool_start(pool, index), radius);
        sa_vec2 step = pool_step(pool, index);
        if (start.x != pool->from_x[index] || start.y != pool->from_y[index])
            with_jump = sa_distance(start, pool_start(pool, index)) + sa_length(step);
        at = edges == EDGES_STOP
                 ? inside
                 : bounce(arena, sa_add(start, step), radius, &pool->heading[index]);
    }
    pool->x[index] = at.x;
    pool->y[index] = at.y;
    return with_jump;
}

sa_vec2 edges_seam(const Arena *arena, Edges edges)
{
    return edges == EDGES_WRAP ? sa_vec(arena->width, arena->height) : sa_vec(0, 0);
}
