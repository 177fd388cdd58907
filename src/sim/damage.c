#include "sim/damage.h"

#include <assert.h>

#include "sim/goals.h"
#include "sim/rules.h"
#include "sim/scoring.h"
#include "sim/spawns.h"
#include "sim/versus.h"

/* Records what hurt a ship, begins its grace period and tells the rules. It changes no lives. */
static void suffer(World *world, Player *player, Harm harm)
{
    player->life_lost = true;
    player->harm = harm.type;
    player->harmed_by = harm.kind ? (int)(harm.kind - world->arena->kinds) : NO_KIND;
    player->harmed_by_player = harm.player ? harm.player->body : NO_PLAYER;
    if (harm.player && harm.player != player)
        world->state.players[harm.player->body].hits[harm.type]++;
    player->safe_through = world->state.tick + ship_kind(world, player)->grace;
    player->multiplier = 1;
    player->borrowed_weapon = NO_KIND;
    player_emit(world, player, EVENT_PLAYER_HURT, 0);

    Happening loss = happening_to(world, ON_LIFE_LOST, player, player_ship(world, player));
    loss.with = player->harmed_by;
    rules_report(world, loss);
}

void player_lose_lives(World *world, Player *player, int lives, Harm harm)
{
    if (!world_is_training(world))
        side_set_lives(world, player, lives < player->lives ? player->lives - lives : 0);
    suffer(world, player, harm);
}

static void put_out(World *world, Player *player, Harm harm)
{
    player->is_out = true;
    player->returns_at = world->state.tick + ship_kind(world, player)->out_time;
    player->wake.count = player->charge = player->turning = 0;
    player->circling = (Circling){0};
    suffer(world, player, harm);
}

void player_hurt(World *world, Player *player, Harm harm)
{
    assert(!player_is_safe(world, player));
    if (player->guarded) {
        player->guarded = false;
        player->safe_through = world->state.tick + ship_kind(world, player)->grace / 2;
        player_emit(world, player, EVENT_GUARDED, 0);
    } else if (world->state.player_count > 1 && ship_kind(world, player)->out_time > 0 &&
               !arena_is_versus(world->arena)) {
        put_out(world, player, harm);
    } else {
        player_lose_lives(world, player, 1, harm);
    }
}

void body_remove(World *world, Body body, EventType how)
{
    world_emit(world, how, body.pool, body.index, 0);
    if (pool_is_spun(body.pool, body.index))
        wreck_hits_forget(&world->state.wreck_hits, body.pool->id[body.index]);
    pool_kill(body.pool, body.index);
    body.pool->arrivals.to_clear -= body.pool->arrivals.to_clear > 0;
    spawns_queue(body.pool, body.pool->kind->respawn);
}

void body_vanish(World *world, Player *player, Body body)
{
    body_remove(world, body, EVENT_VANISHED);
    rules_report_body(world, ON_VANISH, player, body);
}

void bodies_dismiss(World *world, Pool *pool)
{
    pool_remove_dead(pool);
    for (int i = 0; i < pool->count; i++)
        body_remove(world, (Body){pool, i}, EVENT_VANISHED);
    pool_remove_dead(pool);
    pool->arrivals = (Arrivals){0};
}

static void report_blow(World *world, RuleEvent event, Player *player, Body body, Blow blow,
                        int damage)
{
    if (!rules_wait_for(world, event))
        return;
    Happening happening = happening_to(world, event, player, body);
    happening.with = blow.with;
    happening.cause = blow.cause;
    happening.number = damage;
    rules_report(world, happening);
}

/* Returns the event that names the bonus for a kill, as score_kill expects it. */
static EventType bonus_for(Blow blow)
{
    if (blow.cause == CAUSE_WRECK || blow.cause == CAUSE_CRASH)
        return blow.cause == CAUSE_WRECK ? EVENT_WRECKED : EVENT_CRASHED;
    return blow.from_behind ? EVENT_FROM_BEHIND : EVENT_DIED;
}

void body_die(World *world, Player *player, Body body, Blow blow)
{
    const Kind *kind = body.pool->kind;
    if (kind->role == ROLE_CHASER) {
        score_kill(world, player, body, bonus_for(blow));
        player->shot_kills += blow.cause == CAUSE_SHOT;
        goal_count(world, WAVE_KILLS, 1);
        /* A hunter that is finished off before it can crash counts too, so that a strong gun is no
         * handicap. */
        bool is_wrecked = blow.cause == CAUSE_WRECK || pool_is_spun(body.pool, body.index);
        goal_count(world, WAVE_WRECKS, is_wrecked && kind->spin_out > 0);
    }
    body_remove(world, body, kind->boss ? EVENT_BOSS_DIED : EVENT_DIED);
    if (kind->split.count > 0)
        spawns_split(world, &kind->split, pool_position(body.pool, body.index));
    spawns_drop(world, body);
    report_blow(world, ON_KILL, player, body, blow, 0);
    if (blow.cause == CAUSE_WRECK)
        report_blow(world, ON_WRECK, player, body, blow, 0);
}

/* Returns the damage that gets through a chaser's armour. The right move deals a fixed amount and
 * opens the armour, so the other weapons help against a boss, but can never beat it alone. */
static int through_armour(const World *world, Body body, int damage, Blow blow)
{
    static const Cause MOVES[] = {
        [WEAK_TO_BREAK] = CAUSE_BREAK, [WEAK_TO_WRECK] = CAUSE_WRECK, [WEAK_TO_LOOP] = CAUSE_LOOP};
    const Kind *kind = body.pool->kind;
    assert(body.pool->opening && body.pool->recovered_at);
    int *opening = &body.pool->opening[body.index];
    int *recovered_at = &body.pool->recovered_at[body.index];
    if (blow.cause == MOVES[kind->weakness] && !blow.is_narrow &&
        world->state.tick >= *recovered_at) {
        *recovered_at = world->state.tick + kind->recovery;
        *opening = kind->opening;
        return kind->weak_damage * (blow.factor > 0 ? blow.factor : 1);
    }
    damage = damage < *opening ? damage : *opening;
    *opening -= damage;
    return damage;
}

void openings_close(World *world)
{
    FOR_EACH_POOL (pool, world)
        for (int i = 0; pool->opening && i < pool->count; i++)
            if (world->state.tick + 1 >= pool->recovered_at[i])
                pool->opening[i] = 0;
}

bool body_damage(World *world, Player *player, Body body, int damage, Blow blow)
{
    Pool *pool = body.pool;
    if (pool->opening && damage > 0)
        damage = through_armour(world, body, damage, blow);
    if (damage == 0)
        return false;
    report_blow(world, ON_HIT, player, body, blow, damage);
    if (pool->health && pool->health[body.index] > damage) {
        pool->health[body.index] -= damage;
        player_emit_at(world, player, EVENT_HIT, body, damage);
        return false;
    }
    body_die(world, player, body, blow);
    return true;
}

bool body_strike(World *world, Player *player, Body body, int damage, Blow blow)
{
    int *recovered_at = body.pool->recovered_at;
    if (recovered_at && !body.pool->opening && damage > 0) {
        if (world->state.tick < recovered_at[body.index])
            return false;
        recovered_at[body.index] = world->state.tick + body.pool->kind->recovery;
    }
    return body_damage(world, player, body, damage, blow);
}

void damage_add_pending(Body body, int damage)
{
    int *pending = &body.pool->pending_damage[body.index];
    *pending = damage > INT32_MAX - *pending ? INT32_MAX : *pending + damage;
}

/* Returns the player who gets the credit for wrecking a body, and clears its `wrecked_by`. */
static Player *take_wrecker(World *world, Body body)
{
    const PlayerSet wreckers = body.pool->wrecked_by ? body.pool->wrecked_by[body.index] : 0;
    if (!wreckers)
        return player_credited_with(world, body);
    body.pool->wrecked_by[body.index] = 0;
    return &world->state.players[nearest_player(world, body_position(body), body.pool->kind->edges,
                                                wreckers, 0)];
}

void damage_deal_pending(World *world, Player *player, Blow blow)
{
    FOR_EACH_POOL (pool, world) {
        if (!pool->pending_damage)
            continue;
        for (int i = 0; i < pool->count; i++) {
            int damage = pool->pending_damage[i];
            if (damage == 0 || pool->id[i] == DEAD_ID)
                continue;
            pool->pending_damage[i] = 0;
            Body body = {pool, i};
            body_strike(world, player ? player : take_wrecker(world, body), body, damage, blow);
        }
    }
}

void body_hit_by_shot(World *world, Body body, Body shot)
{
    /* A hit is from behind if the body was heading within 90 degrees of the shot's heading. If
     * the arena has no bonus for that, the test is skipped, which saves a slow memory read in a
     * crowd. */
    bool from_behind =
        world->arena->behind_bonus != 1 &&
        fabsf(sa_arc_core(shot.pool->heading[shot.index], body.pool->heading[body.index])) < 90;
    if (body.pool->kind->role == ROLE_PLAYER)
        player_hurt(world, player_of_ship(world, body),
                    (Harm){HARM_SHOT, shot.pool->kind, body_owner(world, shot.pool, shot.index)});
    else
        body_damage(world, player_credited_with(world, shot), body, shot.pool->damage[shot.index],
                    (Blow){CAUSE_SHOT, (int)(shot.pool - world->pools), from_behind});
}

void lifetimes_expire(World *world)
{
    FOR_EACH_POOL (pool, world) {
        if (!pool->ticks_left || world->state.ai_off)
            continue;
        for (int i = 0; i < pool->count; i++)
            if (--pool->ticks_left[i] == 0)
                body_vanish(world, player_credited_with(world, (Body){pool, i}), (Body){pool, i});
        pool_remove_dead(pool);
    }
}
