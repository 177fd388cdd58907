#include "sim/rules/dodging.h"

#include "sim/edges.h"

/* So that the cost for each body is bounded. */
enum {
    MAX_SHOTS_WATCHED = 200
};

static const float BERTH =
    1.5f; /* it dodges a shot that would pass within this many of its radii */

static void dodge_shot(const World *world, Batch *batch, const Pool *shots, int shot)
{
    const Pool *pool = batch->pool;
    sa_vec2 course = sa_direction_core(shots->heading[shot]);
    for (int i = 0; i < batch->count; i++) {
        int index = batch->first + i;
        sa_vec2 offset = edges_offset(world->arena, pool->kind->edges, pool_position(shots, shot),
                                      pool_position(pool, index));
        float ahead = sa_dot(course, offset);
        float aside = sa_cross(course, offset);
        if (ahead > 0 && ahead <= pool->kind->dodge &&
            fabsf(aside) <= BERTH * pool_radius(pool, index) + pool_radius(shots, shot)) {
            batch->want[i] = sa_wrap_core(shots->heading[shot] + (aside < 0 ? -90.0f : 90.0f));
            batch->keep[i] = NEVER_STOP;
        }
    }
}

void dodge_shots(const World *world, Batch *batch)
{
    int watched = 0;
    FOR_EACH_POOL (shots, world) {
        if (shots->kind->role != ROLE_SHOT)
            continue;
        for (int shot = shots->count - 1; shot >= 0 && watched < MAX_SHOTS_WATCHED; shot--) {
            if (shots->team[shot] != (int)team_of(batch->pool)) {
                dodge_shot(world, batch, shots, shot);
                watched++;
            }
        }
    }
}
