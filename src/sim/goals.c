#include "sim/goals.h"

enum {
    WHOLE_ROUTE = 100 /* The progress of an escort is a percentage. */
};

WaveGoal goal_of(const World *world)
{
    const WorldState *state = &world->state;
    return world_wave(world) && !state->between_waves && !state->waves_done
               ? world_wave(world)->goal
               : WAVE_CLEAR;
}

int goal_target(const World *world)
{
    const Wave *wave = world_wave(world);
    if (wave->goal == WAVE_ESCORT)
        return WHOLE_ROUTE;
    bool grows = (wave->goal == WAVE_KILLS || wave->goal == WAVE_LOOP) && wave->spawn.count > 0;
    int target = grows ? world_scaled_count(world, wave->target, false) : wave->target;
    return target > 1 ? target : 1;
}

void goal_count(World *world, WaveGoal goal, int count)
{
    int *progress = &world->state.wave_progress;
    if (goal_of(world) != goal)
        return;
    if (goal == WAVE_LOOP || goal == WAVE_ESCORT)
        *progress = count > *progress ? count : *progress;
    else
        *progress += count;
}

/* ---- Escorts ---- */

/* Returns the percentage of its route that a body has covered. It is 100 only at the very end. */
static int route_covered(Body body)
{
    const Waypoints *route = &body.pool->kind->route;
    const int next = body.pool->waypoint[body.index];
    if (next == route->count)
        return WHOLE_ROUTE;
    float whole = 0, left = sa_distance(body_position(body), route->points[next]);
    for (int i = 1; i < route->count; i++) {
        float leg = sa_distance(route->points[i - 1], route->points[i]);
        whole += leg;
        left += i > next ? leg : 0;
    }
    return left < whole ? (int)((WHOLE_ROUTE - 1) * (1 - left / whole)) : 0;
}

Pool *goal_escorted_pool(const World *world)
{
    return goal_of(world) == WAVE_ESCORT ? &world->pools[world_wave(world)->escort.index] : NULL;
}

Body goal_escorted(const World *world)
{
    Pool *pool = goal_escorted_pool(world);
    Body leader = {0};
    for (int i = 0; pool && i < pool->count; i++)
        if (!leader.pool || route_covered((Body){pool, i}) > route_covered(leader))
            leader = (Body){pool, i};
    return leader;
}

bool goal_has_lost_escort(const World *world)
{
    return goal_escorted_pool(world) && pool_expected(goal_escorted_pool(world)) == 0;
}

void goal_advance(World *world)
{
    Body ally = goal_escorted(world);
    if (ally.pool)
        goal_count(world, WAVE_ESCORT, route_covered(ally));
}
