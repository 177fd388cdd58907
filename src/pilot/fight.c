/* How the pilot flies a ship that rotates among spin-outs, loops, walls and gates. It keeps one
 * Route from plan to plan, tries a few changes to it on a FightModel, keeps any that is better, and
 * flies the first step. */
#include "pilot/planners.h"

#include <string.h>

#include "base/problem.h"
#include "pilot/course_progress.h"
#include "pilot/fight_model.h"
#include "pilot/geometry.h"
#include "pilot/staying.h"
#include "sim/edges.h"

enum {
    CHANGES_TRIED = 10,
    FLOCK = 9, /* With more bodies than this in sight, the pilot saves weak enemies for a loop. */
    STRAIGHT = 1 << ACTION_THRUST,
    LEFT = STRAIGHT | 1 << ACTION_LEFT,
    RIGHT = STRAIGHT | 1 << ACTION_RIGHT,
    BRAKE = 1 << ACTION_DOWN
};

/* The weights of what can happen on a route, tuned by trial. Killing the plainest enemy counts as
 * 1, before its weight is applied. */
static const float TOUCH_COST = 26, SPIN_WORTH = 1.2f, WRECK_WORTH = 1.3f, LOOP_WORTH = 2.6f,
                   AIM_WORTH = 0.04f;
static const float BUMP_COST = 0.25f, BORDER_COST = 0.06f, DISTANCE_COST = 0.0002f,
                   GOAL_COST = 0.004f, COURSE_COST = 0.001f;
/* The pilot prefers to stay BORDER_MARGIN pixels inside the border, and within GOOD_DISTANCE pixels
 * of the nearest enemy. */
static const float BORDER_MARGIN = 90, GOOD_DISTANCE = 220;
/* Each step of a route counts for this share of the one before. */
static const float DISCOUNT = 0.975f;
/* A flock is the chasers within FLOCK_RADIUS of one of them that move less than FLOCK_MAX_STEP in a
 * step. The ship circles it at a radius from MIN_ORBIT to MAX_ORBIT. All are in pixels. */
static const float FLOCK_RADIUS = 160, FLOCK_MAX_STEP = 12, MIN_ORBIT = 70, MAX_ORBIT = 150;
/* To circle a flock, the ship steers inward from the tangent by ORBIT_LEAD degrees, plus ORBIT_LEAN
 * for each radius that it is too far out. It flies straight once it is within NEAR_ENOUGH degrees
 * of that heading. */
static const float ORBIT_LEAN = 80, ORBIT_LEAD = 20, NEAR_ENOUGH = 5;
/* A loop that is almost closed when the route ends is worth this share of a closed one. */
static const float OPEN_LOOP_WORTH = 0.5f;
/* The pilot fires when StepResult.aim is above this. The value for a flock is over 1, so that it
 * holds its fire on the plainest enemies and loops them instead. */
static const float GOOD_AIM = 0.6f, GOOD_AIM_IN_A_FLOCK = 1.1f;

bool fight_needs_turns(const World *world, const Player *player)
{
    const Kind *ship = world_ship(world)->kind;
    return ship->control == CONTROL_ROTATE &&
           (world->has_spin_outs || ship->wake > 0 || world->arena->wall_kind_count > 0 ||
            world->arena->upgrade_count > 0 || course_is_ahead(world, player));
}

static float worth_of_step(const FightModel *model, const FightState *state, StepResult result)
{
    const Arena *arena = model->world->arena;
    sa_vec2 ship = state->control.position;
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

/* Returns the worth of a route on a course of checkpoints, where only progress and safety count. */
static float worth_on_course(const FightModel *model, FightState state, Lap lap, const Route *route)
{
    float total = 0;
    float weight = 1;
    for (int step = 0; step < ROUTE_STEPS; step++) {
        StepResult result = fight_model_step(model, &state, (Actions){route->keys[step]});
        float to_go = lap_follow(&lap, model->world->arena, state.control.position);
        total -= weight * (TOUCH_COST * result.danger + BUMP_COST * (float)result.bumped) +
                 COURSE_COST * to_go;
        weight *= DISCOUNT;
    }
    return total;
}

static float worth_of_route(const FightModel *model, FightState state, Lap lap, const Route *route)
{
    if (course_is_ahead(model->world, model->player))
        return worth_on_course(model, state, lap, route);
    float total = 0;
    float weight = 1;
    float to_goal = INFINITY; /* The nearest that the route has come to the goal. */
    for (int step = 0; step < ROUTE_STEPS; step++) {
        StepResult result = fight_model_step(model, &state, (Actions){route->keys[step]});
        to_goal =
            model->has_goal ? fminf(to_goal, sa_distance(model->goal, state.control.position)) : 0;
        total += weight * (worth_of_step(model, &state, result) - GOAL_COST * to_goal);
        weight *= DISCOUNT;
    }
    return total + weight * LOOP_WORTH * OPEN_LOOP_WORTH * fight_model_open_loop(model, &state);
}

/* Sets a random stretch of the route to one random set of keys. The nested draws favour stretches
 * that begin soon and are short. */
static void change_route(Route *route, Random *random)
{
    static const uint8_t KEYS[] = {STRAIGHT, STRAIGHT, STRAIGHT, LEFT,         LEFT,         LEFT,
                                   RIGHT,    RIGHT,    RIGHT,    LEFT | BRAKE, RIGHT | BRAKE};
    int first = random_below(random, 1 + random_below(random, ROUTE_STEPS));
    int length = 1 + random_below(random, 1 + random_below(random, 2 * ROUTE_STEPS));
    memset(route->keys + first, KEYS[random_below(random, COUNT_OF(KEYS))],
           (size_t)(first + length < ROUTE_STEPS ? length : ROUTE_STEPS - first));
}

/* Returns a route that holds `keys` for `steps` steps, and then flies straight. */
static Route plain_turn(uint8_t keys, int steps)
{
    Route route;
    memset(route.keys, STRAIGHT, ROUTE_STEPS);
    memset(route.keys, keys, (size_t)steps);
    return route;
}

/* Returns a route that turns a random way for a random time. The two random draws are in separate
 * statements because C does not fix the order in which arguments are worked out, and every compiler
 * must give the same game. */
static Route random_turn(Random *random)
{
    int steps = random_below(random, ROUTE_STEPS + 1);
    return plain_turn(random_below(random, 2) ? LEFT : RIGHT, steps);
}

/* Returns the centre of the slow chasers near body `member`, weighted by their prizes. If there are
 * none, it returns the centre of the arena. */
static sa_vec2 middle_of_flock(const FightModel *model, const FightState *state, int member)
{
    sa_vec2 sum = {0, 0};
    float weight = 0;
    for (int i = 0; i < model->count; i++) {
        sa_vec2 at = sa_vec(state->x[i], state->y[i]);
        sa_vec2 apart = sa_sub(at, sa_vec(state->x[member], state->y[member]));
        float share =
            sa_dot(apart, apart) < FLOCK_RADIUS * FLOCK_RADIUS && model->stride[i] < FLOCK_MAX_STEP
                ? model->prize[i] * state->alive[i]
                : 0;
        sum = sa_add(sum, sa_scale(at, share));
        weight += share;
    }
    const Arena *arena = model->world->arena;
    return weight > 0 ? sa_scale(sum, 1 / weight) : arena_middle(arena);
}

/* Returns a route that goes to a random flock and circles it. Random changes alone would seldom
 * find a plan that takes so long to pay. */
static Route route_round_flock(const FightModel *model, FightState state, Random *random)
{
    Route route;
    int member = model->count > 0 ? random_below(random, model->count) : 0;
    float side = random_below(random, 2) ? 1.0f : -1.0f;
    float radius = random_between(random, MIN_ORBIT, MAX_ORBIT);
    for (int step = 0; step < ROUTE_STEPS; step++) {
        sa_vec2 way = sa_sub(middle_of_flock(model, &state, member), state.control.position);
        float lean = ORBIT_LEAN * (sa_length(way) / radius - 1) + ORBIT_LEAD;
        float arc = sa_arc(state.control.heading, orbit_heading(way, side, lean));
        route.keys[step] = arc < 0 ? LEFT : RIGHT;
        if (fabsf(arc) < NEAR_ENOUGH)
            route.keys[step] = STRAIGHT;
        fight_model_step(model, &state, (Actions){route.keys[step]});
    }
    return route;
}

void fight_plan(Pilot *pilot, const World *world, Actions plan[TICKS_PER_PLAN])
{
    FightModel model;
    FightState state;
    Random *random = &pilot->random;
    Route *route = &pilot->route;
    fight_model_begin(&model, &state, world, pilot_player(pilot, world), random);
    const int staying = gate_for_staying(&pilot->setup, world, model.player);
    if (staying >= 0)
        model.goal = segment_at(model.player->choice.gates[staying], 0.5f);
    if (waits_for_person(&pilot->setup, world, model.player))
        model.goal = place_to_wait(world, model.player);
    Lap lap = lap_begin(world, model.player);
    for (int tick = 0; tick < pilot_reaction(pilot); tick += TICKS_PER_PLAN) {
        fight_model_step(&model, &state, pilot->decided[tick]);
        lap_follow(&lap, world->arena, state.control.position);
    }

    if (!route->keys[0])
        *route = plain_turn(STRAIGHT, 0);
    memmove(route->keys, route->keys + 1, ROUTE_STEPS - 1);
    float best = worth_of_route(&model, state, lap, route);
    for (int i = 0; i < CHANGES_TRIED; i++) {
        Route candidate = *route;
        if (i == 0)
            candidate = random_turn(random);
        else if (i == 1)
            candidate = route_round_flock(&model, state, random);
        else
            change_route(&candidate, random);
        if (i % 3 == 2)
            change_route(&candidate, random);
        float worth = worth_of_route(&model, state, lap, &candidate);
        if (worth > best) {
            best = worth;
            *route = candidate;
        }
    }

    Actions actions = {route->keys[0]};
    if (fight_model_step(&model, &state, actions).aim >
        (model.count > FLOCK ? GOOD_AIM_IN_A_FLOCK : GOOD_AIM))
        actions_add(&actions, ACTION_FIRE);
    for (int tick = 0; tick < TICKS_PER_PLAN; tick++)
        plan[tick] = actions;
}
