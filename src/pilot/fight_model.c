#include "pilot/fight_model.h"

#include "pilot/geometry.h"
#include "sim/edges.h"
#include "sim/rules/handling.h"

#include <stdlib.h>

enum {
    MIN_LOOP_STEPS = 12
};

static const float MAX_GAP = 500; /* in pixels */
static const float CAUTION =
    16; /* the gap at which a near thing counts half as much as one that grazes */
static const float NEAR_THING = 0.25f; /* how much that is, beside a touch */

static const Wall *wall_at(const Cast *cast, sa_vec2 at, float radius)
{
    for (const Wall *wall = cast->walls; wall < cast->walls + cast->wall_count; wall++) {
        sa_vec2 out = sa_sub(at, segment_nearest(wall->line, at));
        if (sa_dot(out, out) < (radius + wall->radius) * (radius + wall->radius))
            return wall;
    }
    return NULL;
}

/* Where a circle ends that has moved to a place. */
static sa_vec2 held_back(const Cast *cast, sa_vec2 at, float radius, Edges edges)
{
    const Wall *wall = wall_at(cast, at, radius);
    if (wall) {
        sa_vec2 centre = segment_nearest(wall->line, at);
        at = sa_add(centre, sa_scale(sa_normalize(sa_sub(at, centre)), radius + wall->radius));
    }
    return edges == EDGES_STOP || edges == EDGES_BOUNCE
               ? edges_inside(cast->world->arena, at, radius)
               : at;
}

static bool fly_ship(const Cast *cast, ShipControl *control, Actions actions)
{
    const Pool *ship = world_ship(cast->world);
    for (int tick = 0; tick < TICKS_PER_PLAN; tick++)
        ship_control_step(control, ship->kind, actions);
    sa_vec2 free = control->position;
    control->position = held_back(cast, free, pool_radius(ship, 0), ship->kind->edges);
    return free.x != control->position.x || free.y != control->position.y;
}

/* What each lane found. */
typedef struct {
    float danger[LANES], spins[LANES], aim[LANES], square[LANES];
} Findings;

/* It has no branches, so it vectorises. A turn is by its sine, so it needs no trigonometry. */
static void move_lanes(const Cast *restrict cast, Rehearsal *restrict r, sa_vec2 from,
                       Findings *restrict found)
{
    const sa_vec2 ship = r->control.position;
    const sa_vec2 stride = sa_sub(ship, from);
    const sa_vec2 nose = sa_direction_core(r->control.heading);
    const int fresh_turn = cast->world->arena->fresh_turn;
    const float fresh = (float)(fresh_turn == 0 || abs(r->circling.ticks) <= fresh_turn);
    const int lanes = (cast->count + 3) & ~3;
    for (int i = 0; i < lanes; i++) {
        sa_vec2 before = sa_vec(from.x - r->x[i], from.y - r->y[i]);
        sa_vec2 old = sa_vec(r->dx[i], r->dy[i]);
        float distance = sqrtf(sa_dot(before, before));
        sa_vec2 way = sa_add(
            before, sa_scale(stride, 0.7f + cast->leads[i] * distance / (cast->stride[i] + 1)));
        float berth = sa_cross(before, sa_sub(old, nose)) < 0 ? -SHY_BERTH : SHY_BERTH;
        berth = -sa_dot(nose, before) > cast->shy[i] * distance ? berth / (distance + 1) : 0;
        way = sa_vec(way.x - way.y * berth, way.y + way.x * berth);
        float side = approach_turn(old, way);
        float sound = r->spun[i] > 0 ? 0.0f : 1.0f;
        float sine = clamp(side, cast->left[i], cast->right[i]) * sound;
        float cosine = sqrtf(1 - sine * sine);
        sa_vec2 course = sa_vec(old.x * cosine - old.y * sine, old.y * cosine + old.x * sine);
        sa_vec2 step = sa_scale(sa_add(old, sa_scale(course, 2)), cast->stride[i] / 3);
        r->dx[i] = course.x;
        r->dy[i] = course.y;
        r->x[i] += step.x;
        r->y[i] += step.y;

        sa_vec2 closing = sa_sub(stride, step);
        float passed = approach_distance(before, closing);
        float room = clamp((passed - cast->radius[i]) / CAUTION, 0, 100);
        found->danger[i] =
            cast->hurts[i] * r->alive[i] * sound *
            ((float)(passed < cast->radius[i] + 2) + NEAR_THING / (1 + room * room * room));

        sa_vec2 now = sa_add(before, closing);
        float ahead = sa_dot(course, now);
        float spins = fresh * sound * r->alive[i] *
                      (float)((r->ahead[i] > 0) & (ahead <= 0) & (passed < cast->pass[i]) &
                              (cast->spin[i] > 0));
        r->ahead[i] = ahead;
        r->spun[i] += spins * cast->spin[i] - (1 - sound);
        found->spins[i] = spins;

        sa_vec2 lead = sa_sub(sa_scale(step, distance / cast->shot_stride), now);
        float range = sa_dot(nose, lead);
        float miss = sa_cross(nose, lead) / cast->radius[i];
        bool open = (ahead < cast->shield[i] * distance) | (sound == 0);
        found->aim[i] = cast->prize[i] * r->alive[i] / (1 + miss * miss) *
                        (float)(open & (range > 0) & (range < cast->shot_range));
        found->square[i] = cast->prize[i] * r->alive[i] > 0 ? sa_dot(now, now) : 1e12f;
    }
}

static float wreck_with(const Cast *cast, Rehearsal *r, int hunter)
{
    const Pool *ship = world_ship(cast->world);
    sa_vec2 at = sa_vec(r->x[hunter], r->y[hunter]);
    float radius = cast->radius[hunter] - pool_radius(ship, 0);
    float prizes = 0;
    for (int i = 0; i < cast->count; i++) {
        sa_vec2 offset = sa_vec(r->x[i] - at.x, r->y[i] - at.y);
        float reach = radius + cast->radius[i] - pool_radius(ship, 0);
        if (i != hunter && cast->prize[i] * r->alive[i] > 0 &&
            sa_dot(offset, offset) < reach * reach) {
            prizes += cast->prize[i];
            r->alive[i] = cast->boss[i];
            r->alive[hunter] = (float)!cast->boss[i]; /* so that a boss's prize is counted once */
        }
    }
    sa_vec2 held = held_back(cast, at, radius, cast->world->arena->edges);
    if (held.x == at.x && held.y == at.y)
        return prizes;
    r->alive[hunter] = 0;
    return prizes + cast->prize[hunter];
}

/* The oldest point of its path that the ship touches, or -1. */
static int point_touched(const Cast *cast, const Rehearsal *r)
{
    const sa_vec2 ship = r->control.position;
    const float square = cast->loop_reach * cast->loop_reach;
    const int end = r->path_count - MIN_LOOP_STEPS;
    int touched = MAX_PATH;
    for (int i = r->path_first; i < end; i++) {
        float dx = r->path_x[i] - ship.x;
        float dy = r->path_y[i] - ship.y;
        int candidate = dx * dx + dy * dy < square ? i : MAX_PATH;
        touched = candidate < touched ? candidate : touched;
    }
    return touched < MAX_PATH ? touched : -1;
}

static float close_loop(const Cast *cast, Rehearsal *r, int first)
{
    int crossings[LANES] = {0};
    for (int from = r->path_count - 1, to = first; to < r->path_count; from = to++) {
        float slope = (r->path_x[to] - r->path_x[from]) / (r->path_y[to] - r->path_y[from] + 1e-6f);
        for (int i = 0; i < LANES; i++)
            crossings[i] += ((r->path_y[from] > r->y[i]) != (r->path_y[to] > r->y[i])) &
                            (r->x[i] < r->path_x[from] + slope * (r->y[i] - r->path_y[from]));
    }
    float prizes = 0;
    for (int i = 0; i < cast->count; i++) {
        if (crossings[i] % 2 == 1 && cast->prize[i] * r->alive[i] > 0) {
            prizes += cast->prize[i];
            r->alive[i] = cast->boss[i];
        }
    }
    r->path_first = r->path_count - 1;
    return prizes;
}

static float draw_wake(const Cast *cast, Rehearsal *r)
{
    if (cast->wake_steps == 0 || r->path_count == MAX_PATH)
        return 0;
    r->path_x[r->path_count] = r->control.position.x;
    r->path_y[r->path_count++] = r->control.position.y;
    r->path_first += r->path_count - r->path_first > cast->wake_steps;
    int touched = point_touched(cast, r);
    return touched >= 0 ? close_loop(cast, r, touched) : 0;
}

StepResult rehearsal_step(const Cast *cast, Rehearsal *rehearsal, Actions actions)
{
    Findings found = {0};
    int spun = 0;
    sa_vec2 from = rehearsal->control.position;
    StepResult result = {.bumped = fly_ship(cast, &rehearsal->control, actions), .nearest = 1e12f};
    int side = actions_axis(actions, ACTION_LEFT, ACTION_RIGHT);
    for (int tick = 0; tick < TICKS_PER_PLAN; tick++)
        circling_step(&rehearsal->circling, side);
    move_lanes(cast, rehearsal, from, &found);
    for (int i = 0; i < cast->count; i++) {
        result.danger += found.danger[i];
        result.spins += found.spins[i];
        result.aim = found.aim[i] > result.aim ? found.aim[i] : result.aim;
        result.nearest = found.square[i] < result.nearest ? found.square[i] : result.nearest;
        spun += rehearsal->spun[i] > 0;
    }
    for (int i = 0; i < cast->count && spun > 0; i++) {
        spun -= rehearsal->spun[i] > 0;
        if (rehearsal->spun[i] > 0 && rehearsal->alive[i] > 0)
            result.wrecked += wreck_with(cast, rehearsal, i);
    }
    result.nearest = sqrtf(result.nearest);
    result.looped = draw_wake(cast, rehearsal);
    if (rehearsal->safe_steps-- > 0)
        result.danger = 0;
    return result;
}

float rehearsal_half_loop(const Cast *cast, Rehearsal *rehearsal)
{
    int first = rehearsal->path_first;
    if (rehearsal->path_count - first < MIN_LOOP_STEPS)
        return 0;
    float gap = sa_distance(rehearsal->control.position,
                            sa_vec(rehearsal->path_x[first], rehearsal->path_y[first]));
    return close_loop(cast, rehearsal, first) * fmaxf(0, 1 - gap / MAX_GAP);
}
