#include "sim/steering.h"

#include "sim/movement.h"
#include "sim/rules/brains.h"
#include "sim/rules/dodging.h"
#include "sim/rules/handling.h"
#include "sim/rules/loop_perks.h"
#include "sim/rules/orders.h"
#include "sim/rules/tuning.h"
#include "sim/targets.h"

static void pick_headings(const World *world, Batch *batch)
{
    const Kernels *kernels = world->kernels;
    switch (batch->pool->kind->behavior) {
    case BEHAVIOR_CHASE:
    case BEHAVIOR_STAND_OFF:
    case BEHAVIOR_FOLLOW:
    case BEHAVIOR_CUT:
        kernels->chase(batch);
        break;
    case BEHAVIOR_FLEE:
        kernels->flee(batch);
        break;
    case BEHAVIOR_INTERCEPT:
        kernels->intercept(batch);
        break;
    case BEHAVIOR_HIT_AND_RUN:
        kernels->hit_and_run(batch, world->state.tick);
        break;
    case BEHAVIOR_ORBIT:
        kernels->orbit(batch);
        break;
    case BEHAVIOR_DRIFT:
        kernels->drift(batch);
        break;
    }
}

static bool follows_orders(const World *world, const Kind *kind)
{
    return kind->role == ROLE_ALLY && !arena_has_ship(world->arena);
}

static bool may_stop(const Kind *kind)
{
    return kind->touch == TOUCH_STOP || kind->behavior == BEHAVIOR_STAND_OFF ||
           kind->behavior == BEHAVIOR_FOLLOW || kind->sight > 0 || kind->role == ROLE_ALLY;
}

/* Decides how near each body comes to its target before it stops. It reads what targets_locate
 * left in `keep` and `picked`. A link whose leader is dead hunts for itself, and does not hang
 * back. */
static void pick_distances(Batch *batch)
{
    const Kind *kind = batch->pool->kind;
    for (int i = 0; i < batch->count; i++) {
        float keep = kind->touch == TOUCH_STOP
                         ? batch->keep[i] + pool_radius(batch->pool, batch->first + i)
                         : NEVER_STOP;
        if (kind->behavior == BEHAVIOR_STAND_OFF ||
            (kind->behavior == BEHAVIOR_FOLLOW && batch->picked[i]))
            keep = fmaxf(keep, kind->range);
        float square = batch->dx[i] * batch->dx[i] + batch->dy[i] * batch->dy[i];
        bool unseen =
            batch->keep[i] == STAY_PUT || (kind->sight > 0 && square > kind->sight * kind->sight);
        batch->keep[i] = unseen ? STAY_PUT : keep;
    }
}

static void spin(const World *world, Batch *batch)
{
    Pool *pool = batch->pool;
    if (world->state.spin_off)
        return;
    for (int i = batch->first; i < batch->first + batch->count; i++)
        pool->facing[i] = sa_wrap_core(pool->facing[i] + pool->spin[i]);
}

static void steer(World *world, Batch *batch)
{
    const Kind *kind = batch->pool->kind;
    targets_locate(world, batch);
    batch_prefetch(batch);
    pick_headings(world, batch);
    if (may_stop(kind))
        pick_distances(batch);
    if (follows_orders(world, kind))
        orders_follow(world, batch);
    if (kind->dodge > 0)
        dodge_shots(world, batch);
    probe_record(world, batch);
    if (batch->pool->tuning.mistake != MISTAKE_NONE && kind->behavior != BEHAVIOR_DRIFT)
        mistake_make(batch);
    handling_apply(world, batch);
    if (batch->pool->tuning.mistake == MISTAKE_NONE)
        probe_record(world, batch); /* what it wants may have changed */

    if (brains_are_at_work(world, batch->pool))
        brains_steer(world, batch);

    world->kernels->turn(batch);
    if (may_stop(kind))
        world->kernels->stop_short(batch);
    if (kind->pressure > 0)
        pressure_push(&world->pressure, world->kernels, batch);
    FOR_EACH_PLAYER (player, world)
        well_pull(world, player, batch);
    if (batch->pool->spin)
        spin(world, batch);
    batch_move(world, batch);
}

typedef struct {
    World *world;
    Pool *pool;
    float longest_steps[MAX_PARTS];
} Steering;

static void steer_part(void *context, int part, int worker)
{
    Steering *steering = context;
    Batch batch;
    (void)worker;
    for (batch_begin_part(&batch, steering->pool, part); batch_next(&batch);)
        steer(steering->world, &batch);
    steering->longest_steps[part] = batch.longest_step;
}

/* Whether a body's turn depends on other bodies that are steered, or spends the tick's looks. Those
 * must go in order. */
static bool looks_at_others(const World *world, const Pool *pool)
{
    FOR_EACH_PLAYER (player, world)
        if (pool->spun && player->perks.magnet > 0)
            return true;
    return world->has_allies || brains_are_at_work(world, pool) || pool->leader;
}

static void steer_pool(World *world, Pool *pool)
{
    Steering steering = {world, pool};
    workers_share(looks_at_others(world, pool) ? NULL : world->workers, batch_parts(pool),
                  steer_part, &steering);
    pool->longest_step = 0;
    for (int part = 0; part < batch_parts(pool); part++)
        pool->longest_step = fmaxf(pool->longest_step, steering.longest_steps[part]);
}

void units_steer(World *world)
{
    world->pressure.stir = world->arena->fluid ? (uint32_t)world->state.tick : 0;
    pressure_measure(&world->pressure, world->kernels, world->workers, world->pools,
                     world->arena->kind_count);
    FOR_EACH_POOL (pool, world) {
        if (!kind_is_unit(pool->kind))
            continue;
        if (world->state.ai_off && pool->kind->role == ROLE_CHASER)
            pool_rest(pool);
        else
            steer_pool(world, pool);
    }
}
