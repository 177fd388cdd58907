#include "sim/wrecks.h"

#include <stdlib.h>

#include "sim/damage.h"
#include "sim/edges.h"
#include "sim/goals.h"
#include "sim/movement.h"
#include "sim/rules.h"
#include "sim/scoring.h"
#include "sim/versus.h"

/* ---- Spin-outs ---- */

static void spin_out_begin(World *world, Player *player, Body body)
{
    body.pool->spun[body.index] = body.pool->kind->spin_out + player->perks.spin_out;
    if (body.pool->owner)
        body.pool->owner[body.index] = player_bit(player);
    if (arena_is_versus(world->arena)) {
        const float factor = 1 + body.pool->kind->rally;
        body.pool->speed[body.index] = fminf(body.pool->speed[body.index] * factor, MAX_SPEED);
        body.pool->turn[body.index] = fminf(body.pool->turn[body.index] * factor, 180);
    }
    player->spinouts++;
    player_emit_at(world, player, EVENT_SPUN, body, 0);
}

/* Whether a hunter narrowly missed a ship in this tick. The ship must have passed from in front
 * of the hunter to behind it, and must have been within the `overshoot` distance at the moment
 * when it was exactly to the side. That moment is interpolated, so the test works at any speed. */
static bool has_missed(const World *world, const Player *player, Pool *pool, int index)
{
    const Body ship = player_ship(world, player);
    const float reach =
        world->arena->overshoot + player->perks.overshoot + pool_radius(pool, index);
    sa_vec2 closing = sa_sub(velocity_of(ship), velocity_of((Body){pool, index}));
    sa_vec2 before =
        edges_offset(world->arena, pool->kind->edges, pool_start(pool, index), body_start(ship));
    /* Most hunters are too far away for the costly tests below. */
    const float far = reach + fabsf(closing.x) + fabsf(closing.y) + 1;
    if (fabsf(before.x) > far || fabsf(before.y) > far ||
        (pool_step_length(pool, index) == 0 && sa_length(body_step(ship)) == 0))
        return false;
    sa_vec2 now = sa_add(before, closing);
    /* A hunter that bounced has turned round without passing the ship, so its old heading is
     * used. */
    bool bounced = pool->kind->edges == EDGES_BOUNCE && body_met_bounds(pool, index);
    float was_ahead = sa_dot(sa_direction_core(pool->from_heading[index]), before);
    float is_ahead =
        sa_dot(sa_direction_core(bounced ? pool->from_heading[index] : pool->heading[index]), now);
    if (was_ahead <= 0 || is_ahead > 0)
        return false;
    sa_vec2 abeam = sa_add(before, sa_scale(closing, was_ahead / (was_ahead - is_ahead)));
    return sa_length(abeam) <= reach;
}

/* Spins out a hunter that a player has dodged, and scores the dodge. It counts as a break only if
 * the ship was turning. The caller must remove the dead. */
static void reward_break(World *world, Player *player, Body hunter)
{
    spin_out_begin(world, player, hunter);
    score_spin_out(world, player, hunter);
    rules_report_body(world, ON_SPIN_OUT, player, hunter);
    if (abs(player->turning) < world->arena->break_ticks)
        return;
    goal_count(world, WAVE_BREAKS, 1);
    if (hunter.pool->kind->weakness == WEAK_TO_BREAK)
        body_damage(world, player, hunter, 1, (Blow){CAUSE_BREAK, NO_KIND});
}

void spin_out_by_rule(World *world, Player *player, Body hunter)
{
    spin_out_begin(world, player, hunter);
    rules_report_body(world, ON_SPIN_OUT, player, hunter);
}

/* Whether the ship is flying well enough for a hunter that misses it to spin out. It must be fast
 * enough, and must not simply have been circling. */
static bool can_cause_spin_outs(const World *world, const Player *player)
{
    const Arena *arena = world->arena;
    return arena->overshoot > 0 && arena_has_ship(arena) && !player->is_out &&
           sa_length(velocity_of(player_ship(world, player))) >= arena->dodge_speed &&
           (arena->fresh_turn == 0 || abs(player->circling.ticks) <= arena->fresh_turn);
}

/* Returns the player, among those of a set, whose ship a hunter has just missed, or NULL. */
static Player *player_missed_by(World *world, Body hunter, PlayerSet among)
{
    FOR_EACH_PLAYER_IN_TURN (player, world)
        if ((among & player_bit(player)) &&
            !body_is_loyal_to(world, player, hunter.pool, hunter.index) &&
            !(hunter.pool->kind->wary && player_is_safe(world, player)) &&
            has_missed(world, player, hunter.pool, hunter.index))
            return player;
    return NULL;
}

void spin_outs_advance(World *world)
{
    if (world->state.ai_off || !world->has_spin_outs)
        return;
    PlayerSet can_be_missed = 0;
    FOR_EACH_PLAYER (player, world)
        can_be_missed |= can_cause_spin_outs(world, player) ? player_bit(player) : 0;
    FOR_EACH_POOL (pool, world) {
        if (!pool->spun)
            continue;
        for (int i = 0; i < pool->count; i++) {
            if (pool->spun[i] > 0) {
                if (--pool->spun[i] == 0)
                    wreck_hits_forget(&world->state.wreck_hits, pool->id[i]);
                continue;
            }
            Player *player = player_missed_by(world, (Body){pool, i}, can_be_missed);
            if (player)
                reward_break(world, player, (Body){pool, i});
        }
        pool_remove_dead(pool);
    }
}

/* ---- Wrecks ---- */

/* The most work that one search for wrecks may take, in units of roughly a nanosecond. Only a
 * crowd on one spot comes near it. It is a count, so that every machine gets the same result. */
static const int64_t MAX_WORK = 1000000000;

/* The grids of the pools that can be wrecked, and what is left of the work budget. */
typedef struct {
    int count;
    Grid *grids[MAX_KINDS];
    int64_t work_left;
} Victims;

typedef bool BodyTest(const Pool *pool, int index);

static bool collides(const Pool *pool, int index)
{
    (void)index;
    return pool->kind->collide;
}

static bool is_chaser(const Pool *pool, int index)
{
    (void)index;
    return pool->kind->role == ROLE_CHASER;
}

static bool can_strike(const Pool *pool)
{
    return pool->spun || pool->kind->collide;
}

static bool any_body(const World *world, BodyTest *test)
{
    FOR_EACH_POOL (pool, world) {
        if (!can_strike(pool))
            continue;
        for (int i = 0; i < pool->count; i++)
            if (test(pool, i))
                return true;
    }
    return false;
}

/* Builds a grid for each pool that `is_victim` accepts, covering the paths of the bodies that
 * `strikes` accepts. */
static void victims_find(World *world, BodyTest *strikes, BodyTest *is_victim, Victims *victims)
{
    victims->count = 0;
    victims->work_left = MAX_WORK;
    FOR_EACH_POOL (target, world) {
        if (target->count == 0 || !is_victim(target, 0))
            continue;
        Grid *grid = &world->grids[target - world->pools];
        grid_begin(grid);
        FOR_EACH_POOL (pool, world) {
            if (!can_strike(pool))
                continue;
            for (int i = 0; i < pool->count; i++) {
                Path path = path_of(pool, i);
                if (strikes(pool, i))
                    grid_want(grid, &path);
            }
        }
        grid_fill(grid, world->kernels, world->workers, &world->selection);
        victims->grids[victims->count++] = grid;
    }
}

/* Finds the victims that one body touches in this tick. A body always touches itself, so it is
 * among its own hits. */
static void victims_search(Victims *victims, const Pool *pool, int index, Hits *hits)
{
    Path path = path_of(pool, index);
    for (int i = 0; i < victims->count && victims->work_left >= 0; i++)
        grid_search(victims->grids[i], &path, false, victims->work_left, hits);
    victims->work_left -= hits->work;
    hits_sort(hits);
}

/* Whether a hunter is hitting this victim for the first time in its spin-out. A victim that may
 * survive is recorded in WreckHits. If that list is full, the hit does not count. */
static bool is_first_hit(World *world, uint32_t hunter, Body victim, int damage)
{
    WreckHits *wreck_hits = &world->state.wreck_hits;
    uint32_t id = victim.pool->id[victim.index];
    const bool has_armour = victim.pool->opening != NULL;
    if (!victim.pool->health && !has_armour)
        return true;
    for (int i = 0; i < wreck_hits->count; i++)
        if (wreck_hits->list[i].hunter == hunter && wreck_hits->list[i].victim == id)
            return false;
    if (!has_armour && victim.pool->health[victim.index] <= damage)
        return true;
    if (wreck_hits->count == MAX_WRECK_HITS)
        return false;
    wreck_hits->list[wreck_hits->count].hunter = hunter;
    wreck_hits->list[wreck_hits->count++].victim = id;
    return true;
}

static void add_wreck(Body hunter, Body victim, int damage)
{
    damage_add_pending(victim, damage);
    if (victim.pool->wrecked_by)
        victim.pool->wrecked_by[victim.index] |= pool_owner(hunter.pool, hunter.index);
}

/* Adds the wreck damage that one spun hunter deals to the chasers it touches, and that it takes
 * from running into a wall or the border. */
static void find_wrecks_of(World *world, Victims *victims, Pool *pool, int index)
{
    Hits hits;
    const Body self = {pool, index};
    const Player *owner = body_owner(world, pool, index);
    int damage = pool->kind->wreck_damage;
    hits_begin(&hits, MAX_PIERCE + 1);
    victims_search(victims, pool, index, &hits);
    for (const Hit *hit = hits.list; hit < hits.list + hits.count; hit++)
        if (hit->id != pool->id[index] &&
            !(owner && body_is_loyal_to(world, owner, hit->pool, hit->index)) &&
            is_first_hit(world, pool->id[index], (Body){hit->pool, hit->index}, damage))
            add_wreck(self, (Body){hit->pool, hit->index}, damage);
    const bool is_sturdy = pool->kind->boss || pool->opening;
    if (body_met_bounds(pool, index) &&
        (!is_sturdy || is_first_hit(world, pool->id[index], self, damage)))
        add_wreck(self, self, is_sturdy ? damage : INT32_MAX);
}

static void find_wrecks_of_spun_hunters(World *world)
{
    Victims victims;
    victims_find(world, pool_is_spun, is_chaser, &victims);
    FOR_EACH_POOL (pool, world) {
        if (!pool->spun)
            continue;
        for (int i = 0; i < pool->count; i++)
            if (pool_is_spun(pool, i))
                find_wrecks_of(world, &victims, pool, i);
    }
}

/* Gives fatal damage to each `collide` chaser that touches another one. Two hits are needed,
 * because one of them is the chaser itself. */
static void find_collisions(World *world)
{
    Victims victims;
    Hits hits;
    victims_find(world, collides, collides, &victims);
    FOR_EACH_POOL (pool, world) {
        if (!pool->kind->collide)
            continue;
        for (int i = 0; i < pool->count; i++) {
            hits_begin(&hits, 2);
            victims_search(&victims, pool, i, &hits);
            if (hits.count == 2)
                damage_add_pending((Body){pool, i}, INT32_MAX);
        }
    }
}

void wrecks_resolve(World *world)
{
    if (world->state.ai_off)
        return;
    bool any_spun = any_body(world, pool_is_spun);
    bool any_collide = any_body(world, collides);
    if (any_spun)
        find_wrecks_of_spun_hunters(world);
    if (any_collide)
        find_collisions(world);
    if (!any_spun && !any_collide)
        return;
    damage_deal_pending(world, NULL, (Blow){CAUSE_WRECK, NO_KIND});
    world_remove_dead(world);
}

/* ---- Crashes ---- */

void crashes_resolve(World *world)
{
    FOR_EACH_POOL (pool, world) {
        if (!pool->kind->crash)
            continue;
        Batch batch;
        for (batch_begin(&batch, pool); batch_next(&batch);) {
            batch_pick_met_bounds(world, &batch);
            for (int i = -1; (i = batch_next_picked(&batch, i)) >= 0;)
                body_die(world, player_credited_with(world, (Body){pool, i}), (Body){pool, i},
                         (Blow){CAUSE_CRASH, NO_KIND});
        }
        pool_remove_dead(pool);
    }
}
