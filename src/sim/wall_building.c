#include "sim/wall_building.h"

#include "sim/goal_props.h"
#include "sim/spawns.h"

enum {
    /* A wall is not built if none of this many random positions has room for it. */
    WALL_TRIES = 40
};

static Wall random_wall(Random *random, const WallKind *kind)
{
    Wall wall = {0};
    wall.line.from.x = random_in(random, kind->x);
    wall.line.from.y = random_in(random, kind->y);
    wall.line.to = wall.line.from;
    wall.radius = random_in(random, kind->radius);
    if (kind->has_x2) {
        wall.line.to.x = random_in(random, kind->x2);
        wall.line.to.y = random_in(random, kind->y2);
    } else if (kind->length.high > 0) {
        sa_vec2 half = sa_direction(random_in(random, kind->heading));
        half = sa_scale(half, random_in(random, kind->length) / 2);
        wall.line = (Segment){sa_sub(wall.line.from, half), sa_add(wall.line.from, half)};
    }
    return wall;
}

/* Returns a ship's position. The first walls are built before the ships have spawned, and it then
 * returns the middle of the area where the ship starts. */
static sa_vec2 ship_or_its_start(const World *world, const Player *player)
{
    const Kind *ship = world_ship(world)->kind;
    if (world_ship(world)->count > 0)
        return ship_position(world, player);
    sa_pose start = {sa_vec((ship->x.low + ship->x.high) / 2, (ship->y.low + ship->y.high) / 2),
                     (ship->heading.low + ship->heading.high) / 2};
    return formation_place(world->arena, start, player->body).at;
}

/* Whether a wall keeps its `spacing` from the other walls and its `safe-distance` from the ships,
 * and leaves the way free for an ally that is to be escorted. */
static bool wall_fits(const World *world, const WallKind *kind, Wall wall)
{
    const Walls *walls = &world->state.walls;
    for (const Wall *other = walls->list; other < walls->list + walls->count; other++)
        if (kind->spacing > 0 && segments_closest(wall.line, other->line).distance <
                                     wall.radius + other->radius + kind->spacing)
            return false;
    FOR_EACH_PLAYER (player, world) {
        sa_vec2 ship = ship_or_its_start(world, player);
        if (kind->safe_distance > 0 &&
            sa_distance(ship, segment_nearest(wall.line, ship)) < wall.radius + kind->safe_distance)
            return false;
    }
    return !goal_is_blocked_by(world, wall);
}

static void build_wall(World *world, Random *random, const WallKind *kind)
{
    Walls *walls = &world->state.walls;
    for (int try = 0; try < WALL_TRIES && walls->count < MAX_WALLS; try++) {
        Wall wall = random_wall(random, kind);
        wall.kind = (int)(kind - world->arena->wall_kinds);
        if (wall_fits(world, kind, wall)) {
            walls->list[walls->count++] = wall;
            return;
        }
    }
}

static void build_walls_of(World *world, int act)
{
    const Arena *arena = world->arena;
    Random random = world_random_for(world, STREAM_WALLS, world->state.wave);
    for (const WallKind *kind = arena->wall_kinds;
         kind < arena->wall_kinds + arena->wall_kind_count; kind++) {
        if (kind->act.index != act)
            continue;
        for (int i = 0; i < kind->count; i++)
            build_wall(world, &random, kind);
    }
}

void walls_begin(World *world)
{
    build_walls_of(world, NO_KIND);
}

/* An act's walls are always at the end of the list. */
void walls_change_act(World *world, int act)
{
    Walls *walls = &world->state.walls;
    while (walls->count > 0 &&
           world->arena->wall_kinds[walls->list[walls->count - 1].kind].act.index != NO_KIND)
        walls->count--;
    if (act == NO_KIND)
        return;
    int standing = walls->count;
    build_walls_of(world, act);
    if (walls->count == standing)
        return;
    FOR_EACH_POOL (pool, world) {
        for (int i = 0; i < pool->count; i++) {
            sa_vec2 at = pool_position(pool, i);
            if (walls_clearance(walls, world->arena, pool->kind->edges, at) < pool_radius(pool, i))
                pool_place(pool, i,
                           walls_free_place(walls, world->arena, pool->kind->edges, at,
                                            pool_radius(pool, i)));
        }
    }
}
