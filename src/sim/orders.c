#include "sim/orders.h"

#include <assert.h>

#include "base/problem.h"
#include "sim/edges.h"
#include "sim/targets.h"

/* A click within this many pixels of an enemy's circle counts as a click on that enemy. */
static const float CLICK_SLACK = 16;
/* The spacing between allies at the end of a move order, as a multiple of their radius. */
static const float PLACE_SPACING = 3;
static const float GOLDEN_ANGLE = 137.50776f;

void orders_give(World *world, const Player *player, Actions actions)
{
    WorldState *state = &world->state;
    if (arena_has_ship(world->arena))
        return;
    if (action_begins(player, actions, ACTION_CLICK) ||
        action_begins(player, actions, ACTION_FIRE)) {
        Body enemy = world_nearest(world, ROLE_CHASER, player->pointer, world->arena->edges);
        state->order = (Order){ORDER_MOVE, DEAD_ID, player->pointer};
        if (enemy.pool && sa_distance(player->pointer, pool_position(enemy.pool, enemy.index)) <=
                              pool_radius(enemy.pool, enemy.index) + CLICK_SLACK)
            state->order = (Order){ORDER_ATTACK, enemy.pool->id[enemy.index], player->pointer};
        events_add(&world->events,
                   (Event){EVENT_ORDERED, PLAYER_KIND, player->pointer, .player = player->body});
    }
    if (state->order.type == ORDER_ATTACK && !world_find(world, state->order.enemy).pool)
        state->order = (Order){ORDER_HOLD};
}

/* Returns the position that an ally goes to under a move order. The allies are arranged in a
 * spiral around the clicked point, like the seeds of a sunflower, which packs any number of them
 * evenly. */
static sa_vec2 place_of(const World *world, const Pool *pool, int index)
{
    int rank = index;
    for (const Pool *other = world->pools; other < pool; other++)
        rank += other->kind->role == ROLE_ALLY ? other->count : 0;
    float radius = pool_radius(pool, index);
    sa_vec2 offset = sa_scale(sa_direction((float)rank * GOLDEN_ANGLE),
                              PLACE_SPACING * radius * sqrtf((float)rank));
    return edges_inside(world->arena, sa_add(world->state.order.place, offset), radius);
}

/* Returns the angle, in degrees, that an attacking ally adds to its bearing. Using five
 * different angles keeps the allies from all arriving on one spot. */
static float fan_angle(int index)
{
    static const float ANGLES[] = {-22, -11, 0, 11, 22};
    return ANGLES[index % COUNT_OF(ANGLES)];
}

bool orders_apply_to(const World *world, const Kind *kind)
{
    return kind->role == ROLE_ALLY && kind->route.count == 0 && kind->friction == 0 &&
           !arena_has_ship(world->arena);
}

void orders_follow(const World *world, Batch *batch)
{
    assert(batch->pool->kind->role == ROLE_ALLY);
    const Order *order = &world->state.order;
    const Pool *pool = batch->pool;
    Body enemy = world_find(world, order->enemy);
    for (int i = 0; i < batch->count; i++) {
        int index = batch->first + i;
        sa_vec2 way = offset_to(world, pool, index, enemy);
        if (order->type == ORDER_MOVE)
            way = edges_offset(world->arena, pool->kind->edges, pool_position(pool, index),
                               place_of(world, pool, index));
        float stop_distance = enemy.pool ? pool->kind->range : pool_radius(pool, index);
        batch->stop_distance[i] = STAY_PUT;
        if (enemy.pool || sa_length(way) > stop_distance + 1) {
            batch->dx[i] = way.x;
            batch->dy[i] = way.y;

            float fan = enemy.pool && sa_length(way) > stop_distance + 1 ? fan_angle(index) : 0;
            batch->want[i] = sa_wrap(sa_heading(way) + fan);
            batch->stop_distance[i] = stop_distance;
        }
    }
}
