#include "sim/snapshot.h"

#include <assert.h>
#include <string.h>

/* Copies every field of a Pool that changes during a game, except for the columns. */
static void copy_header(Pool *to, const Pool *from)
{
    to->count = from->count;
    to->longest_step = from->longest_step;
    to->arrivals = from->arrivals;
    to->tuning = from->tuning;
}

static size_t column_bytes(const Pool *pool)
{
    return (size_t)pool->count * CELL_SIZE;
}

static size_t agenda_bytes(const Agenda *agenda)
{
    return (size_t)agenda->count * sizeof(WaitingEffect);
}

static void refresh_loadouts(World *world)
{
    FOR_EACH_PLAYER (player, world)
        loadout_refresh(&world->loadouts[player->body], world->arena, player);
}

void world_copy(World *to, const World *from)
{
    assert(to->arena == from->arena);
    memcpy(&to->state, &from->state, state_size(&from->state));
    to->events = from->events;
    to->agenda.count = from->agenda.count;
    if (to->agenda.count > 0)
        memcpy(to->agenda.list, from->agenda.list, agenda_bytes(&from->agenda));
    refresh_loadouts(to);
    FOR_EACH_POOL (pool, to) {
        const Pool *source = &from->pools[pool - to->pools];
        copy_header(pool, source);
        for (int column = 0; column < pool->columns; column++)
            memcpy(pool_column(pool, column), pool_column(source, column), column_bytes(pool));
    }
}

size_t snapshot_size(const World *world)
{
    size_t size =
        state_size(&world->state) + sizeof world->agenda.count + agenda_bytes(&world->agenda);
    FOR_EACH_POOL (pool, world)
        size += sizeof *pool + (size_t)pool->columns * column_bytes(pool);
    return size;
}

static void put(char **cursor, const void *from, size_t size)
{
    memcpy(*cursor, from, size);
    *cursor += size;
}

static void get(const char **cursor, void *to, size_t size)
{
    memcpy(to, *cursor, size);
    *cursor += size;
}

typedef struct {
    const Pool *pool;
    char *columns;
} CopyJob;

static void copy_column(void *context, int column, int worker)
{
    const CopyJob *job = context;
    size_t size = column_bytes(job->pool);
    (void)worker;
    memcpy(job->columns + (size_t)column * size, pool_column(job->pool, column), size);
}

void snapshot_take(const World *world, void *bytes)
{
    char *cursor = bytes;
    put(&cursor, &world->state, state_size(&world->state));
    put(&cursor, &world->agenda.count, sizeof world->agenda.count);
    if (world->agenda.count > 0)
        put(&cursor, world->agenda.list, agenda_bytes(&world->agenda));
    FOR_EACH_POOL (pool, world) {
        put(&cursor, pool, sizeof *pool);
        workers_share(batch_parts(pool) > 1 ? world->workers : NULL, pool->columns, copy_column,
                      &(CopyJob){pool, cursor});
        cursor += (size_t)pool->columns * column_bytes(pool);
    }
}

void snapshot_restore(World *world, const void *bytes)
{
    const char *cursor = bytes;
    get(&cursor, &world->state, offsetof(WorldState, players));
    get(&cursor, world->state.players, (size_t)world->state.player_count * sizeof(Player));
    get(&cursor, &world->agenda.count, sizeof world->agenda.count);
    if (world->agenda.count > 0)
        get(&cursor, world->agenda.list, agenda_bytes(&world->agenda));
    refresh_loadouts(world);
    world->events.count = world->questions.count = 0;
    FOR_EACH_POOL (pool, world) {
        Pool saved;
        get(&cursor, &saved, sizeof saved);
        assert(saved.columns == pool->columns && saved.count <= pool->capacity);
        copy_header(pool, &saved);
        for (int column = 0; column < pool->columns; column++)
            get(&cursor, pool_column(pool, column), column_bytes(pool));
    }
}

static uint64_t hash_cells(uint64_t hash, const void *cells, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t cell;
        memcpy(&cell, (const char *)cells + i * CELL_SIZE, CELL_SIZE);
        hash = random_scramble(hash + cell + 1);
    }
    return random_scramble(hash + count);
}

uint64_t world_hash(const World *world)
{
    uint64_t hash = hash_cells(0, &world->state, state_size(&world->state) / CELL_SIZE);
    hash = hash_cells(hash, world->agenda.list, agenda_bytes(&world->agenda) / CELL_SIZE);
    FOR_EACH_POOL (pool, world) {
        hash = hash_cells(hash, &pool->arrivals, sizeof pool->arrivals / CELL_SIZE);
        hash = hash_cells(hash, &pool->tuning, sizeof pool->tuning / CELL_SIZE);
        for (int column = 0; column < pool->columns; column++)
            hash = hash_cells(hash, pool_column(pool, column), (size_t)pool->count);
    }
    return hash;
}
