#include "sim/wrecks.h"

#include "sim/damage.h"
#include "sim/movement.h"
#include "sim/rules/spin_outs.h"

/* As for shots: a count of work, which only a crowd on one spot comes near. */
static const int64_t MAX_WORK = 1000000000;

enum {
    MAX_SITES = 16
};

/* The grids that a set of bodies is tried against. */
typedef struct {
    int count;
    Grid *grids[MAX_KINDS];
    int64_t work_left;
} Victims;

typedef bool Test(const Pool *pool, int index);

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

static bool any_body(const World *world, Test *test)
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

static void victims_find(World *world, Test *strikes, Test *is_victim, Victims *victims)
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

/* A body always touches itself, so it is one of its own hits. */
static void victims_search(Victims *victims, const Pool *pool, int index, Hits *hits)
{
    Path path = path_of(pool, index);
    for (int i = 0; i < victims->count && victims->work_left >= 0; i++)
        grid_search(victims->grids[i], &path, false, victims->work_left, hits);
    victims->work_left -= hits->work;
    hits_sort(hits);
}

/* Whether this is the hunter's first blow to the victim in this spin. One that will survive it is
 * remembered or, when there is no room for that, spared. */
static bool is_first_blow(World *world, uint32_t hunter, Body victim, int damage)
{
    Dents *dents = &world->state.dents;
    uint32_t id = victim.pool->id[victim.index];
    if (!victim.pool->health)
        return true;
    for (int i = 0; i < dents->count; i++)
        if (dents->list[i].hunter == hunter && dents->list[i].victim == id)
            return false;
    if (victim.pool->health[victim.index] <= damage)
        return true;
    if (dents->count == MAX_DENTS)
        return false;
    dents->list[dents->count].hunter = hunter;
    dents->list[dents->count++].victim = id;
    return true;
}

static void add_blow(Body victim, int damage)
{
    int *blows = &victim.pool->blows[victim.index];
    *blows = damage > INT32_MAX - *blows ? INT32_MAX : *blows + damage;
}

static void strike_with(World *world, Victims *victims, Pool *pool, int index)
{
    Hits hits;
    int damage = pool->kind->wreck_damage;
    hits_begin(&hits, MAX_PIERCE + 1);
    victims_search(victims, pool, index, &hits);
    for (const Hit *hit = hits.list; hit < hits.list + hits.count; hit++)
        if (hit->id != pool->id[index] &&
            is_first_blow(world, pool->id[index], (Body){hit->pool, hit->index}, damage))
            add_blow((Body){hit->pool, hit->index}, damage);

    Body self = {pool, index};
    if (body_met_bounds(pool, index) &&
        (!pool->kind->boss || is_first_blow(world, pool->id[index], self, damage)))
        add_blow(self, pool->kind->boss ? damage : INT32_MAX);
}

static void strike_with_the_spun(World *world)
{
    Victims victims;
    victims_find(world, pool_is_spun, is_chaser, &victims);
    FOR_EACH_POOL (pool, world) {
        if (!pool->spun)
            continue;
        for (int i = 0; i < pool->count; i++)
            if (pool_is_spun(pool, i))
                strike_with(world, &victims, pool, i);
    }
}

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
                add_blow((Body){pool, i}, INT32_MAX);
        }
    }
}

/* Where hunters were wrecked in this tick; the first few. */
typedef struct {
    int count;
    sa_vec2 places[MAX_SITES];
    Player *credited[MAX_SITES];
} Sites;

static Sites land_blows(World *world)
{
    Sites sites = {0};
    FOR_EACH_POOL (pool, world) {
        if (!pool->blows)
            continue;
        for (int i = 0; i < pool->count; i++) {
            int damage = pool->blows[i];
            if (damage == 0)
                continue;
            pool->blows[i] = 0;
            Player *player = player_credited_with(world, (Body){pool, i});
            if (body_strike(world, player, (Body){pool, i}, damage, EVENT_WRECKED) && pool->spun &&
                sites.count < MAX_SITES) {
                sites.credited[sites.count] = player;
                sites.places[sites.count++] = pool_position(pool, i);
            }
        }
    }
    world_remove_dead(world);
    return sites;
}

static void blast(World *world, sa_vec2 centre, float reach)
{
    events_add(&world->events, (Event){EVENT_BLAST, PLAYER_KIND, centre, 0, (int)reach});
    FOR_EACH_POOL (pool, world) {
        if (!pool->blows)
            continue;
        for (int i = 0; i < pool->count; i++)
            if (world_distance(world, (Body){pool, i}, centre) <= reach + pool_radius(pool, i))
                add_blow((Body){pool, i}, 1);
    }
}

static void follow_up(World *world, Sites sites)
{
    bool blasted = false;
    for (int i = 0; i < sites.count; i++) {
        const Perks *perks = &sites.credited[i]->perks;
        if (perks->domino > 0)
            spin_outs_within(world, sites.credited[i], sites.places[i], perks->domino);
        if (perks->blast > 0) {
            blast(world, sites.places[i], perks->blast);
            blasted = true;
        }
    }
    if (blasted)
        land_blows(world);
}

void wrecks_settle(World *world)
{
    if (world->state.ai_off)
        return;
    bool any_spun = any_body(world, pool_is_spun);
    bool any_collide = any_body(world, collides);
    if (any_spun)
        strike_with_the_spun(world);
    if (any_collide)
        find_collisions(world);
    if (any_spun || any_collide)
        follow_up(world, land_blows(world));
}
