#include "sim/scoring.h"

#include <assert.h>
#include <stdlib.h>

#include "sim/edges.h"
#include "sim/movement.h"

/* These limit how fast dodging raises the multiplier. One hunter can raise it only once in
 * TICKS_BETWEEN_PASSES ticks. Any two raises are TICKS_BETWEEN_RAISES apart, so a flock that
 * passes together counts as one dodge. */
enum {
    TICKS_BETWEEN_PASSES = 90,
    TICKS_BETWEEN_RAISES = 20
};

/* The loop bonus makes a kill worth at most this many times its usual points. */
static const float MAX_LOOP_FACTOR = 10;
/* A dodge counts only if the ship moves at this fraction of its full speed or more. */
static const float MIN_DODGING_SPEED = 0.25f;

/* Adds `plain` times `factor` times the multiplier to a player's score, and returns the points
 * added. It adds nothing in training, or once the wave has run past its `overtime`. */
static int award(World *world, Player *player, int plain, int factor)
{
    if (world_is_in_overtime(world) || world_is_training(world))
        return 0;
    int64_t points = (int64_t)plain * factor * player->multiplier;
    player->score += points;
    player->turn_score += points;
    return points < INT32_MAX ? (int)points : INT32_MAX;
}

static int factor_for(const Arena *arena, EventType bonus)
{
    if (bonus == EVENT_CRASHED || bonus == EVENT_WRECKED)
        return arena->wall_bonus;
    return bonus == EVENT_FROM_BEHIND ? arena->behind_bonus : 1;
}

void score_kill(World *world, Player *player, Body body, EventType bonus)
{
    assert(body.pool->kind->role == ROLE_CHASER);
    int factor = factor_for(world->arena, bonus);
    int plain = world_is_training(world) ? 0 : body.pool->kind->score;
    int points = award(world, player, plain, factor);
    /* A kill's usual points are not part of the turn score. In overtime only a boss scores. */
    if (!world_is_in_overtime(world))
        player->turn_score -= plain;
    else if (body.pool->kind->boss)
        player->score += plain;
    player->kills++;
    player->wreck_kills += bonus == EVENT_WRECKED;
    if (factor > 1 || bonus == EVENT_WRECKED)
        player_emit_at(world, player, bonus, body, points);
}

void score_assist(World *world, Player *player, const Kind *kind)
{
    award(world, player, kind->score, 1);
}

void score_loop_kill(World *world, Player *player, const Kind *kind, int others, float share)
{
    float more = fminf(world->arena->loop_bonus * (float)others, MAX_LOOP_FACTOR - 1);
    award(world, player, (int)((float)kind->score * more * share), 1);
}

void score_haste(World *world, Player *player, int ticks_left)
{
    int64_t points =
        (int64_t)world->arena->haste_bonus * (ticks_left / TICKS_PER_SECOND) * player->multiplier;
    player->score += points;
    player_emit(world, player, EVENT_WAVE_CLEARED, points < INT32_MAX ? (int)points : INT32_MAX);
}

/* Whether a hunter has just flown past a ship. The ship must have been in front of the hunter
 * when the tick began, and must now be behind it and within the `overshoot` distance. */
static bool has_overshot(const World *world, const Player *player, const Pool *pool, int index)
{
    const Body ship = player_ship(world, player);
    Edges edges = pool->kind->edges;
    sa_vec2 now =
        edges_offset(world->arena, edges, pool_position(pool, index), body_position(ship));
    if (sa_length(now) > world->arena->overshoot + pool_radius(pool, index) ||
        pool_step_length(pool, index) == 0)
        return false;
    sa_vec2 before = edges_offset(world->arena, edges, pool_start(pool, index), body_start(ship));
    return sa_dot(sa_direction(pool->from_heading[index]), before) > 0 &&
           sa_dot(sa_direction(pool->heading[index]), now) <= 0;
}

/* Whether enough time has passed since the multiplier last changed for a dodge to raise it. */
static bool can_be_raised(const World *world, const Player *player)
{
    bool at_bottom = world->arena->top_multiplier > 1 ? player->multiplier == 1
                                                      : player->multiplier_changed == 0;
    return at_bottom || world->state.tick - player->multiplier_changed >= TICKS_BETWEEN_RAISES;
}

static void raise_multiplier(World *world, Player *player, Pool *pool, int index)
{
    WorldState *state = &world->state;

    player->multiplier += player->multiplier < world->arena->top_multiplier;
    player->multiplier_changed = state->tick;
    player_emit_at(world, player, EVENT_OVERSHOOT, (Body){pool, index},
                   award(world, player, world->arena->overshoot_score, 1));
}

/* Whether a near miss counts as a dodge. It does not if the ship is hardly moving, or if it is
 * in a grace period and so was in no danger. */
static bool is_dodging(const World *world, const Player *player)
{
    const Body ship = player_ship(world, player);
    return !player_is_safe(world, player) &&
           sa_length(velocity_of(ship)) >= ship.pool->speed[ship.index] * MIN_DODGING_SPEED;
}

void score_spin_out(World *world, Player *player, Body body)
{
    if (is_dodging(world, player) && abs(player->turning) >= world->arena->break_ticks &&
        can_be_raised(world, player))
        raise_multiplier(world, player, body.pool, body.index);
}

void multiplier_advance(World *world, Player *player)
{
    WorldState *state = &world->state;
    if (player->multiplier > 1 &&
        state->tick - player->multiplier_changed >= world->arena->multiplier_time) {
        player->multiplier--;
        player->multiplier_changed = state->tick;
    }
    if (world->has_spin_outs || !is_dodging(world, player))
        return;
    FOR_EACH_POOL (pool, world) {
        if (!pool->overshot_at)
            continue;
        for (int i = 0; i < pool->count; i++) {
            bool fresh = pool->overshot_at[i] == 0 ||
                         state->tick - pool->overshot_at[i] >= TICKS_BETWEEN_PASSES;

            if (fresh && can_be_raised(world, player) && has_overshot(world, player, pool, i)) {
                pool->overshot_at[i] = state->tick;
                raise_multiplier(world, player, pool, i);
            }
        }
    }
}

/* ---- Parking ---- */

/* A ship slower than this, in pixels per tick, is parked. A ship with inertia takes long to
 * stop. */
static const float PARKED_SPEED = 0.5f;

/* Whether a point is inside one of a hunter's two turning circles. */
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
    /* The centres of the circles are one radius r to either side of the hunter. The point is
     * inside if (aside - r)² + ahead² < r², which simplifies to the test below. */
    return sa_dot(offset, offset) < 2 * radius * fabsf(sa_cross(ahead, offset));
}

void parking_resolve(World *world, Player *player)
{
    const Body ship = player_ship(world, player);
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->park_score == 0 || player->lives == 0 || player->is_out ||
            pool_step_length(ship.pool, ship.index) >= PARKED_SPEED)
            continue;
        for (int i = 0; i < pool->count; i++)
            if (circle_holds(world, (Body){pool, i}, body_position(ship)))
                player->score += pool->kind->park_score;
    }
}
