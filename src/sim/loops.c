#include "sim/loops.h"

#include <string.h>

#include "sim/collide/geometry.h"
#include "sim/damage.h"
#include "sim/edges.h"
#include "sim/goals.h"
#include "sim/rules.h"
#include "sim/scoring.h"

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

int loop_strike(World *world, Player *player)
{
    const Blow blow = {CAUSE_LOOP, NO_KIND, .is_narrow = !loop_is_wide(world, player)};
    const Kind *ship = ship_kind(world, player);
    Enclosure inside;
    enclosure_make(&inside, &player->loop, edges_seam(world->arena, ship->edges));
    float full_area = SA_PI * world->arena->loop_size * world->arena->loop_size;
    float share = full_area > 0 ? fminf(1, loop_area(&player->loop) / full_area) : 1;
    /* Bodies that spawn during the strike, when a chaser splits, are not damaged by it. */
    uint32_t first_newborn = world->state.next_id;
    int64_t score_before = player->score;
    int kills = 0;
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->role != ROLE_CHASER)
            continue;
        selection_make(&world->selection, world->workers, pool, pick_enclosed,
                       &(EnclosureTest){world->kernels, &inside});
        for (int place = 0; place < world->selection.count; place++) {
            int i = world->selection.list[place];
            if (pool->id[i] >= first_newborn || pool->id[i] == DEAD_ID ||
                !body_strike(world, player, (Body){pool, i}, ship->loop_damage, blow))
                continue;
            score_loop_kill(world, player, pool->kind, kills++, share);
        }
    }

    player->loops += kills > 0;
    player->loop_kills += kills;
    player->best_loop = kills > player->best_loop ? kills : player->best_loop;
    sa_vec2 middle = loop_middle(&player->loop);
    events_add(&world->events, (Event){EVENT_LOOPED, PLAYER_KIND, middle, 0, kills});
    if (kills > 0)
        events_add(&world->events,
                   (Event){EVENT_LOOP_PAID, PLAYER_KIND, middle, 0,
                           (int)fmin((double)(player->score - score_before), INT32_MAX)});
    return kills;
}

static void close_loop(World *world, Player *player)
{
    int kills = loop_strike(world, player);
    world_remove_dead(world);
    goal_count(world, WAVE_LOOP, loop_is_wide(world, player) ? kills : 0);
    player->well_until = player->perks.well > 0 ? world->state.tick + WELL_TICKS : 0;
    int guard = ship_kind(world, player)->guard;
    player->guarded |= guard > 0 && kills >= guard;

    Happening loop = happening_at_ship(world, ON_LOOP, player, kills);
    loop.at = loop_middle(&player->loop);
    if (world_ship(world)->kind->edges == EDGES_WRAP)
        loop.at = edges_wrap(world->arena, loop.at);
    rules_report(world, loop);
}

int wake_length(const World *world, const Player *player)
{
    return ship_kind(world, player)->wake;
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
                world_emit(world, EVENT_WAKE_CUT, pool, i, point);
            drop_oldest(&player->wake, point + 1);
        }
    }
}

void wake_advance(World *world, Player *player)
{
    const Body ship = player_ship(world, player);
    Polyline *wake = &player->wake;
    int length = wake_length(world, player);
    if (length == 0 || !arena_has_ship(world->arena)) {
        wake->count = 0; /* An upgrade can take the wake away. */
        return;
    }
    if (wake->count == 0)
        wake->points[wake->count++] = body_start(ship);
    follow_across_seam(world, player);
    if (wake->count > length)
        drop_oldest(wake, wake->count - length);
    let_cutters_cut(world, player);
    if (loop_find(wake, wake_loop_query(world, player, body_position(ship)), &player->loop)) {
        /* The loop's first and last corners are not points of the wake. */
        bool keeps_rest = ship_kind(world, player)->keeps_wake && !loop_is_wide(world, player);
        wake->count = keeps_rest ? wake->count - (player->loop.count - 2) : 0;
        close_loop(world, player);
    }
    wake->points[wake->count++] = body_position(ship);
}

/* ---- The perks `burn` and `well` ---- */

enum {
    /* The most chasers that are tested against the wake in one tick, which limits the cost in a
     * crowd. */
    MAX_TRIED_FOR_BURNING = 500
};

/* Applies the `burn` perk: deals 1 damage to the first unshielded chaser that touches the wake.
 * The perk's value is the number of times that this can happen in a second. */
static void burn(World *world, Player *player)
{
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

void wake_burn(World *world, Player *player)
{
    if (player->perks.burn > 0 && world->state.tick >= player->burns_at && player->wake.count > 1)
        burn(world, player);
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
