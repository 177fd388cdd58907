#include "pilot/planners.h"

#include <string.h>

#include "base/problem.h"
#include "pilot/course_progress.h"
#include "pilot/fight_model.h"
#include "sim/edges.h"

enum {
    CHANGES_TRIED = 10,
    FLOCK = 9,
    STRAIGHT = 1 << ACTION_THRUST,
    LEFT = STRAIGHT | 1 << ACTION_LEFT,
    RIGHT = STRAIGHT | 1 << ACTION_RIGHT,
    BRAKE = 1 << ACTION_DOWN
};

/* What things are worth, found by play. The plainest enemy's prize is 1. */
static const float TOUCH_COST = 26, SPIN_WORTH = 1.2f, WRECK_WORTH = 1.3f, LOOP_WORTH = 2.6f,
                   AIM_WORTH = 0.04f;
static const float BUMP_COST = 0.25f, BORDER_COST = 0.06f, DISTANCE_COST = 0.0002f,
                   GOAL_COST = 0.004f, COURSE_COST = 0.001f;
static const float BORDER_MARGIN = 90, GOOD_DISTANCE = 220; /* in pixels */
static const float DISCOUNT = 0.975f; /* each step counts for this share of the one before */
static const float FLOCK_SIZE = 160, FLOCK_STRIDE = 12, MIN_LASSO = 70,
                   MAX_LASSO = 150;                                   /* in pixels */
static const float LASSO_LEAN = 80, LASSO_LEAD = 20, NEAR_ENOUGH = 5; /* in degrees */
static const float WINDING_WORTH = 0.5f; /* of a prize that a route ends by nearly looping */
/* It fires at any prize that is lined up, but saves the plainest for a loop while there are many.
 */
static const float GOOD_AIM = 0.6f, GOOD_AIM_IN_A_FLOCK = 1.1f;

bool dogfight_suits(const World *world)
{
    const Kind *ship = world_ship(world)->kind;
    return ship->control == CONTROL_ROTATE &&
           (world->has_spin_outs || ship->wake > 0 || world->arena->wall_kind_count > 0 ||
            world->arena->upgrade_count > 0 || course_is_ahead(world));
}

static float worth_of_step(const Cast *cast, const Rehearsal *rehearsal, StepResult result)
{
    const Arena *arena = cast->world->arena;
    sa_vec2 ship = rehearsal->control.position;
    float worth = SPIN_WORTH * result.spins + WRECK_WORTH * result.wrecked +
                  LOOP_WORTH * result.looped + AIM_WORTH * result.aim - TOUCH_COST * result.danger -
                  BUMP_COST * (float)result.bumped;
    if (arena->edges != EDGES_WRAP)
        worth -= BORDER_COST * sa_distance(ship, edges_inside(arena, ship, BORDER_MARGIN)) /
                 BORDER_MARGIN;
    if (result.nearest < 2 * MAX_SIDE)
        worth -= DISTANCE_COST * fmaxf(0, result.nearest - GOOD_DISTANCE);
    return worth;
}

/* On a course, only getting on and staying whole count. */
static float worth_on_course(const Cast *cast, Rehearsal rehearsal, Lap lap, const Route *route)
{
    float total = 0;
    float weight = 1;
    for (int step = 0; step < ROUTE_STEPS; step++) {
        StepResult result = rehearsal_step(cast, &rehearsal, (Actions){route->keys[step]});
        float to_go = lap_follow(&lap, cast->world->arena, rehearsal.control.position);
        total -= weight * (TOUCH_COST * result.danger + BUMP_COST * (float)result.bumped) +
                 COURSE_COST * to_go;
        weight *= DISCOUNT;
    }
    return total;
}

static float worth_of_route(const Cast *cast, Rehearsal rehearsal, Lap lap, const Route *route)
{
    if (course_is_ahead(cast->world))
        return worth_on_course(cast, rehearsal, lap, route);
    float total = 0;
    float weight = 1;
    float to_goal = INFINITY; /* the least so far */
    for (int step = 0; step < ROUTE_STEPS; step++) {
        StepResult result = rehearsal_step(cast, &rehearsal, (Actions){route->keys[step]});
        to_goal = cast->has_goal
                      ? fminf(to_goal, sa_distance(cast->goal, rehearsal.control.position))
                      : 0;
        total += weight * (worth_of_step(cast, &rehearsal, result) - GOAL_COST * to_goal);
        weight *= DISCOUNT;
    }
    return total + weight * LOOP_WORTH * WINDING_WORTH * rehearsal_half_loop(cast, &rehearsal);
}

/* Holds some keys for a stretch, which is more often soon than late, and short than long. */
static void change(Route *route, Random *random)
{
    static const uint8_t KEYS[] = {STRAIGHT, STRAIGHT, STRAIGHT, LEFT,         LEFT,         LEFT,
                                   RIGHT,    RIGHT,    RIGHT,    LEFT | BRAKE, RIGHT | BRAKE};
    int first = random_below(random, 1 + random_below(random, ROUTE_STEPS));
    int length = 1 + random_below(random, 1 + random_below(random, 2 * ROUTE_STEPS));
    memset(route->keys + first, KEYS[random_below(random, COUNT_OF(KEYS))],
           (size_t)(first + length < ROUTE_STEPS ? length : ROUTE_STEPS - first));
}

/* A turn of some length, and then straight on. */
static Route plain_turn(uint8_t keys, int steps)
{
    Route route;
    memset(route.keys, STRAIGHT, ROUTE_STEPS);
    memset(route.keys, keys, (size_t)steps);
    return route;
}

/* The draws are statements of their own, since compilers work out arguments in different orders. */
static Route any_turn(Random *random)
{
    int steps = random_below(random, ROUTE_STEPS + 1);
    return plain_turn(random_below(random, 2) ? LEFT : RIGHT, steps);
}

/* The middle of the chasers that are near one of them, or the arena's if there is none. */
static sa_vec2 middle_of_flock(const Cast *cast, const Rehearsal *rehearsal, int member)
{
    sa_vec2 sum = {0, 0};
    float weight = 0;
    for (int i = 0; i < cast->count; i++) {
        sa_vec2 at = sa_vec(rehearsal->x[i], rehearsal->y[i]);
        sa_vec2 apart = sa_sub(at, sa_vec(rehearsal->x[member], rehearsal->y[member]));
        float share =
            sa_dot(apart, apart) < FLOCK_SIZE * FLOCK_SIZE && cast->stride[i] < FLOCK_STRIDE
                ? cast->prize[i] * rehearsal->alive[i]
                : 0;
        sum = sa_add(sum, sa_scale(at, share));
        weight += share;
    }
    const Arena *arena = cast->world->arena;
    return weight > 0 ? sa_scale(sum, 1 / weight) : sa_vec(arena->width / 2, arena->height / 2);
}

/* Goes to a flock and flies round it. Chance would seldom find so long a plan. */
static Route lasso(const Cast *cast, Rehearsal rehearsal, Random *random)
{
    Route route;
    int member = cast->count > 0 ? random_below(random, cast->count) : 0;
    float side = random_below(random, 2) ? 1.0f : -1.0f;
    float radius = random_between(random, MIN_LASSO, MAX_LASSO);
    for (int step = 0; step < ROUTE_STEPS; step++) {
        sa_vec2 way = sa_sub(middle_of_flock(cast, &rehearsal, member), rehearsal.control.position);
        /* On the circle it flies square to the middle; outside it leans in, and inside out. */
        float lean = clamp(LASSO_LEAN * (sa_length(way) / radius - 1) + LASSO_LEAD, -45, 70);
        float arc = sa_arc(rehearsal.control.heading, sa_heading(way) - side * (90 - lean));
        route.keys[step] = arc < 0 ? LEFT : RIGHT;
        if (fabsf(arc) < NEAR_ENOUGH)
            route.keys[step] = STRAIGHT;
        rehearsal_step(cast, &rehearsal, (Actions){route.keys[step]});
    }
    return route;
}

void dogfight_plan(Pilot *pilot, const World *world, Actions plan[TICKS_PER_PLAN])
{
    Cast cast;
    Rehearsal rehearsal;
    Random *random = &pilot->random;
    Route *route = &pilot->route;
    rehearsal_begin(&cast, &rehearsal, world, random);
    Lap lap = lap_begin(world);
    for (int tick = 0; tick < REACTION_TICKS; tick += TICKS_PER_PLAN) {
        rehearsal_step(&cast, &rehearsal, pilot->decided[tick]);
        lap_follow(&lap, world->arena, rehearsal.control.position);
    }

    if (!route->keys[0])
        *route = plain_turn(STRAIGHT, 0);
    memmove(route->keys, route->keys + 1, ROUTE_STEPS - 1);
    float best = worth_of_route(&cast, rehearsal, lap, route);
    for (int i = 0; i < CHANGES_TRIED; i++) {
        Route trial = *route;
        if (i == 0)
            trial = any_turn(random);
        else if (i == 1)
            trial = lasso(&cast, rehearsal, random);
        else
            change(&trial, random);
        if (i % 3 == 2)
            change(&trial, random);
        float worth = worth_of_route(&cast, rehearsal, lap, &trial);
        if (worth > best) {
            best = worth;
            *route = trial;
        }
    }

    Actions actions = {route->keys[0]};
    if (rehearsal_step(&cast, &rehearsal, actions).aim >
        (cast.count > FLOCK ? GOOD_AIM_IN_A_FLOCK : GOOD_AIM))
        actions_add(&actions, ACTION_FIRE);
    for (int tick = 0; tick < TICKS_PER_PLAN; tick++)
        plan[tick] = actions;
}
