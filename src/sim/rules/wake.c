#include "sim/rules/wake.h"

#include <string.h>

#include "sim/collide/enclosure.h"
#include "sim/edges.h"
#include "sim/rules/damage.h"
#include "sim/rules/scoring.h"
#include "sim/rules/spin_outs.h"
#include "sim/rules/weapons.h"

enum {
    MAX_CUTTERS = 200, /* more than these only chase it */
    SEEN_AS_A_CUT = 12 /* points; less is a nibble at its end */
};

static const float MIN_LOOP_RADII =
    3; /* a loop must enclose a circle of so many of the ship's radii */

Closing wake_closing(const World *world, sa_vec2 to)
{
    const Pool *ship = world_ship(world);
    float least = MIN_LOOP_RADII * pool_radius(ship, 0);
    return (Closing){
        to, pool_radius(ship, 0) + ship->kind->loop_reach + world->state.player.perks.loop_reach,
        fmaxf(SA_PI * least * least, 1)};
}

typedef struct {
    const Kernels *kernels;
    const Enclosure *inside;
} Lasso;

static void pick_enclosed(const void *context, Batch *batch)
{
    const Lasso *lasso = context;
    const Pool *pool = batch->pool;
    Bounds bounds = lasso->inside->bounds;
    lasso->kernels->locate(batch, pool->x, pool->y, sa_scale(sa_add(bounds.low, bounds.high), 0.5f),
                           lasso->inside->seam);
    lasso->kernels->pick_near(batch, sa_distance(bounds.low, bounds.high) / 2 + 1);
    for (int i = -1; (i = batch_next_picked(batch, i)) >= 0;)
        batch->picked[i - batch->first] = enclosure_holds(lasso->inside, pool_position(pool, i));
}

int loop_strike(World *world)
{
    WorldState *state = &world->state;
    const Kind *ship = world_ship(world)->kind;
    Enclosure inside;
    enclosure_make(&inside, &state->loop, edges_seam(world->arena, ship->edges));
    float full_area = SA_PI * world->arena->loop_size * world->arena->loop_size;
    float share = full_area > 0 ? fminf(1, loop_area(&state->loop) / full_area) : 1;
    uint32_t first_newborn = state->next_id; /* what the dead leave behind is spared */
    int64_t score_before = state->score;
    int kills = 0;
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->role != ROLE_CHASER)
            continue;
        selection_make(&world->selection, world->workers, pool, pick_enclosed,
                       &(Lasso){world->kernels, &inside});
        for (int place = 0; place < world->selection.count; place++) {
            int i = world->selection.list[place];
            if (pool->id[i] >= first_newborn ||
                !body_strike(world, (Body){pool, i},
                             ship->loop_damage + state->player.perks.loop_damage, EVENT_DIED))
                continue;
            score_loop_kill(world, pool->kind, kills++, share);
            weapons_trigger(world, TRIGGER_LOOP_KILL, pool_position(pool, i));
        }
    }
    world_remove_dead(world);

    state->loops += kills > 0;
    state->loop_kills += kills;
    state->best_loop = kills > state->best_loop ? kills : state->best_loop;
    sa_vec2 middle = loop_middle(&state->loop);
    events_add(&world->events, (Event){EVENT_LOOPED, PLAYER_KIND, middle, 0, kills});
    if (kills > 0)
        events_add(&world->events,
                   (Event){EVENT_LOOP_PAID, PLAYER_KIND, middle, 0,
                           (int)fmin((double)(state->score - score_before), INT32_MAX)});
    return kills;
}

static void follow_up(World *world, int kills)
{
    Player *player = &world->state.player;
    const Perks *perks = &player->perks;
    player->echoes_at = perks->echo > 0 ? world->state.tick + perks->echo : 0;
    player->well_until = perks->well > 0 ? world->state.tick + WELL_TICKS : 0;
    int own_guard = world_ship(world)->kind->guard;
    player->guarded |= perks->guard > 0 && kills >= perks->guard;
    player->guarded |= own_guard > 0 && kills >= own_guard;
    if (perks->shockwave > 0 && kills > 0) {
        world_emit(world, EVENT_BLAST, world_ship(world), 0, (int)perks->shockwave);
        spin_outs_within(world, pool_position(world_ship(world), 0), perks->shockwave);
    }
}

int wake_length(const World *world)
{
    int own = world_ship(world)->kind->wake;
    int length = own > 0 ? own + world->state.player.perks.wake : 0;
    return length < MAX_WAKE ? length : MAX_WAKE;
}

static void drop_oldest(Track *wake, int count)
{
    wake->count -= count;
    memmove(wake->points, wake->points + count, (size_t)wake->count * sizeof(sa_vec2));
}

/* When the ship has crossed a seam, its wake is moved across with it. */
static void follow_across_seam(World *world)
{
    const Pool *ship = world_ship(world);
    Track *wake = &world->state.wake;
    sa_vec2 unwrapped = sa_add(pool_start(ship, 0), pool_step(ship, 0));
    sa_vec2 laps = sa_sub(pool_position(ship, 0), unwrapped);
    if (ship->kind->edges != EDGES_WRAP || sa_length(laps) == 0)
        return;
    for (int i = 0; i < wake->count; i++)
        wake->points[i] = sa_add(wake->points[i], laps);
}

int wake_point_touched(const World *world, const Pool *pool, int index)
{
    const Track *wake = &world->state.wake;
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

static void let_cutters_cut(World *world)
{
    int cutters = 0;
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->behavior != BEHAVIOR_CUT || world->state.ai_off)
            continue;
        for (int i = 0; i < pool->count && cutters++ < MAX_CUTTERS; i++) {
            int point = wake_point_touched(world, pool, i);
            if (point >= SEEN_AS_A_CUT)
                world_emit(world, EVENT_WAKE_CUT, pool, i, point);
            drop_oldest(&world->state.wake, point + 1);
        }
    }
}

void wake_advance(World *world)
{
    const Pool *ship = world_ship(world);
    Track *wake = &world->state.wake;
    int length = wake_length(world);
    if (length == 0 || !arena_has_ship(world->arena))
        return;
    if (wake->count == 0)
        wake->points[wake->count++] = pool_start(ship, 0);
    follow_across_seam(world);
    if (wake->count > length)
        drop_oldest(wake, wake->count - length);
    let_cutters_cut(world);
    if (loop_find(wake, wake_closing(world, pool_position(ship, 0)), &world->state.loop)) {
        wake->count = 0;
        follow_up(world, loop_strike(world));
    }
    wake->points[wake->count++] = pool_position(ship, 0);
}
