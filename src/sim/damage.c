#include "sim/damage.h"

#include <assert.h>

#include "sim/scoring.h"
#include "sim/spawns.h"

void player_hurt(World *world, Player *player, HarmType harm, const Kind *by)
{
    assert(!player_is_safe(world, player));
    const Body ship = player_ship(world, player);
    if (player->guarded) {
        player->guarded = false;
        player->safe_through = world->state.tick + ship.pool->kind->grace / 2;
        player_emit(world, player, EVENT_GUARDED, 0);
        return;
    }
    player->lives--;
    player->life_lost = true;
    player->harm = harm;
    player->harmed_by = (int)(by - world->arena->kinds);
    player->safe_through = world->state.tick + ship.pool->kind->grace;
    player->multiplier = 1;
    player->borrowed_weapon = NO_KIND;
    player_emit(world, player, EVENT_PLAYER_HURT, 0);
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

void body_die(World *world, Player *player, Body body, EventType bonus)
{
    const Kind *kind = body.pool->kind;
    if (kind->role == ROLE_CHASER)
        score_kill(world, player, body, bonus);
    body_remove(world, body, kind->boss ? EVENT_BOSS_DIED : EVENT_DIED);
    if (kind->split.count > 0)
        spawns_split(world, &kind->split, pool_position(body.pool, body.index));
    spawns_drop(world, body);
}

bool body_damage(World *world, Player *player, Body body, int damage, EventType bonus)
{
    Pool *pool = body.pool;
    if (damage == 0)
        return false;
    if (pool->health && pool->health[body.index] > damage) {
        pool->health[body.index] -= damage;
        world_emit(world, EVENT_HIT, pool, body.index, damage);
        return false;
    }
    body_die(world, player, body, bonus);
    return true;
}

bool body_strike(World *world, Player *player, Body body, int damage, EventType bonus)
{
    int *recovered_at = body.pool->recovered_at;
    if (recovered_at && damage > 0) {
        if (world->state.tick < recovered_at[body.index])
            return false;
        recovered_at[body.index] = world->state.tick + body.pool->kind->recovery;
    }
    return body_damage(world, player, body, damage, bonus);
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
        player_hurt(world, player_of_ship(world, body), HARM_SHOT, shot.pool->kind);
    else
        body_damage(world, player_credited_with(world, shot), body, shot.pool->damage[shot.index],
                    from_behind ? EVENT_FROM_BEHIND : EVENT_DIED);
}

void lifetimes_expire(World *world)
{
    FOR_EACH_POOL (pool, world) {
        if (!pool->ticks_left || world->state.ai_off)
            continue;
        for (int i = 0; i < pool->count; i++)
            if (--pool->ticks_left[i] == 0)
                body_remove(world, (Body){pool, i}, EVENT_VANISHED);
        pool_remove_dead(pool);
    }
}
