#include "sim/rules/spin_outs.h"

#include "sim/edges.h"
#include "sim/rules/movement.h"
#include "sim/rules/scoring.h"
#include "sim/rules/targets.h"
#include "sim/rules/weapons.h"

#include <stdlib.h>

static void spin_out_begin(World *world, Body body)
{
    body.pool->spun[body.index] = body.pool->kind->spin_out + world->state.player.perks.spin_out;
    world->state.spinouts++;
    world_emit(world, EVENT_SPUN, body.pool, body.index, 0);
}

/* The ship was in front of it as the tick began, is behind it now, and was near when it was abeam.
 * The two are followed through the tick, so this holds at any speed. */
static bool has_missed(const World *world, Pool *pool, int index)
{
    const Body ship = {world_ship(world), 0};
    if (pool_step_length(pool, index) == 0 && sa_length(pool_step(ship.pool, 0)) == 0)
        return false;
    sa_vec2 closing = sa_sub(velocity_of(ship), velocity_of((Body){pool, index}));
    sa_vec2 before = edges_offset(world->arena, pool->kind->edges, pool_start(pool, index),
                                  pool_start(ship.pool, 0));
    sa_vec2 now = sa_add(before, closing);
    /* A bounce has turned it round since, and that is no miss. */
    bool bounced = pool->kind->edges == EDGES_BOUNCE && body_met_bounds(pool, index);
    float was_ahead = sa_dot(sa_direction_core(pool->from_heading[index]), before);
    float is_ahead =
        sa_dot(sa_direction_core(bounced ? pool->from_heading[index] : pool->heading[index]), now);
    if (was_ahead <= 0 || is_ahead > 0)
        return false;
    sa_vec2 abeam = sa_add(before, sa_scale(closing, was_ahead / (was_ahead - is_ahead)));
    return sa_length(abeam) <=
           world->arena->overshoot + world->state.player.perks.overshoot + pool_radius(pool, index);
}

static void break_from(World *world, Body hunter)
{
    Player *player = &world->state.player;
    spin_out_begin(world, hunter);
    score_spin_out(world, hunter);
    weapons_trigger(world, TRIGGER_SPIN_OUT, pool_position(world_ship(world), 0));
    if (player->perks.ram > 0)
        player->rams_through = world->state.tick + player->perks.ram;
}

void spin_outs_within(World *world, sa_vec2 centre, float reach)
{
    FOR_EACH_POOL (pool, world) {
        if (!pool->spun)
            continue;
        for (int i = 0; i < pool->count; i++)
            if (!pool_is_spun(pool, i) && !pool->kind->boss &&
                world_distance(world, (Body){pool, i}, centre) <= reach)
                spin_out_begin(world, (Body){pool, i});
    }
}

void spin_outs_advance(World *world)
{
    const Arena *arena = world->arena;
    if (world->state.ai_off || !world->has_spin_outs)
        return;
    bool can_miss = arena->overshoot > 0 && arena_has_ship(arena) &&
                    sa_length(velocity_of((Body){world_ship(world), 0})) >= arena->dodge_speed;
    can_miss &=
        arena->fresh_turn == 0 || abs(world->state.player.circling.ticks) <= arena->fresh_turn;
    FOR_EACH_POOL (pool, world) {
        if (!pool->spun)
            continue;
        for (int i = 0; i < pool->count; i++) {
            if (pool->spun[i] > 0) {
                if (--pool->spun[i] == 0)
                    dents_forget(&world->state.dents, pool->id[i]);
            } else if (can_miss && !(pool->kind->wary && world_player_is_safe(world)) &&
                       has_missed(world, pool, i)) {
                break_from(world, (Body){pool, i});
            }
        }
    }
}
