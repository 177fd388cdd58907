#include "pilot/fight_model.h"

#include <stdlib.h>

#include "pilot/geometry.h"
#include "sim/edges.h"
#include "sim/loops.h"
#include "sim/pool.h"
#include "sim/steering.h"
#include "sim/upgrades.h"

/* The largest errors in what the pilot sees: pixels of a position, and degrees of a heading. */
static const float BLUR = 5, HEADING_BLUR = 5;
static const float BOSS_PRIZE = 8, GUNNER_PRIZE = 2.5f, HUNTER_PRIZE = 2;

static float prize_of(const Kind *kind)
{
    if (kind->role != ROLE_CHASER)
        return 0;
    if (kind->boss)
        return BOSS_PRIZE;
    if (kind->weapon.index != NO_KIND || kind->launch.count > 0)
        return GUNNER_PRIZE;
    return kind->spin_out > 0 ? HUNTER_PRIZE : 1;
}

static void add_body(FightModel *model, FightState *state, Body body, Random *random)
{
    const Player *player = model->player;
    const World *world = model->world;
    const Pool *pool = body.pool;
    const Pool *ship = world_ship(world);
    const Kind *kind = pool->kind;
    int index = body.index;
    int i = model->count++;
    bool hunts = kind_is_unit(kind) && (kind_hunts(kind) || kind->behavior == BEHAVIOR_CUT);
    bool moves = kind->role == ROLE_SHOT || !world->state.ai_off;
    /* A body that does not hunt is assumed to keep turning as it did in the last tick. */
    float curl = sine_of_step(sa_arc_core(pool->from_heading[index], pool->heading[index]));
    float most = sine_of_step(world_turn_of(world, body));
    model->left[i] = hunts ? -most * (float)(kind->turns != TURNS_RIGHT) : curl;
    model->right[i] = hunts ? most * (float)(kind->turns != TURNS_LEFT) : curl;
    model->stride[i] = (float)moves * TICKS_PER_PLAN *
                       (hunts ? pool->speed[index] : pool_step_length(pool, index));
    model->radius[i] = pool_radius(pool, index) + pool_radius(ship, player->body);
    model->shy[i] = kind->shy > 0 ? sa_cos(kind->shy) : 2;
    model->leads[i] = (float)(kind->behavior == BEHAVIOR_INTERCEPT);
    model->spin[i] =
        kind->spin_out > 0 ? (float)(kind->spin_out + player->perks.spin_out) / TICKS_PER_PLAN : 0;
    model->pass[i] = world->arena->overshoot + player->perks.overshoot;
    model->shield[i] = kind->shield > 0 && !pool->spin ? sa_cos(kind->shield / 2) : 2;
    model->hurts[i] = (float)(kind->role == ROLE_SHOT || kind->touch == TOUCH_HURT);
    model->prize[i] = prize_of(kind);
    model->boss[i] = kind->boss;

    sa_vec2 offset = edges_offset(world->arena, ship->kind->edges,
                                  pool_position(ship, player->body), pool_position(pool, index));
    sa_vec2 direction =
        sa_direction(pool->heading[index] + random_between(random, -HEADING_BLUR, HEADING_BLUR));
    state->x[i] = ship->x[player->body] + offset.x + random_between(random, -BLUR, BLUR);
    state->y[i] = ship->y[player->body] + offset.y + random_between(random, -BLUR, BLUR);
    state->dx[i] = direction.x;
    state->dy[i] = direction.y;
    state->alive[i] = 1;
    state->spun[i] = pool->spun ? (float)pool->spun[index] / TICKS_PER_PLAN : 0;
    state->ahead[i] = -sa_dot(direction, offset);

    model->radius[i] += wire_swing(world->arena, kind);
}

/* Adds the bosses, and then the enemies and shots that could reach the ship soonest. */
static void add_bodies(FightModel *model, FightState *state, Random *random)
{
    const Player *player = model->player;
    const World *world = model->world;
    const Pool *ship = world_ship(world);
    Ranked places[MAX_MODELLED] = {0};
    Shortlist nearest = {places, .room = MAX_MODELLED};
    FOR_EACH_POOL (pool, world) {
        for (int i = 0; i < pool->count; i++) {
            if (pool->kind->role != ROLE_CHASER && !pool_is_harmful(pool, i))
                continue;
            float time = world_distance(world, (Body){pool, i}, pool_position(ship, player->body)) /
                         (pool->speed[i] + ship->speed[player->body] + 1);
            shortlist_offer(&nearest, (Body){pool, i}, pool->kind->boss ? 0 : time);
        }
    }
    for (int i = 0; i < nearest.count; i++)
        add_body(model, state, nearest.list[i].body, random);
}

static void add_walls(FightModel *model)
{
    const Walls *walls = &model->world->state.walls;
    sa_vec2 ship = ship_position(model->world, model->player);
    float gaps[MAX_WALLS_SEEN] = {0};
    for (const Wall *wall = walls->list; wall < walls->list + walls->count; wall++) {
        float gap = sa_distance(ship, segment_nearest(wall->line, ship)) - wall->radius;
        int place = model->wall_count;
        if (place == MAX_WALLS_SEEN) { /* The list is full, so replace the furthest wall. */
            place = 0;
            for (int i = 1; i < MAX_WALLS_SEEN; i++)
                place = gaps[i] > gaps[place] ? i : place;
            if (gaps[place] <= gap)
                continue;
        }
        model->wall_count += place == model->wall_count;
        model->walls[place] = *wall;
        gaps[place] = gap;
    }
}

static void find_goal(FightModel *model)
{
    const Player *player = model->player;
    const World *world = model->world;
    const Choice *choice = &player->choice;
    Body pickup = world_nearest(world, ROLE_PICKUP, ship_position(world, player), EDGES_OPEN);
    model->has_goal = choice_is_ready(player) || pickup.pool;
    if (choice->count > 0) /* The pilot has no favourite upgrade, and takes each gate in turn. */
        model->goal = segment_at(choice->gates[world->state.wave % choice->count], 0.5f);
    else if (pickup.pool)
        model->goal = pool_position(pickup.pool, pickup.index);
}

void fight_model_begin(FightModel *model, FightState *state, const World *world,
                       const Player *player, Random *random)
{
    const Kind *weapon = player_weapon(world, player);
    const Polyline *wake = &player->wake;
    *model = (FightModel){world, player, .wake_steps = wake_length(world, player) / TICKS_PER_PLAN,
                          .loop_reach = wake_loop_query(world, player, sa_vec(0, 0)).reach,
                          .shot_stride = 1};
    *state =
        (FightState){ship_control_of(world, player),
                     (player->safe_through - world->state.tick) / TICKS_PER_PLAN, player->circling};
    if (weapon) {
        model->shot_stride =
            TICKS_PER_PLAN * (weapon->speed.low + weapon->inherit * state->control.speed) + 1;
        model->shot_range = weapon->muzzle + weapon->speed.low * (float)weapon->life;
    }
    add_bodies(model, state, random);
    add_walls(model);
    find_goal(model);

    int steps = wake->count > 0 ? (wake->count - 1) / TICKS_PER_PLAN : -1;
    for (int step = steps < MAX_WAKE_STEPS ? steps : MAX_WAKE_STEPS - 1; step >= 0; step--) {
        sa_vec2 point = wake->points[wake->count - 1 - step * TICKS_PER_PLAN];
        state->path_x[state->path_count] = point.x;
        state->path_y[state->path_count++] = point.y;
    }
}

enum {
    MIN_LOOP_STEPS = 12
};

static const float MAX_OPEN_LOOP_GAP = 500; /* In pixels. A loop with a wider gap is worth 0. */

/* Grazing a body has this danger, where a touch is 1. It falls to half at a gap of NEAR_MISS_GAP
 * pixels. */
static const float NEAR_MISS_DANGER = 0.25f, NEAR_MISS_GAP = 16;

static const Wall *wall_at(const FightModel *model, sa_vec2 at, float radius)
{
    for (const Wall *wall = model->walls; wall < model->walls + model->wall_count; wall++) {
        sa_vec2 out = sa_sub(at, segment_nearest(wall->line, at));
        if (sa_dot(out, out) < (radius + wall->radius) * (radius + wall->radius))
            return wall;
    }
    return NULL;
}

/* Returns where a circle at `at` ends up when it is pushed out of any wall, and inside the border.
 */
static sa_vec2 pushed_clear(const FightModel *model, sa_vec2 at, float radius, Edges edges)
{
    const Wall *wall = wall_at(model, at, radius);
    if (wall) {
        sa_vec2 centre = segment_nearest(wall->line, at);
        at = sa_add(centre, sa_scale(sa_normalize(sa_sub(at, centre)), radius + wall->radius));
    }
    return edges_are_closed(edges) ? edges_inside(model->world->arena, at, radius) : at;
}

/* Moves the ship through one step. Returns whether a wall or the border stopped it. */
static bool fly_ship(const FightModel *model, ShipControl *control, Actions actions)
{
    const Player *player = model->player;
    const Pool *ship = world_ship(model->world);
    for (int tick = 0; tick < TICKS_PER_PLAN; tick++)
        ship_control_step(control, ship_kind(model->world, player), actions);
    sa_vec2 free = control->position;
    control->position =
        pushed_clear(model, free, pool_radius(ship, player->body), ship->kind->edges);
    return free.x != control->position.x || free.y != control->position.y;
}

/* Each body's share of a StepResult. `square` is its squared distance from the ship. */
typedef struct {
    float danger[MAX_MODELLED], spins[MAX_MODELLED], aim[MAX_MODELLED], square[MAX_MODELLED];
} Findings;

/* Steers and moves every body through the step in which the ship has flown from `from`. The loop
 * has no branches, so that it vectorises. Turns are held as sines, so that it needs no
 * trigonometry. */
static void move_bodies(const FightModel *restrict model, FightState *restrict state, sa_vec2 from,
                        Findings *restrict found)
{
    const sa_vec2 ship = state->control.position;
    const sa_vec2 stride = sa_sub(ship, from);
    const sa_vec2 nose = sa_direction_core(state->control.heading);
    const int fresh_turn = model->world->arena->fresh_turn;
    const float fresh = (float)(fresh_turn == 0 || abs(state->circling.ticks) <= fresh_turn);
    const int lanes = (model->count + 3) & ~3;
    for (int i = 0; i < lanes; i++) {
        sa_vec2 before = sa_vec(from.x - state->x[i], from.y - state->y[i]);
        sa_vec2 old = sa_vec(state->dx[i], state->dy[i]);
        float distance = sqrtf(sa_dot(before, before));
        sa_vec2 way = sa_add(
            before, sa_scale(stride, 0.7f + model->leads[i] * distance / (model->stride[i] + 1)));
        float berth = sa_cross(before, sa_sub(old, nose)) < 0 ? -SHY_CLEARANCE : SHY_CLEARANCE;
        berth = -sa_dot(nose, before) > model->shy[i] * distance ? berth / (distance + 1) : 0;
        way = sa_vec(way.x - way.y * berth, way.y + way.x * berth);
        float side = turn_sine(old, way);
        float in_control = state->spun[i] > 0 ? 0.0f : 1.0f;
        float sine = clamp(side, model->left[i], model->right[i]) * in_control;
        float cosine = sqrtf(1 - sine * sine);
        sa_vec2 course = turned_by(old, sine, cosine);
        sa_vec2 step = sa_scale(sa_add(old, sa_scale(course, 2)), model->stride[i] / 3);
        state->dx[i] = course.x;
        state->dy[i] = course.y;
        state->x[i] += step.x;
        state->y[i] += step.y;

        /* How near the body came to the ship. */
        sa_vec2 closing = sa_sub(stride, step);
        float passed = closest_approach(before, closing);
        float room = clamp((passed - model->radius[i]) / NEAR_MISS_GAP, 0, 100);
        found->danger[i] =
            model->hurts[i] * state->alive[i] * in_control *
            ((float)(passed < model->radius[i] + 2) + NEAR_MISS_DANGER / (1 + room * room * room));

        /* A hunter spins out when the ship passes from in front of it to behind it, close by. */
        sa_vec2 now = sa_add(before, closing);
        float ahead = sa_dot(course, now);
        float spins = fresh * in_control * state->alive[i] *
                      (float)((state->ahead[i] > 0) & (ahead <= 0) & (passed < model->pass[i]) &
                              (model->spin[i] > 0));
        state->ahead[i] = ahead;
        state->spun[i] += spins * model->spin[i] - (1 - in_control);
        found->spins[i] = spins;

        /* How well a shot fired now would meet the body. */
        sa_vec2 lead = sa_sub(sa_scale(step, distance / model->shot_stride), now);
        float range = sa_dot(nose, lead);
        float miss = sa_cross(nose, lead) / model->radius[i];
        bool open = (ahead < model->shield[i] * distance) | (in_control == 0);
        found->aim[i] = model->prize[i] * state->alive[i] / (1 + miss * miss) *
                        (float)(open & (range > 0) & (range < model->shot_range));
        found->square[i] = model->prize[i] * state->alive[i] > 0 ? sa_dot(now, now) : 1e12f;
    }
}

/* Lets a spun hunter hit other bodies and walls. Returns the prizes of all that it kills. */
static float wreck_with(const FightModel *model, FightState *state, int hunter)
{
    const Player *player = model->player;
    const Pool *ship = world_ship(model->world);
    sa_vec2 at = sa_vec(state->x[hunter], state->y[hunter]);
    float radius = model->radius[hunter] - pool_radius(ship, player->body);
    float prizes = 0;
    for (int i = 0; i < model->count; i++) {
        sa_vec2 offset = sa_vec(state->x[i] - at.x, state->y[i] - at.y);
        float reach = radius + model->radius[i] - pool_radius(ship, player->body);
        if (i != hunter && model->prize[i] * state->alive[i] > 0 &&
            sa_dot(offset, offset) < reach * reach) {
            prizes += model->prize[i];
            state->alive[i] = model->boss[i];
            state->alive[hunter] = (float)!model->boss[i]; /* So a boss is hit only once. */
        }
    }
    sa_vec2 held = pushed_clear(model, at, radius, model->world->arena->edges);
    if (held.x == at.x && held.y == at.y)
        return prizes;
    state->alive[hunter] = 0;
    return prizes + model->prize[hunter];
}

/* Returns the index of the oldest point of the wake that the ship touches, or -1. */
static int point_touched(const FightModel *model, const FightState *state)
{
    const sa_vec2 ship = state->control.position;
    const float square = model->loop_reach * model->loop_reach;
    const int end = state->path_count - MIN_LOOP_STEPS;
    int touched = MAX_PATH;
    for (int i = state->path_first; i < end; i++) {
        float dx = state->path_x[i] - ship.x;
        float dy = state->path_y[i] - ship.y;
        int candidate = dx * dx + dy * dy < square ? i : MAX_PATH;
        touched = candidate < touched ? candidate : touched;
    }
    return touched < MAX_PATH ? touched : -1;
}

/* Closes the wake from point `first` on. Returns the prizes of the bodies inside it. */
static float close_loop(const FightModel *model, FightState *state, int first)
{
    int crossings[MAX_MODELLED] = {0};
    for (int from = state->path_count - 1, to = first; to < state->path_count; from = to++)
        count_crossings(crossings, state->x, state->y, MAX_MODELLED,
                        sa_vec(state->path_x[from], state->path_y[from]),
                        sa_vec(state->path_x[to], state->path_y[to]));
    float prizes = 0;
    for (int i = 0; i < model->count; i++) {
        if (crossings[i] % 2 == 1 && model->prize[i] * state->alive[i] > 0) {
            prizes += model->prize[i];
            state->alive[i] = model->boss[i];
        }
    }
    state->path_first = state->path_count - 1;
    return prizes;
}

/* Adds the ship's position to the wake. Returns the prizes, if that closes a loop. */
static float extend_wake(const FightModel *model, FightState *state)
{
    if (model->wake_steps == 0 || state->path_count == MAX_PATH)
        return 0;
    state->path_x[state->path_count] = state->control.position.x;
    state->path_y[state->path_count++] = state->control.position.y;
    state->path_first += state->path_count - state->path_first > model->wake_steps;
    int touched = point_touched(model, state);
    return touched >= 0 ? close_loop(model, state, touched) : 0;
}

StepResult fight_model_step(const FightModel *model, FightState *state, Actions actions)
{
    Findings found = {0};
    int spun = 0;
    sa_vec2 from = state->control.position;
    StepResult result = {.bumped = fly_ship(model, &state->control, actions), .nearest = 1e12f};
    int side = actions_axis(actions, ACTION_LEFT, ACTION_RIGHT);
    for (int tick = 0; tick < TICKS_PER_PLAN; tick++)
        circling_step(&state->circling, side);
    move_bodies(model, state, from, &found);
    for (int i = 0; i < model->count; i++) {
        result.danger += found.danger[i];
        result.spins += found.spins[i];
        result.aim = found.aim[i] > result.aim ? found.aim[i] : result.aim;
        result.nearest = found.square[i] < result.nearest ? found.square[i] : result.nearest;
        spun += state->spun[i] > 0;
    }
    for (int i = 0; i < model->count && spun > 0; i++) {
        spun -= state->spun[i] > 0;
        if (state->spun[i] > 0 && state->alive[i] > 0)
            result.wrecked += wreck_with(model, state, i);
    }
    result.nearest = sqrtf(result.nearest);
    result.looped = extend_wake(model, state);
    if (state->safe_steps-- > 0)
        result.danger = 0;
    return result;
}

float fight_model_open_loop(const FightModel *model, FightState *state)
{
    int first = state->path_first;
    if (state->path_count - first < MIN_LOOP_STEPS)
        return 0;
    float gap =
        sa_distance(state->control.position, sa_vec(state->path_x[first], state->path_y[first]));
    return close_loop(model, state, first) * fmaxf(0, 1 - gap / MAX_OPEN_LOOP_GAP);
}
