#include "sim/allies.h"

#include "sim/damage.h"

enum {
    TICKS_SAFE_FROM_BOSSES = TICKS_PER_SECOND
};

/* The most work that one tick's search may take, in units of roughly a nanosecond. Only a crowd on
 * one spot comes near it. It is a count, so that every machine gets the same result. */
static const int64_t MAX_WORK = 1000000000;

/* Fills a pool's grid with the chasers that may have touched a vulnerable ally. */
static const Grid *grid_near_allies(World *world, const Pool *chasers)
{
    Grid *grid = &world->grids[chasers - world->pools];
    grid_begin(grid);
    FOR_EACH_POOL (allies, world) {
        for (int i = 0; allies->kind->vulnerable && i < allies->count; i++) {
            Path path = path_of(allies, i);
            grid_want(grid, &path);
        }
    }
    grid_fill(grid, world->kernels, world->workers, &world->selection);
    return grid;
}

/* Applies the touches of one kind of chaser to an ally, from the earliest, until the ally dies. */
static void take_hits(World *world, Body ally, const Hits *hits)
{
    for (const Hit *hit = hits->list; hit < hits->list + hits->count; hit++) {
        const Kind *kind = hit->pool->kind;
        int *safe_until = &ally.pool->recovered_at[ally.index];
        if (pool_is_spun(hit->pool, hit->index) || (kind->boss && world->state.tick < *safe_until))
            continue;
        if (kind->boss)
            *safe_until = world->state.tick + TICKS_SAFE_FROM_BOSSES;
        else
            body_remove(world, (Body){hit->pool, hit->index}, EVENT_DIED);
        Blow blow = {CAUSE_TOUCH, (int)(hit->pool - world->pools)};
        if (body_damage(world, player_credited_with(world, ally), ally, kind->damage, blow))
            return;
    }
}

static void touch_allies(World *world, Pool *chasers, int64_t *work_left)
{
    const Grid *grid = grid_near_allies(world, chasers);
    FOR_EACH_POOL (allies, world) {
        for (int i = 0; allies->kind->vulnerable && i < allies->count && *work_left >= 0; i++) {
            Hits hits;
            Path path = path_of(allies, i);
            hits_begin(&hits, MAX_PIERCE);
            grid_search(grid, &path, false, *work_left, &hits);
            *work_left -= hits.work;
            hits_sort(&hits);
            take_hits(world, (Body){allies, i}, &hits);
        }
    }
    world_remove_dead(world);
}

void ally_touches_resolve(World *world)
{
    int64_t work_left = MAX_WORK;
    bool any_is_vulnerable = false;
    FOR_EACH_POOL (pool, world)
        any_is_vulnerable |= pool->kind->vulnerable && pool->count > 0;
    FOR_EACH_POOL (pool, world)
        if (any_is_vulnerable && pool->kind->touch == TOUCH_HURT && pool->count > 0)
            touch_allies(world, pool, &work_left);
}
