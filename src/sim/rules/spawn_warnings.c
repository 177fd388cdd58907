#include "sim/rules/spawn_warnings.h"

#include <assert.h>

#include "sim/rules/births.h"
#include "sim/rules/entry.h"

/* The player was warned, so only this part of `safe-distance` must still be clear. */
static const float CLEARANCE_DIVISOR = 3;

bool spawn_warnings_add(World *world, Pool *pool, sa_vec2 at, float heading, int ticks)
{
    assert(ticks > 0);
    WorldState *state = &world->state;
    if (state->spawn_warning_count == MAX_SPAWN_WARNINGS)
        return false;
    state->spawn_warnings[state->spawn_warning_count++] =
        (SpawnWarning){(int)(pool - world->pools), ticks, at, heading};
    pool->arrivals.warned++;
    return true;
}

/* The body comes later, and elsewhere, if the ship has flown onto its place meanwhile. */
static void fall_due(World *world, SpawnWarning warning)
{
    Pool *pool = &world->pools[warning.kind];
    const Player *player = player_to_keep_clear_of(world);
    float clearance = pool->kind->safe_distance / CLEARANCE_DIVISOR + pool->kind->radius.high +
                      body_radius(player_ship(world, player));
    pool->arrivals.warned--;
    if (distance_to_player(world, pool->kind, warning.at) > clearance &&
        spawn_has_room(world, pool))
        spawn_at(world, pool, warning.at, warning.heading);
    else
        spawns_queue(pool, 1);
}

void spawn_warnings_advance(World *world)
{
    WorldState *state = &world->state;
    int kept = 0;
    for (int i = 0; i < state->spawn_warning_count; i++) {
        if (--state->spawn_warnings[i].ticks_left > 0)
            state->spawn_warnings[kept++] = state->spawn_warnings[i];
        else
            fall_due(world, state->spawn_warnings[i]);
    }
    state->spawn_warning_count = kept;
}
