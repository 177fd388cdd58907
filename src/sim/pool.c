#include "sim/pool.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "platform/memory.h"

/* Returns the next unused column of the pool if it is needed, and otherwise NULL. */
static void *column_if(Pool *pool, bool needed)
{
    if (!needed)
        return NULL;
    pool->columns++;
    return pool->cells ? pool_column(pool, pool->columns - 1) : NULL;
}

/* Points each field that the pool's kind needs at a column. pool_create calls it twice: first to
 * count the columns, and again when their memory has been allocated. */
static void lay_out(Pool *pool, const Arena *arena)
{
    const Kind *kind = pool->kind;
    bool shot = kind->role == ROLE_SHOT;
    bool moves = kind->role != ROLE_PICKUP || kind_is_steered(kind);
    pool->columns = 0;
    pool->id = column_if(pool, true);
    float **always[] = {&pool->x,      &pool->y,      &pool->heading, &pool->speed,
                        &pool->turn,   &pool->from_x, &pool->from_y,  &pool->from_heading,
                        &pool->step_x, &pool->step_y};
    for (size_t i = 0; i < sizeof always / sizeof *always; i++)
        *always[i] = column_if(pool, true);
    pool->radius = column_if(pool, kind->radius.low != kind->radius.high || kind->can_grow);
    pool->health = column_if(pool, kind->health > 1);
    pool->flees_until = column_if(pool, kind->behavior == BEHAVIOR_HIT_AND_RUN);
    pool->age = column_if(pool, shot);
    pool->team = column_if(pool, shot);
    pool->pierced = column_if(pool, shot);
    pool->damage = column_if(pool, shot);
    pool->overshot_at =
        column_if(pool, arena->overshoot > 0 && kind->touch == TOUCH_HURT && kind_hunts(kind));
    pool->ticks_left = column_if(pool, kind->stay > 0);
    pool->spun = column_if(pool, kind->spin_out > 0);
    pool->recovered_at =
        column_if(pool, kind->recovery > 0 || kind->vulnerable || kind->weakness != WEAK_TO_ALL);
    pool->opening = column_if(pool, kind->weakness != WEAK_TO_ALL);
    pool->pending_damage = column_if(
        pool, kind->collide || (kind->role == ROLE_CHASER && arena_has_spin_outs(arena)) ||
                  (kind_is_unit(kind) && (arena->rule_effects & DO_DAMAGE)));
    pool->met_wall = column_if(pool, (arena->wall_kind_count > 0 && moves) ||
                                         (arena->upgrade_count > 0 && shot));
    pool->barrel =
        column_if(pool, (arena->wall_kind_count > 0 || arena->upgrade_count > 0) && shot);
    pool->curl = column_if(pool, arena->upgrade_count > 0 && shot);
    pool->bounces = column_if(pool, arena->upgrade_count > 0 && shot);
    pool->shooter = column_if(pool, arena->upgrade_count > 0 && shot);
    pool->source = column_if(pool, shot && (arena->rule_effects & DO_FIRE) &&
                                       !arena_has_only_short_forms(arena));
    bool can_be_slowed = kind_is_steered(kind) && (arena->rule_effects & DO_SLOW);
    pool->slowed_through = column_if(pool, can_be_slowed);
    pool->pace = column_if(pool, can_be_slowed);
    pool->leader = column_if(pool, kind->behavior == BEHAVIOR_FOLLOW || kind->wire);
    pool->waypoint = column_if(pool, kind->route.count > 0);
    bool has_partners = arena->players > 1;
    bool can_be_owned = shot || kind->role == ROLE_ALLY || kind->spin_out > 0 ||
                        (kind->role == ROLE_CHASER && arena_is_versus(arena));
    pool->owner = column_if(pool, has_partners && can_be_owned);
    pool->wrecked_by =
        column_if(pool, has_partners && kind->role == ROLE_CHASER && arena_has_spin_outs(arena));
    pool->launch_in = column_if(pool, kind->launch.count > 0);
    pool->reloaded_at = column_if(pool, kind_is_unit(kind) && kind->weapon.index != NO_KIND);
    pool->spin = column_if(pool, kind->spin.low != 0 || kind->spin.high != 0);
    pool->facing = column_if(pool, kind->spin.low != 0 || kind->spin.high != 0);
}

bool pool_create(Pool *pool, const Arena *arena, const Kind *kind)
{
    int capacity = kind->pool;
    /* Each column is an odd number of cache lines long. Otherwise the same body's cells in
     * different columns could map to the same cache set, and evict each other. */
    size_t lines = ((size_t)capacity * CELL_SIZE / CACHE_LINE + 1) | 1;
    *pool = (Pool){
        .kind = kind, .capacity = capacity, .tuning = {-1, -1}, .column_size = lines * CACHE_LINE};
    pool->widest = kind->can_grow ? arena_largest_radius(arena) : kind->radius.high;
    lay_out(pool, arena);
    pool->cells = memory_for_sweeping(pool->column_size * (size_t)pool->columns);
    pool->dead = malloc(pool->column_size);
    lay_out(pool, arena);
    return pool->cells && pool->dead;
}

void pool_destroy(Pool *pool)
{
    free(pool->cells);
    free(pool->dead);
}

static void *cell(const Pool *pool, int column, int index)
{
    return (char *)pool_column(pool, column) + (size_t)index * CELL_SIZE;
}

int pool_add(Pool *pool, uint32_t id, sa_vec2 at, float heading)
{
    assert(pool->count < pool->capacity);
    assert(id != DEAD_ID);
    int index = pool->count++;
    for (int column = 0; column < pool->columns; column++)
        memset(cell(pool, column, index), 0, CELL_SIZE);
    pool->id[index] = id;
    pool->x[index] = pool->from_x[index] = at.x;
    pool->y[index] = pool->from_y[index] = at.y;
    pool->heading[index] = pool->from_heading[index] = sa_wrap(heading);
    return index;
}

void pool_kill(Pool *pool, int index)
{
    assert(index >= 0 && index < pool->count);
    assert(pool->id[index] != DEAD_ID);
    pool->id[index] = DEAD_ID;
    pool->dead[pool->dead_count++] = index;
}

static void move_body(Pool *pool, int to, int from)
{
    for (int column = 0; column < pool->columns; column++)
        memcpy(cell(pool, column, to), cell(pool, column, from), CELL_SIZE);
}

/* Moves the last living bodies into the gaps. This is fast, but changes the order of the bodies. */
static void fill_gaps_from_the_end(Pool *pool)
{
    /* The gaps lie far apart in memory, so each is prefetched this many gaps before it is
     * filled. */
    const int ahead = 6;
    for (int i = 0; i < pool->dead_count; i++) {
        for (int column = 0; column < pool->columns && i + ahead < pool->dead_count; column++)
            __builtin_prefetch(cell(pool, column, pool->dead[i + ahead]), 1);
        while (pool->count > 0 && pool->id[pool->count - 1] == DEAD_ID)
            pool->count--;
        if (pool->dead[i] < pool->count)
            move_body(pool, pool->dead[i], --pool->count);
    }
}

static void close_gaps_in_order(Pool *pool)
{
    int kept = 0;
    for (int i = 0; i < pool->count; i++) {
        if (pool->id[i] != DEAD_ID && kept != i)
            move_body(pool, kept, i);
        kept += pool->id[i] != DEAD_ID;
    }
    pool->count = kept;
}

void pool_remove_dead(Pool *pool)
{
    /* Shots must stay in order of age, because older shots hit first. */
    if (pool->kind->role == ROLE_SHOT && pool->dead_count > 0)
        close_gaps_in_order(pool);
    else
        fill_gaps_from_the_end(pool);
    pool->dead_count = 0;
}

void pool_rest(Pool *pool)
{
    size_t size = (size_t)pool->count * CELL_SIZE;
    memcpy(pool->from_x, pool->x, size);
    memcpy(pool->from_y, pool->y, size);
    memcpy(pool->from_heading, pool->heading, size);
    memset(pool->step_x, 0, size);
    memset(pool->step_y, 0, size);
    pool->longest_step = 0;
    if (pool->met_wall)
        memset(pool->met_wall, 0, size);
}

float pool_step_length(const Pool *pool, int index)
{
    float length = sa_length(pool_step(pool, index));
    float speed = pool->speed[index];
    return fabsf(length - speed) <= speed * 1e-6f ? speed : length;
}

void tuning_apply(Pool *pool, int index)
{
    if (pool->tuning.speed >= 0)
        pool->speed[index] = pool->tuning.speed;
    if (pool->tuning.turn >= 0)
        pool->turn[index] = pool->tuning.turn;
}

void tuning_change(Pool *pool, Actions actions)
{
    if (actions_have(actions, ACTION_SPEED))
        pool->tuning.speed = actions.tuning.speed;
    if (actions_have(actions, ACTION_TURN))
        pool->tuning.turn = actions.tuning.turn;
    if (actions_have(actions, ACTION_MISTAKE))
        pool->tuning.mistake = actions.tuning.mistake;
    for (int i = 0; i < pool->count; i++)
        tuning_apply(pool, i);
}
