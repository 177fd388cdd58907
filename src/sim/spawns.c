#include "sim/spawns.h"

#include "sim/rules/births.h"
#include "sim/rules/entry.h"
#include "sim/rules/spawn_warnings.h"

/* At once, or after a warning. Returns false if it has to wait. */
static bool bring(World *world, Pool *pool, Entry entry, int warning)
{
    if (warning > 0)
        return spawn_warnings_add(world, pool, entry.at, entry.heading, warning);
    spawn_at(world, pool, entry.at, entry.heading);
    return true;
}

void spawns_split(World *world, const Squads *squads, sa_vec2 at)
{
    for (const Squad *squad = squads->list; squad < squads->list + squads->count; squad++) {
        Pool *pool = &world->pools[squad->kind.index];
        int left = squad->count;
        while (left > 0 && spawn_has_room(world, pool) &&
               bring(world, pool, (Entry){at, random_in(&world->state.random, pool->kind->heading)},
                     pool->kind->warning))
            left--;
        spawns_queue(pool, left);
    }
}

/* A gate opens with one body, which has the warning. The rest wait for it. */
static void pour(World *world, Pool *pool)
{
    Arrivals *arrivals = &pool->arrivals;
    float rate = (float)pool->kind->pour * world->arena->enemy_count;
    int left = (int)fmaxf(1, roundf(rate));
    for (; left > 0 && arrivals->queued > 0 && arrivals->warned == 0 && spawn_has_room(world, pool);
         left--) {
        Arrivals before = *arrivals;
        Entry entry = entry_choose(world, pool);
        bool opens = !before.has_gate || before.gate.x != arrivals->gate.x ||
                     before.gate.y != arrivals->gate.y;
        if (!bring(world, pool, entry, opens ? pool->kind->warning : 0)) {
            arrivals->has_gate = false;
            return;
        }
        arrivals->queued--;
    }
}

static void bring_queued(World *world, Pool *pool)
{
    if (kind_pours(pool->kind)) {
        pour(world, pool);
        return;
    }
    while (pool->arrivals.queued > 0 && spawn_has_room(world, pool) &&
           bring(world, pool, entry_choose(world, pool), pool->kind->warning))
        pool->arrivals.queued--;
}

void spawns_begin(World *world)
{
    FOR_EACH_POOL (pool, world) {
        spawns_queue(pool, pool->kind->count);
        bring_queued(world, pool);
    }
}

void spawns_arrive(World *world)
{
    if (world->state.ai_off)
        return;
    spawn_warnings_advance(world);
    FOR_EACH_POOL (pool, world)
        bring_queued(world, pool);
}

static void launch(World *world, const Pool *parent, int index)
{
    const Squads *squads = &parent->kind->launch;
    for (const Squad *squad = squads->list; squad < squads->list + squads->count; squad++) {
        Pool *pool = &world->pools[squad->kind.index];
        for (int i = 0; i < squad->count && spawn_has_room(world, pool); i++) {
            /* One goes out astern, and two to the sides. */
            float heading = parent->heading[index] + 360 * ((float)i + 0.5f) / (float)squad->count;
            sa_vec2 out = sa_scale(sa_direction(heading),
                                   pool_radius(parent, index) + pool->kind->radius.high);
            bring(world, pool, (Entry){sa_add(pool_position(parent, index), out), heading},
                  pool->kind->warning);
        }
    }
}

void spawns_launch(World *world)
{
    FOR_EACH_POOL (pool, world) {
        if (!pool->launch_in || world->state.ai_off)
            continue;
        for (int i = 0; i < pool->count; i++) {
            if (!pool_is_spun(pool, i) && --pool->launch_in[i] == 0) {
                pool->launch_in[i] = pool->kind->launch_ticks;
                launch(world, pool, i);
            }
        }
    }
}
