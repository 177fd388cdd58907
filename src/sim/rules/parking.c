#include "sim/rules/parking.h"

#include "sim/edges.h"

static const float PARKED_SPEED = 0.5f; /* a ship with inertia never quite stops */

static bool circle_holds(const World *world, Body hunter, sa_vec2 place)
{
    const Pool *pool = hunter.pool;
    float turn = world_turn_of(world, hunter);
    if (turn <= 0 || pool_is_spun(pool, hunter.index))
        return false;
    float radius = sa_turning_radius(pool->speed[hunter.index], turn);
    sa_vec2 offset =
        edges_offset(world->arena, pool->kind->edges, pool_position(pool, hunter.index), place);
    sa_vec2 ahead = sa_direction(pool->heading[hunter.index]);
    /* The centres are one radius to either side, so this is (aside - r)² + ahead² < r². */
    return sa_dot(offset, offset) < 2 * radius * fabsf(sa_cross(ahead, offset));
}

void parking_settle(World *world, Player *player)
{
    const Body ship = player_ship(world, player);
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->park_score == 0 || player->lives == 0 ||
            pool_step_length(ship.pool, ship.index) >= PARKED_SPEED)
            continue;
        for (int i = 0; i < pool->count; i++)
            if (circle_holds(world, (Body){pool, i}, body_position(ship)))
                player->score += pool->kind->park_score;
    }
}
