/* Fair warning: a chaser's place is marked before it appears there. */
#include "sim/rules.h"

bool marks_add(World *world, Pool *pool, sa_vec2 at, float heading, int ticks)
{
    State *state = &world->state;
    if (state->mark_count == MAX_MARKS)
        return false;
    state->marks[state->mark_count++] = (Mark){(int)(pool - world->pools), ticks, at, heading};
    pool->arrivals.marked++;
    return true;
}

/* If the player has flown onto the mark meanwhile, the body comes later, and elsewhere. */
static void fall_due(World *world, Mark mark)
{
    Pool *pool = &world->pools[mark.kind];
    float clearance = pool->kind->safe_distance / 3 + pool->kind->radius.high +
                      pool_radius(world_player(world), 0);
    pool->arrivals.marked--;
    if (distance_to_player(world, pool->kind, mark.at) > clearance && spawn_has_room(world, pool))
        spawn_at(world, pool, mark.at, mark.heading);
    else
        spawns_owe(pool, 1);
}

void marks_advance(World *world)
{
    State *state = &world->state;
    int kept = 0;
    for (int i = 0; i < state->mark_count; i++) {
        if (--state->marks[i].ticks_left > 0)
            state->marks[kept++] = state->marks[i];
        else
            fall_due(world, state->marks[i]);
    }
    state->mark_count = kept;
}
