#include "pilot/shared_model.h"

#include <stdlib.h>

#include "sim/loops.h"

enum {
    /* An open loop counts as shared once the partner has flown this many of its points. */
    LEAST_PARTNER_POINTS = 4
};

/* The partner is seen only roughly, so the pilot aims to come within this share of the reach. */
static const float SURE_REACH = 0.85f;

static int later(int a, int b)
{
    return a > b ? a : b;
}

/* Returns the first point of the partner's path that can be shared after the latest step. */
static int partner_first(const GestureModel *model)
{
    const Partner *partner = &model->sight->partner;
    const int lasts = wake_length(model->sight->world, partner->player) /
                      (TICKS_PER_PLAN * STEPS_PER_PARTNER_POINT);
    return later(partner->unshared, partner_points_after(partner, model->step) - lasts);
}

static Join join_of_real_wakes(const SharedModel *shared, const GestureModel *model)
{
    const Partner *partner = &model->sight->partner;
    const float reach = shared->query.reach;
    for (int own = model->old_count - 1; own >= later(0, shared->own_first); own -= 2)
        for (int other = partner->seen - 1; other >= partner->unshared; other--) {
            const sa_vec2 gap = sa_sub(partner->path[other], model->old[own]);
            if (sa_dot(gap, gap) < reach * reach)
                return (Join){own, other};
        }
    return (Join){-1, -1};
}

void shared_model_begin(SharedModel *shared, const GestureModel *model)
{
    const Sight *sight = model->sight;
    const Player *partner = sight->partner.player;
    *shared = (SharedModel){model->wake_steps > 0 && partner &&
                            players_share_loops(sight->world, sight->player, partner)};
    if (!shared->is_on)
        return;
    shared->query = shared_loop_query(sight->world, sight->player, partner);
    shared->query.seam = sa_vec(0, 0); /* The Sight is all in one copy of the arena. */
    shared->own_first = model->old_count - 1 - shared->query.own.count / TICKS_PER_PLAN;
    const Join join = join_of_real_wakes(shared, model);
    FOR_EACH_LANE (i)
        shared->latest[i] = join;
}

/* Copies every second point of a lane's path, from about `first` to the ship. Returns how many. */
static int copy_own_path(sa_vec2 *points, const GestureModel *model, int lane, int first)
{
    const int now = model->old_count + model->step - 1;
    int count = 0;
    for (int point = first + (now - first) % 2; point <= now; point += 2)
        points[count++] = gesture_model_point(model, lane, point);
    return count;
}

/* Closes the loop, if there is one, of a lane that has just reached the partner's path. */
static void try_to_close(SharedModel *shared, GestureModel *model, int lane)
{
    const Partner *partner = &model->sight->partner;
    const int first = partner_first(model);
    sa_vec2 own[MAX_PATH_POINTS];
    Polyline loop;
    SharedLoopQuery query = shared->query;
    query.own = (PathPart){
        own, copy_own_path(own, model, lane, later(shared->own_first, model->wake_first[lane]))};
    query.other =
        (PathPart){partner->path + first, partner_points_after(partner, model->step) - first};
    if (shared_loop_find(query, &loop) == 0)
        return;
    const Winding winding = gesture_model_winding(model, lane, loop.points, loop.count);
    shared->has_closed[lane] = true;
    model->events.shared[lane] += gesture_model_strike(model, lane, &winding, true);
}

/* Sets touched[i] to a point of the partner's path that lane i has reached, or to -1. */
static void find_joins(int *restrict touched, const GestureModel *restrict model, float reach)
{
    const Partner *partner = &model->sight->partner;
    FOR_EACH_LANE (i)
        touched[i] = -1;
    for (int point = partner_first(model); point < partner_points_after(partner, model->step);
         point++) {
        const sa_vec2 at = partner->path[point];
        FOR_EACH_LANE (i) {
            sa_vec2 gap = sa_vec(at.x - model->x[i], at.y - model->y[i]);
            touched[i] = sa_dot(gap, gap) < reach * reach ? point : touched[i];
        }
    }
}

void shared_model_step(SharedModel *shared, GestureModel *model)
{
    if (!shared->is_on || model->step % STEPS_PER_PARTNER_POINT != 0)
        return;
    const int now = model->old_count + model->step - 1;
    int touched[LANES];
    find_joins(touched, model, SURE_REACH * shared->query.reach);
    FOR_EACH_LANE (i) {
        if (touched[i] < 0)
            continue;
        const bool arrives = shared->latest[i].own < now - STEPS_PER_PARTNER_POINT;
        if (arrives && !shared->has_closed[i])
            try_to_close(shared, model, i);
        shared->latest[i] = (Join){now, touched[i]};
    }
}

/* Returns the promise of the open loop that runs from the point `end` of the partner's path to the
 * lane's latest join, and from there to the ship. */
static float promise_from(int end, Join join, const GestureModel *model, int lane)
{
    if (abs(end - join.other) < LEAST_PARTNER_POINTS)
        return 0;
    sa_vec2 path[MAX_PARTNER_PATH + MAX_PATH_POINTS];
    int count = 0;
    for (int point = end; point != join.other; point += end < join.other ? 1 : -1)
        path[count++] = model->sight->partner.path[point];
    count += copy_own_path(path + count, model, lane, join.own);
    const Winding winding = gesture_model_winding(model, lane, path, count);
    return gesture_model_promise(model, lane, &winding, true);
}

/* The ship can fly to meet the partner, or round to the old end of the partner's wake. */
float shared_model_open_loop(const SharedModel *shared, const GestureModel *model, int lane)
{
    const Join join = shared->latest[lane];
    if (!shared->is_on || shared->has_closed[lane] || join.own < model->wake_first[lane] ||
        join.other < partner_first(model))
        return 0;
    const int newest = partner_points_after(&model->sight->partner, model->step) - 1;
    return fmaxf(promise_from(newest, join, model, lane),
                 promise_from(partner_first(model), join, model, lane));
}
