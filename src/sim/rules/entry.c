#include "sim/rules/entry.h"

#include "sim/edges.h"

enum {
    TRIES = 8,
    TRIES_WITH_SPACING = 64,
    MAX_SPACED = 64
};

float distance_to_player(const World *world, const Kind *kind, sa_vec2 at)
{
    const Player *player = player_to_keep_clear_of(world);
    return sa_length(edges_offset(world->arena, kind->edges, at, ship_position(world, player)));
}

static bool is_crowded(const World *world, const Pool *pool, sa_vec2 at)
{
    const WorldState *state = &world->state;
    float spacing = pool->kind->spacing;
    bool crowded =
        walls_clearance(&state->walls, world->arena, pool->kind->edges, at) < spacing / 2;
    for (int i = 0; i < pool->count && i < MAX_SPACED; i++)
        crowded |= sa_distance(at, pool_position(pool, i)) < spacing;
    for (const SpawnWarning *other = state->spawn_warnings;
         other < state->spawn_warnings + state->spawn_warning_count; other++)
        crowded |= other->kind == pool - world->pools && sa_distance(at, other->at) < spacing;
    return crowded;
}

static bool entry_is_safe(const World *world, const Kind *kind, sa_vec2 at)
{
    if (walls_clearance(&world->state.walls, world->arena, kind->edges, at) < kind->radius.high)
        return false;
    return kind->safe_distance == 0 || distance_to_player(world, kind, at) >= kind->safe_distance;
}

static sa_vec2 on_the_border(World *world, const Kind *kind)
{
    float width = world->arena->width;
    float height = world->arena->height;
    float along = random_between(&world->state.random, 0, 2 * (width + height));
    bool far_side = along >= width + height;
    along -= far_side ? width + height : 0;
    sa_vec2 at = sa_vec(along, far_side ? height : 0);
    if (along >= width)
        at = sa_vec(far_side ? width : 0, along - width);
    return edges_inside(world->arena, at, 2 * kind->radius.high);
}

static sa_vec2 at_the_gate(World *world, Pool *pool)
{
    Arrivals *arrivals = &pool->arrivals;
    const Kind *kind = pool->kind;
    if (!arrivals->has_gate)
        arrivals->gate = on_the_border(world, kind);
    arrivals->has_gate = true;
    sa_vec2 centre =
        edges_inside(world->arena, arrivals->gate,
                     fminf(kind->gate, fminf(world->arena->width, world->arena->height)) / 2);
    float heading = random_between(&world->state.random, 0, 360);
    float out = sqrtf(random_between(&world->state.random, 0, 1)) * kind->gate / 2;
    return edges_inside(world->arena, sa_add(centre, sa_scale(sa_direction(heading), out)),
                        kind->radius.high);
}

static sa_vec2 any_place(World *world, Pool *pool)
{
    if (pool->kind->enter == ENTER_BORDER)
        return on_the_border(world, pool->kind);
    if (pool->kind->enter == ENTER_GATE)
        return at_the_gate(world, pool);
    float x = random_in(&world->state.random, pool->kind->x);
    return sa_vec(x, random_in(&world->state.random, pool->kind->y));
}

/* When no try was safe: as far from the player as the arena allows. */
static sa_vec2 farthest_place(const World *world, const Kind *kind)
{
    const Arena *arena = world->arena;
    sa_vec2 ship = ship_position(world, player_to_keep_clear_of(world));
    if (kind->edges == EDGES_WRAP)
        return sa_add(ship, sa_vec(arena->width / 2, arena->height / 2));
    sa_vec2 corner = sa_vec(2 * ship.x < arena->width ? arena->width : 0,
                            2 * ship.y < arena->height ? arena->height : 0);
    return edges_inside(arena, corner, kind->radius.high);
}

static sa_vec2 safe_place(World *world, Pool *pool)
{
    sa_vec2 at = {0, 0};
    sa_vec2 crowded = {0, 0};
    bool found_crowded = false;
    bool spaced = pool->kind->spacing > 0;
    for (int i = 0; i < (spaced ? TRIES_WITH_SPACING : TRIES); i++) {
        at = any_place(world, pool);
        if (entry_is_safe(world, pool->kind, at)) {
            if (!spaced || !is_crowded(world, pool, at))
                return at;
            crowded = at;
            found_crowded = true;
        }
        pool->arrivals.has_gate = false;
    }
    if (found_crowded)
        return crowded;
    /* If it is only a wall that is in the way, spawn_at steps aside. */
    return distance_to_player(world, pool->kind, at) >= pool->kind->safe_distance
               ? at
               : farthest_place(world, pool->kind);
}

Entry entry_choose(World *world, Pool *pool)
{
    sa_vec2 at = safe_place(world, pool);
    if (pool->kind->enter == ENTER_ANYWHERE)
        return (Entry){at, random_in(&world->state.random, pool->kind->heading)};
    return (Entry){at, sa_bearing(at, sa_vec(world->arena->width / 2, world->arena->height / 2))};
}
