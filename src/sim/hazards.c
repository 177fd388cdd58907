#include "sim/hazards.h"

#include "sim/damage.h"
#include "sim/edges.h"
#include "sim/versus.h"

/* A ship is clear of a point of its own wake once it has flown this many of its radii from it. */
static const float CLEARING_RADII = 4;
/* A ship that has met a wall touches it if it is within this many pixels. */
static const float WALL_SLACK = 1;

/* Returns how many of the newest points of its own wake cannot hurt a ship, because it has not yet
 * left them behind. */
static int wake_harmless_points(const World *world, const Player *player)
{
    const Polyline *wake = &player->wake;
    float left = CLEARING_RADII * body_radius(player_ship(world, player));
    int count = 1;
    for (; count < wake->count && left > 0; count++)
        left -=
            sa_distance(wake->points[wake->count - count], wake->points[wake->count - count - 1]);
    return count;
}

/* Whether a ship's move in this tick came within `reach` of a line, across the seam if need be. */
static bool move_touches(const World *world, Body ship, Segment line, float reach)
{
    const Segment move = body_latest_move(ship);
    const sa_vec2 half = sa_scale(sa_sub(line.to, line.from), 0.5f);
    const sa_vec2 back = sa_sub(move.from, move.to);
    const sa_vec2 middle =
        edges_offset(world->arena, ship.pool->kind->edges, move.to, sa_add(line.from, half));
    const float far = reach + fabsf(half.x) + fabsf(half.y) + fabsf(back.x) + fabsf(back.y);
    return sa_dot(middle, middle) <= far * far &&
           segments_closest((Segment){back, {0, 0}},
                            (Segment){sa_sub(middle, half), sa_add(middle, half)})
                   .distance <= reach;
}

static bool touches_wake(const World *world, const Player *player, const Player *maker)
{
    const Body ship = player_ship(world, player);
    const Polyline *wake = &maker->wake;
    const int count = wake->count - (maker == player ? wake_harmless_points(world, player) : 0);
    for (int i = 1; i < count; i++)
        if (move_touches(world, ship, (Segment){wake->points[i - 1], wake->points[i]},
                         body_radius(ship)))
            return true;
    return false;
}

static void touch_wakes(World *world, Player *player)
{
    FOR_EACH_PLAYER_IN_TURN (maker, world)
        if (player_can_be_hit(world, player) && wake_can_hurt(world, maker, player) &&
            touches_wake(world, player, maker))
            player_hurt(world, player, (Harm){HARM_WAKE, NULL, maker});
}

static void touch_walls(World *world, Player *player)
{
    const Body ship = player_ship(world, player);
    const Walls *walls = &world->state.walls;
    if (!ship.pool->met_wall || !ship.pool->met_wall[ship.index])
        return;
    /* A ship that glances off a wall can end its step as far from it as the step is long. */
    const float reach = body_radius(ship) + WALL_SLACK + sa_length(body_step(ship));
    for (const Wall *wall = walls->list; wall < walls->list + walls->count; wall++)
        if (world->arena->wall_kinds[wall->kind].deadly && player_can_be_hit(world, player) &&
            move_touches(world, ship, wall->line, wall->radius + reach))
            player_hurt(world, player, (Harm){HARM_WALL});
}

static void stay_within_border(World *world, Player *player)
{
    const Arena *arena = world->arena;
    const bool is_outside =
        sa_distance(ship_position(world, player), arena_middle(arena)) > border_radius(world);
    player->ticks_outside =
        is_outside && player_can_be_hit(world, player) ? player->ticks_outside + 1 : 0;
    if (player->ticks_outside > arena->outside_time)
        player_hurt(world, player, (Harm){HARM_BORDER});
}

void hazards_resolve(World *world)
{
    FOR_EACH_PLAYER_IN_TURN (player, world) {
        if (wakes_are_deadly(world))
            touch_wakes(world, player);
        touch_walls(world, player);
        if (arena_is_versus(world->arena))
            stay_within_border(world, player);
    }
}
