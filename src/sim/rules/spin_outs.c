#include "sim/rules/spin_outs.h"

#include "sim/edges.h"
#include "sim/movement.h"
#include "sim/scoring.h"
#include "sim/targets.h"
#include "sim/weapons.h"

#include <stdlib.h>

static void spin_out_begin(World *world, Player *player, Body body)
{
    body.pool->spun[body.index] = body.pool->kind->spin_out + player->perks.spin_out;
    player->spinouts++;
    world_emit(world, EVENT_SPUN, body.pool, body.index, 0);
}

/* The ship was in front of it as the tick began, is behind it now, and was near when it was abeam.
 * The two are followed through the tick, so this holds at any speed. */
static bool has_missed(const World *world, const Player *player, Pool *pool, int index)
{
    const Body ship = player_ship(world, player);
    if (pool_step_length(pool, index) == 0 && sa_length(body_step(ship)) == 0)
        return false;
    sa_vec2 closing = sa_sub(velocity_of(ship), velocity_of((Body){pool, index}));
    sa_vec2 before =
        edges_offset(world->arena, pool->kind->edges, pool_start(pool, index), body_start(ship));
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
           world->arena->overshoot + player->perks.overshoot + pool_radius(pool, index);
}

static void break_from(World *world, Player *player, Body hunter)
{
    spin_out_begin(world, player, hunter);
    score_spin_out(world, player, hunter);
    weapons_trigger(world, player, TRIGGER_SPIN_OUT, ship_position(world, player));
    if (player->perks.ram > 0)
        player->rams_through = world->state.tick + player->perks.ram;
}

void spin_outs_within(World *world, Player *player, sa_vec2 centre, float reach)
{
    FOR_EACH_POOL (pool, world) {
        if (!pool->spun)
            continue;
        for (int i = 0; i < pool->count; i++)
            if (!pool_is_spun(pool, i) && !pool->kind->boss &&
                world_distance(world, (Body){pool, i}, centre) <= reach)
                spin_out_begin(world, player, (Body){pool, i});
    }
}

/* Whether the ship is flying well enough for a hunter that misses it to spin out. It must be fast
 * enough, and must not simply have been circling. */
static bool can_cause_spin_outs(const World *world, const Player *player)
{
    const Arena *arena = world->arena;
    return arena->overshoot > 0 && arena_has_ship(arena) &&
           sa_length(velocity_of(player_ship(world, player))) >= arena->dodge_speed &&
           (arena->fresh_turn == 0 || abs(player->circling.ticks) <= arena->fresh_turn);
}

void spin_outs_advance(World *world)
{
    if (world->state.ai_off || !world->has_spin_outs)
        return;
    bool can_be_missed[MAX_PLAYERS] = {false};
    FOR_EACH_PLAYER (player, world)
        can_be_missed[player->body] = can_cause_spin_outs(world, player);
    FOR_EACH_POOL (pool, world) {
        if (!pool->spun)
            continue;
        for (int i = 0; i < pool->count; i++) {
            if (pool->spun[i] > 0) {
                if (--pool->spun[i] == 0)
                    dents_forget(&world->state.dents, pool->id[i]);
                continue;
            }
            Player *player = player_credited_with(world, (Body){pool, i});
            if (can_be_missed[player->body] &&
                !(pool->kind->wary && player_is_safe(world, player)) &&
                has_missed(world, player, pool, i))
                break_from(world, player, (Body){pool, i});
        }
    }
}
