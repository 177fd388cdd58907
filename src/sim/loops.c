#include "sim/loops.h"

#include <stdlib.h>
#include <string.h>

#include "sim/beacons.h"
#include "sim/collide/geometry.h"
#include "sim/damage.h"
#include "sim/edges.h"
#include "sim/goals.h"
#include "sim/rules.h"
#include "sim/scoring.h"
#include "sim/spawns.h"
#include "sim/versus.h"

/* ---- The wake and its loops ---- */

enum {
    /* Only this many chasers can cut a wake in one tick, which limits the cost in a crowd. */
    MAX_CUTTERS = 200,
    /* A cut raises an event only if it is at least this many points from the wake's oldest end. */
    MIN_REPORTED_CUT = 12
};

/* A loop must have at least the area of a circle whose radius is this many times the ship's. */
static const float MIN_LOOP_RADII = 3;

LoopQuery wake_loop_query(const World *world, const Player *player, sa_vec2 to)
{
    const Body ship = player_ship(world, player);
    float least = MIN_LOOP_RADII * body_radius(ship);
    return (LoopQuery){to, body_radius(ship) + ship_kind(world, player)->loop_reach,
                       fmaxf(SA_PI * least * least, 1)};
}

static PathPart unshared_wake(const Player *player)
{
    const Polyline *wake = &player->wake;
    const int count = player->unshared_points < wake->count ? player->unshared_points : wake->count;
    return (PathPart){wake->points + wake->count - count, count};
}

bool players_share_loops(const World *world, const Player *player, const Player *other)
{
    return players_are_partners(player, other) && ship_kind(world, player)->shared_loop_factor > 0;
}

SharedLoopQuery shared_loop_query(const World *world, const Player *player, const Player *partner)
{
    const LoopQuery alone = wake_loop_query(world, player, ship_position(world, player));
    const float reach = fmaxf(alone.reach, ship_kind(world, player)->shared_loop_reach);
    return (SharedLoopQuery){unshared_wake(player),
                             unshared_wake(partner),
                             reach,
                             reach,
                             fmaxf(alone.min_area, wide_loop_area(world->arena)),
                             .seam = edges_seam(world->arena, world_ship(world)->kind->edges)};
}

int loop_damage_of(const World *world, const Player *player, const Player *partner)
{
    const Kind *ship = ship_kind(world, player);
    if (!partner)
        return ship->loop_damage;
    const int other = ship_kind(world, partner)->loop_damage;
    return ship->shared_loop_factor * (ship->loop_damage > other ? ship->loop_damage : other);
}

typedef struct {
    const Kernels *kernels;
    const Enclosure *inside;
} EnclosureTest;

/* Picks the bodies that are inside a loop. A fast test against a circle around the loop rules
 * out most of them first. */
static void pick_enclosed(const void *context, Batch *batch)
{
    const EnclosureTest *test = context;
    const Pool *pool = batch->pool;
    Bounds bounds = test->inside->bounds;
    test->kernels->locate(batch, pool->x, pool->y, sa_scale(sa_add(bounds.low, bounds.high), 0.5f),
                          test->inside->seam);
    test->kernels->pick_near(batch, sa_distance(bounds.low, bounds.high) / 2 + 1);
    for (int i = -1; (i = batch_next_picked(batch, i)) >= 0;)
        batch->picked[i - batch->first] = enclosure_holds(test->inside, pool_position(pool, i));
}

static bool loop_is_wide(const World *world, const Player *player)
{
    return loop_area(&player->loop) >= wide_loop_area(world->arena);
}

/* One strike of a loop. Its makers are the player who closed it, and for a shared loop the
 * partner. */
typedef struct {
    Player *makers[2];
    int maker_count;
    int damage;
    Blow blow;
    float share; /* The share of the `loop-bonus` that the loop's size earns. */
    int kills, captures;
} Strike;

/* The makers take turns to be counted as the killer, and both get the points. */
static void strike_body(World *world, Strike *strike, Body body)
{
    const Kind *kind = body.pool->kind;
    const bool is_shared = strike->maker_count > 1;
    Player *killer = strike->makers[is_shared && strike->kills % 2];
    if (!body_strike(world, killer, body, strike->damage, strike->blow))
        return;
    killer->loop_kills++;
    killer->shared_loop_kills += is_shared;
    for (int i = 0; i < strike->maker_count; i++) {
        if (strike->makers[i] != killer)
            score_assist(world, strike->makers[i], kind);
        score_loop_kill(world, strike->makers[i], kind, strike->kills, strike->share);
    }
    strike->kills++;
}

/* Replaces a chaser by one of its `captured-as` kind that belongs to the loop's maker. If that kind
 * has no room, the chaser stays as it is. */
static void capture(World *world, Strike *strike, Body prey)
{
    Pool *flock = &world->pools[prey.pool->kind->captured_as.index];
    int index = prey.index;
    if (flock != prey.pool) {
        if (!spawn_has_room(world, flock))
            return;
        index = spawn_at(world, flock, body_position(prey), body_heading(prey));
        body_remove(world, prey, EVENT_VANISHED);
    }
    flock->owner[index] = player_bit(strike->makers[0]);
    strike->captures++;
}

static void take_enclosed(World *world, Strike *strike, Body body)
{
    if (body_is_loyal_to(world, strike->makers[0], body.pool, body.index))
        return;
    if (arena_is_versus(world->arena) && body.pool->kind->captured_as.index != NO_KIND)
        capture(world, strike, body);
    else
        strike_body(world, strike, body);
}

static void strike_rivals(World *world, const Player *maker, const Enclosure *inside)
{
    FOR_EACH_PLAYER_IN_TURN (player, world)
        if (player->side != maker->side && player_can_be_hit(world, player) &&
            enclosure_holds(inside, ship_position(world, player)))
            player_hurt(world, player, (Harm){HARM_LOOP, NULL, maker});
}

static void strike_enclosed(World *world, Strike *strike, const Polyline *loop)
{
    Enclosure inside;
    enclosure_make(&inside, loop, edges_seam(world->arena, world_ship(world)->kind->edges));
    /* Bodies that spawn during the strike, when a chaser splits, are not damaged by it. */
    uint32_t first_newborn = world->state.next_id;
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->role != ROLE_CHASER)
            continue;
        selection_make(&world->selection, world->workers, pool, pick_enclosed,
                       &(EnclosureTest){world->kernels, &inside});
        for (int place = 0; place < world->selection.count; place++) {
            int i = world->selection.list[place];
            if (pool->id[i] < first_newborn && pool->id[i] != DEAD_ID)
                take_enclosed(world, strike, (Body){pool, i});
        }
    }
    if (strike->damage > 0)
        strike_rivals(world, strike->makers[0], &inside);
}

static void emit_loop(World *world, const Strike *strike, int64_t points)
{
    const int closer = strike->makers[0]->body;
    const sa_vec2 middle = loop_middle(&strike->makers[0]->loop);
    Events *events = &world->events;
    events_add(events, (Event){EVENT_LOOPED, PLAYER_KIND, middle, 0, strike->kills, closer});
    if (strike->maker_count > 1)
        events_add(events, (Event){EVENT_LOOP_SHARED, PLAYER_KIND, middle, 0, closer,
                                   strike->makers[1]->body});
    if (strike->captures > 0)
        events_add(events,
                   (Event){EVENT_CAPTURED, PLAYER_KIND, middle, 0, strike->captures, closer});
    if (strike->kills > 0)
        events_add(events, (Event){EVENT_LOOP_PAID, PLAYER_KIND, middle, 0,
                                   (int)fmin((double)points, INT32_MAX), closer});
}

int loop_strike(World *world, Player *player, Player *partner)
{
    const float full_area = SA_PI * world->arena->loop_size * world->arena->loop_size;
    const int64_t score_before = world_score(world);
    Strike strike = {{player, partner},
                     partner ? 2 : 1,
                     loop_damage_of(world, player, partner),
                     {CAUSE_LOOP, NO_KIND, .is_narrow = !loop_is_wide(world, player),
                      .factor = partner ? ship_kind(world, player)->shared_loop_factor : 0},
                     full_area > 0 ? fminf(1, loop_area(&player->loop) / full_area) : 1};
    strike_enclosed(world, &strike, &player->loop);
    for (int i = 0; i < strike.maker_count && strike.kills > 0; i++) {
        Player *maker = strike.makers[i];
        maker->loops++;
        maker->shared_loops += partner != NULL;
        maker->best_loop = strike.kills > maker->best_loop ? strike.kills : maker->best_loop;
    }
    emit_loop(world, &strike, world_score(world) - score_before);
    return strike.kills;
}

/* Gives one of a new loop's makers what the loop earns, and tells that player's rules of it. */
static void reward_loop(World *world, Player *player, int kills, bool is_repeat)
{
    player->well_until = player->perks.well > 0 ? world->state.tick + WELL_TICKS : 0;
    int guard = ship_kind(world, player)->guard;
    player->guarded |= guard > 0 && kills >= guard;

    Happening loop = happening_at_ship(world, ON_LOOP, player, kills);
    loop.at = loop_middle(&player->loop);
    if (world_ship(world)->kind->edges == EDGES_WRAP)
        loop.at = edges_wrap(world->arena, loop.at);
    loop.is_repeat = is_repeat;
    rules_report(world, loop);
}

/* Carries out the loop that a player has just closed. `partner` is NULL unless it is shared. */
static void close_loop(World *world, Player *player, Player *partner)
{
    player->loop_closed_at = world->state.tick;
    if (partner) {
        partner->loop = player->loop;
        partner->loop_closed_at = player->loop_closed_at;
    }
    int kills = loop_strike(world, player, partner);
    world_remove_dead(world);
    goal_count(world, WAVE_LOOP, loop_is_wide(world, player) ? kills : 0);
    reward_loop(world, player, kills, false);
    if (partner)
        reward_loop(world, partner, kills, true);
    beacons_rescue(world, player);
}

int wake_length(const World *world, const Player *player)
{
    const Kind *ship = ship_kind(world, player);
    return ship->stale_turn > 0 && abs(player->circling.ticks) > ship->stale_turn ? 0 : ship->wake;
}

static void drop_oldest(Polyline *wake, int count)
{
    wake->count -= count;
    memmove(wake->points, wake->points + count, (size_t)wake->count * sizeof(sa_vec2));
}

/* If the ship has wrapped across the seam, moves its whole wake by the same amount, so that the
 * wake stays one continuous line that ends at the ship. */
static void follow_across_seam(World *world, Player *player)
{
    const Body ship = player_ship(world, player);
    Polyline *wake = &player->wake;
    sa_vec2 unwrapped = sa_add(body_start(ship), body_step(ship));
    sa_vec2 laps = sa_sub(body_position(ship), unwrapped);
    if (ship.pool->kind->edges != EDGES_WRAP || sa_length(laps) == 0)
        return;
    for (int i = 0; i < wake->count; i++)
        wake->points[i] = sa_add(wake->points[i], laps);
}

/* Finds the newest segment of a wake that a body touches, and returns the index of its older
 * point. Returns -1 if the body does not touch the wake. */
static int wake_point_touched(const World *world, const Player *player, const Pool *pool, int index)
{
    const Polyline *wake = &player->wake;
    for (int i = wake->count - 2; i >= 0; i--) {
        sa_vec2 offset = edges_offset(world->arena, world_ship(world)->kind->edges, wake->points[i],
                                      pool_position(pool, index));
        if (sa_distance(offset, segment_nearest(
                                    (Segment){{0, 0}, sa_sub(wake->points[i + 1], wake->points[i])},
                                    offset)) <= pool_radius(pool, index))
            return i;
    }
    return -1;
}

/* Shortens the wake where a chaser with `behavior = cut` touches it, by removing the older part. */
static void let_cutters_cut(World *world, Player *player)
{
    int cutters = 0;
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->behavior != BEHAVIOR_CUT || world->state.ai_off)
            continue;
        for (int i = 0; i < pool->count && cutters++ < MAX_CUTTERS; i++) {
            int point = wake_point_touched(world, player, pool, i);
            if (point >= MIN_REPORTED_CUT)
                player_emit_at(world, player, EVENT_WAKE_CUT, (Body){pool, i}, point);
            drop_oldest(&player->wake, point + 1);
        }
    }
}

static void wake_advance(World *world, Player *player)
{
    const Body ship = player_ship(world, player);
    Polyline *wake = &player->wake;
    int length = wake_length(world, player);
    if (length == 0 || !arena_has_ship(world->arena) || player->is_out) {
        wake->count = 0; /* An upgrade or a stale turn can take the wake away. */
        return;
    }
    if (wake->count == 0) {
        wake->points[wake->count++] = body_start(ship);
        player->unshared_points = 1;
    }
    follow_across_seam(world, player);
    if (wake->count > length)
        drop_oldest(wake, wake->count - length);
    let_cutters_cut(world, player);
    if (!wake_can_hurt(world, player, player) &&
        loop_find(wake, wake_loop_query(world, player, body_position(ship)), &player->loop)) {
        /* The loop's first and last corners are not points of the wake. */
        bool keeps_rest = ship_kind(world, player)->keeps_wake && !loop_is_wide(world, player);
        const int spent = keeps_rest ? player->loop.count - 2 : wake->count;
        wake->count -= spent;
        player->unshared_points -=
            spent < player->unshared_points ? spent : player->unshared_points;
        close_loop(world, player, NULL);
    }
    wake->points[wake->count++] = body_position(ship);
    player->unshared_points += player->unshared_points < wake->count;
}

/* Closes a loop if a ship has reached its partner's wake. The two wakes stay whole, so that a
 * shared loop never spoils a ship's own, but the same points cannot be shared again. */
static void close_shared_loop(World *world, Player *player, Player *partner)
{
    Polyline loop;
    const int left = shared_loop_find(shared_loop_query(world, player, partner), &loop);
    if (left == 0)
        return;
    player->loop.count = loop.count;
    memcpy(player->loop.points, loop.points, (size_t)loop.count * sizeof *loop.points);
    player->unshared_points = 1;
    partner->unshared_points = left;
    close_loop(world, player, partner);
}

void wakes_advance(World *world)
{
    FOR_EACH_PLAYER_IN_TURN (player, world)
        wake_advance(world, player);
    FOR_EACH_PLAYER_IN_TURN (player, world)
        FOR_EACH_PLAYER_IN_TURN (other, world)
            if (players_share_loops(world, player, other))
                close_shared_loop(world, player, other);
}

/* ---- The perks `burn` and `well` ---- */

enum {
    /* The most chasers that are tested against the wake in one tick, which limits the cost in a
     * crowd. */
    MAX_TRIED_FOR_BURNING = 500
};

void wake_burn(World *world, Player *player)
{
    if (player->perks.burn <= 0 || world->state.tick < player->burns_at || player->wake.count <= 1)
        return;
    Bounds bounds = loop_bounds(&player->wake);
    bool wraps = world_ship(world)->kind->edges == EDGES_WRAP;
    int tried = 0;
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->role != ROLE_CHASER)
            continue;
        for (int i = 0; i < pool->count; i++) {
            float radius = pool_radius(pool, i);
            bool near =
                wraps ||
                (pool->x[i] > bounds.low.x - radius && pool->x[i] < bounds.high.x + radius &&
                 pool->y[i] > bounds.low.y - radius && pool->y[i] < bounds.high.y + radius);
            if (!near || pool_is_shielded(pool, i) || tried++ >= MAX_TRIED_FOR_BURNING ||
                wake_point_touched(world, player, pool, i) < 0)
                continue;
            body_damage(world, player, (Body){pool, i}, 1, (Blow){CAUSE_BURN, NO_KIND});
            pool_remove_dead(pool);
            player->burns_at =
                world->state.tick + (int)fminf(TICKS_PER_SECOND / player->perks.burn, MAX_WAKE);
            return;
        }
    }
}

void well_pull(const World *world, const Player *player, Batch *batch)
{
    Pool *pool = batch->pool;
    if (world->state.tick >= player->well_until || pool->kind->role != ROLE_CHASER ||
        pool->kind->boss)
        return;
    sa_vec2 middle = loop_middle(&player->loop);
    for (int i = batch->first; i < batch->first + batch->count; i++) {
        sa_vec2 way = edges_offset(world->arena, pool->kind->edges, pool_position(pool, i), middle);
        float distance = sa_length(way);
        if (distance < WELL_RADIUS && !pool_is_spun(pool, i))
            pool_set_step(pool, i,
                          sa_add(pool_step(pool, i),
                                 sa_scale(sa_normalize(way),
                                          fminf(distance, fminf(player->perks.well, MAX_SPEED)))));
    }
}
