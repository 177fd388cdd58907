#include "sim/steering.h"

#include <assert.h>

#include "base/clamp.h"
#include "base/problem.h"
#include "sim/edges.h"
#include "sim/habits.h"
#include "sim/loops.h"
#include "sim/movement.h"
#include "sim/targets.h"

/* ---- Orders to the allies ---- */

static const float CLICK_SLACK = 16;  /* a click this near an enemy's circle is meant for it */
static const float PLACE_SPACING = 3; /* in radii */
static const float GOLDEN_ANGLE = 137.50776f;

void orders_give(World *world, const Player *player, Actions actions)
{
    WorldState *state = &world->state;
    if (arena_has_ship(world->arena))
        return;
    if (action_begins(player, actions, ACTION_CLICK) ||
        action_begins(player, actions, ACTION_FIRE)) {
        Body enemy = world_nearest(world, ROLE_CHASER, player->pointer, world->arena->edges);
        state->order = (Order){ORDER_MOVE, DEAD_ID, player->pointer};
        if (enemy.pool && sa_distance(player->pointer, pool_position(enemy.pool, enemy.index)) <=
                              pool_radius(enemy.pool, enemy.index) + CLICK_SLACK)
            state->order = (Order){ORDER_ATTACK, enemy.pool->id[enemy.index], player->pointer};
        events_add(&world->events, (Event){EVENT_ORDERED, PLAYER_KIND, player->pointer});
    }
    if (state->order.type == ORDER_ATTACK && !world_find(world, state->order.enemy).pool)
        state->order = (Order){ORDER_HOLD};
}

/* Each has its own place round the point, like the seeds of a sunflower. */
static sa_vec2 place_of(const World *world, const Pool *pool, int index)
{
    int rank = index;
    for (const Pool *other = world->pools; other < pool; other++)
        rank += other->kind->role == ROLE_ALLY ? other->count : 0;
    float radius = pool_radius(pool, index);
    sa_vec2 offset = sa_scale(sa_direction((float)rank * GOLDEN_ANGLE),
                              PLACE_SPACING * radius * sqrtf((float)rank));
    return edges_inside(world->arena, sa_add(world->state.order.place, offset), radius);
}

/* Attackers fan out over five courses as they close in, so as not to end on one spot. */
static float fan_angle(int index)
{
    static const float ANGLES[] = {-22, -11, 0, 11, 22};
    return ANGLES[index % COUNT_OF(ANGLES)];
}

static void orders_follow(const World *world, Batch *batch)
{
    assert(batch->pool->kind->role == ROLE_ALLY);
    const Order *order = &world->state.order;
    const Pool *pool = batch->pool;
    Body enemy = world_find(world, order->enemy);
    for (int i = 0; i < batch->count; i++) {
        int index = batch->first + i;
        sa_vec2 way = offset_to(world, pool, index, enemy);
        if (order->type == ORDER_MOVE)
            way = edges_offset(world->arena, pool->kind->edges, pool_position(pool, index),
                               place_of(world, pool, index));
        float stop_distance = enemy.pool ? pool->kind->range : pool_radius(pool, index);
        batch->stop_distance[i] = STAY_PUT;
        if (enemy.pool || sa_length(way) > stop_distance + 1) {
            batch->dx[i] = way.x;
            batch->dy[i] = way.y;

            float fan = enemy.pool && sa_length(way) > stop_distance + 1 ? fan_angle(index) : 0;
            batch->want[i] = sa_wrap(sa_heading(way) + fan);
            batch->stop_distance[i] = stop_distance;
        }
    }
}

/* ---- Dodging shots ---- */

/* So that the cost for each body is bounded. */
enum {
    MAX_SHOTS_WATCHED = 200
};

static const float DODGE_RADII =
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
            fabsf(aside) <= DODGE_RADII * pool_radius(pool, index) + pool_radius(shots, shot)) {
            batch->want[i] = sa_wrap_core(shots->heading[shot] + (aside < 0 ? -90.0f : 90.0f));
            batch->stop_distance[i] = NEVER_STOP;
        }
    }
}

static void dodge_shots(const World *world, Batch *batch)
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

/* ---- Deliberate mistakes ---- */

/* A mistaken step must stay under a half turn, or the usual turn would take it the other way. */
static const float MAX_MISTAKEN_TURN = 179;

float mistaken_want(Mistake mistake, float heading, float want, float turn)
{
    turn = fminf(turn, MAX_MISTAKEN_TURN);
    switch (mistake) {
    case MISTAKE_LONG_WAY: /* want - heading, with no thought for the seam at 360 */
        return sa_wrap(heading + clamp(want - heading, -turn, turn));
    case MISTAKE_ATAN: /* a ratio has lost the two signs, so behind looks like ahead */
        return want > 90 && want < 270 ? sa_wrap(want + 180) : want;
    default: /* always a whole step, however little is left */
        return sa_wrap(heading + (sa_arc(heading, want) < 0 ? -turn : turn));
    }
}

static void apply_mistake(Batch *batch)
{
    const Pool *pool = batch->pool;
    for (int i = 0, body = batch->first; i < batch->count; i++, body++)
        batch->want[i] = mistaken_want(pool->tuning.mistake, pool->heading[body], batch->want[i],
                                       pool->turn[body]);
}

/* ---- Limits on how a chaser turns ---- */

enum {
    MAGNET_SEARCH_COST = 8 /* what it costs to look at one body, as targets.h counts */
};

static const float MAX_ONE_WAY_TURN = 179; /* more would be taken for a turn the other way */
static const float ONE_WAY_SLACK =
    12; /* it flies straight on, rather than round, for an error this small */

static const float DETOUR_CLEARANCE = 14; /* the gap that a detour leaves, in pixels */

/* The heading that passes one end of a wall, on a side: -1 for its left, 1 for its right. */
static float past_end(sa_vec2 at, sa_vec2 end, float reach, float side)
{
    float distance = sa_distance(at, end);
    float beside = sqrtf(fmaxf(0, distance * distance - reach * reach));
    return sa_wrap(sa_bearing(at, end) + side * sa_atan2(reach, beside));
}

/* Of the two ways round the nearest wall ahead, it takes the one nearer to where it is going. */
static float detour(const World *world, const Batch *batch, int lane)
{
    const Pool *pool = batch->pool;
    const Walls *walls = &world->state.walls;
    int index = batch->first + lane;
    float want = batch->want[lane];
    sa_vec2 at = pool_position(pool, index);
    float ahead = fminf(pool->kind->detour, sa_length(sa_vec(batch->dx[lane], batch->dy[lane])));
    Segment course = {at, sa_add(at, sa_scale(sa_direction_core(want), ahead))};
    const Wall *nearest = NULL;
    float least = INFINITY;
    for (const Wall *wall = walls->list; wall < walls->list + walls->count; wall++) {
        float reach = wall->radius + pool_radius(pool, index);
        float distance = sa_distance(at, segment_nearest(wall->line, at));
        if (distance < least && distance < ahead + reach &&
            segments_closest(course, wall->line).distance < reach - 1) {
            least = distance;
            nearest = wall;
        }
    }
    if (!nearest)
        return want;
    float reach = nearest->radius + pool_radius(pool, index) + DETOUR_CLEARANCE;
    float left = fminf(sa_arc(want, past_end(at, nearest->line.from, reach, -1)),
                       sa_arc(want, past_end(at, nearest->line.to, reach, -1)));
    float right = fmaxf(sa_arc(want, past_end(at, nearest->line.from, reach, 1)),
                        sa_arc(want, past_end(at, nearest->line.to, reach, 1)));
    return sa_wrap(want + (left + right > sa_arc(want, pool->heading[index]) ? left : right));
}

/* In front of the ship, it aims to pass wide, on the side that it is already on. */
static float veer_away(const World *world, const Batch *batch, int lane)
{
    const Kind *kind = batch->pool->kind;
    const Player *player = player_hunted_by(world, batch->pool, batch->first + lane);
    sa_vec2 to_ship = sa_vec(batch->dx[lane], batch->dy[lane]);
    float off_the_nose =
        sa_arc(body_heading(player_ship(world, player)), sa_heading(sa_scale(to_ship, -1)));
    if (fabsf(off_the_nose) > kind->shy)
        return batch->want[lane];
    float side =
        sa_arc(sa_heading(to_ship), batch->pool->heading[batch->first + lane]) - off_the_nose < 0
            ? -1
            : 1;
    return sa_wrap(sa_heading(to_ship) + side * sa_atan2(SHY_CLEARANCE, sa_length(to_ship)));
}

static float lead_curve(const World *world, const Batch *batch, int lane)
{
    int index = batch->first + lane;
    const Player *player = player_hunted_by(world, batch->pool, index);
    sa_vec2 from = edges_offset(world->arena, batch->pool->kind->edges,
                                ship_position(world, player), pool_position(batch->pool, index));
    return sa_bearing(from, habits_lead_curve(world, player, batch->pool->speed[index], from));
}

static float one_way(Turns turns, float heading, float want, float turn)
{
    float side = turns == TURNS_LEFT ? -1 : 1;
    float arc = side * sa_arc_core(heading, want);
    if (arc >= 0)
        return want;
    return arc > -ONE_WAY_SLACK ? heading
                                : sa_wrap_core(heading + side * fminf(turn, MAX_ONE_WAY_TURN));
}

/* Straight on or, with `magnet`, toward the nearest chaser ahead that is not spun. */
static float spun_heading(World *world, Body spun)
{
    float heading = spun.pool->heading[spun.index];
    float magnet = player_credited_with(world, spun)->perks.magnet;
    if (magnet == 0 || spun.pool->kind->boss ||
        (world->search_budget -= MAGNET_SEARCH_COST * (int64_t)world_count(world, ROLE_CHASER)) < 0)
        return heading;
    sa_vec2 course = sa_direction_core(heading);
    sa_vec2 nearest = sa_scale(course, 2 * MAX_SIDE);
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->role != ROLE_CHASER)
            continue;
        for (int i = 0; i < pool->count; i++) {
            sa_vec2 offset = offset_to(world, spun.pool, spun.index, (Body){pool, i});
            if (!pool_is_spun(pool, i) && sa_dot(course, offset) > 0 &&
                sa_dot(offset, offset) < sa_dot(nearest, nearest))
                nearest = offset;
        }
    }
    return sa_turn_toward(heading, sa_heading(nearest), magnet);
}

static void apply_handling(World *world, Batch *batch)
{
    const Pool *pool = batch->pool;
    const Kind *kind = pool->kind;
    if (!pool->spun && kind->detour == 0 && kind->shy == 0 && kind->turns == TURNS_BOTH)
        return;
    for (int i = 0, body = batch->first; i < batch->count; i++, body++) {
        if (pool_is_spun(pool, body)) {
            batch->want[i] = spun_heading(world, (Body){batch->pool, body});
            batch->stop_distance[i] = NEVER_STOP;
            continue;
        }
        if (pool->spun && kind->leads_curve)
            batch->want[i] = lead_curve(world, batch, i);
        if (kind->shy > 0)
            batch->want[i] = veer_away(world, batch, i);
        if (kind->detour > 0)
            batch->want[i] = detour(world, batch, i);
        if (kind->turns != TURNS_BOTH)
            batch->want[i] =
                one_way(kind->turns, pool->heading[body], batch->want[i], pool->turn[body]);
        if (pool->spun && kind->commit > 0 &&
            sa_length(sa_vec(batch->dx[i], batch->dy[i])) < kind->commit)
            batch->want[i] = pool->heading[body];
        float turn = world_turn_of(world, (Body){batch->pool, body});
        if (turn < pool->turn[body])
            batch->want[i] = sa_turn_toward_core(pool->heading[body], batch->want[i], turn);
    }
}

/* ---- Turns given by a brain ---- */

static const Steer *steer_for(Steers steers, uint32_t id)
{
    for (int i = 0; i < steers.count; i++)
        if (steers.list[i].id == id)
            return &steers.list[i];
    return NULL;
}

static void brains_steer(World *world, Batch *batch)
{
    Questions *questions = &world->questions;
    Pool *pool = batch->pool;
    for (int i = 0, body = batch->first; i < batch->count; i++, body++) {
        const Steer *steer = steer_for(questions->steers, pool->id[body]);
        if (questions->count == MAX_STEERS)
            return;
        if (pool_is_spun(pool, body) || (!steer && questions->asked != pool))
            continue;
        Question *question = &questions->list[questions->count++];
        *question = (Question){pool->id[body],
                               pool_position(pool, body),
                               sa_vec(batch->dx[i], batch->dy[i]),
                               sa_vec(batch->vx[i], batch->vy[i]),
                               pool->heading[body],
                               world_turn_of(world, (Body){pool, body}),
                               pool->speed[body]};
        if (!steer)
            continue;
        question->answer = steer->degrees;
        batch->want[i] = sa_wrap(question->heading + question_hold(question, steer->degrees));
        world->state.brain_wrong += question_was_answered_wrongly(question);
    }
}

/* ---- Steering a pool ---- */

static void pick_headings(const World *world, Batch *batch)
{
    const Kernels *kernels = world->kernels;
    switch (batch->pool->kind->behavior) {
    case BEHAVIOR_CHASE:
    case BEHAVIOR_STAND_OFF:
    case BEHAVIOR_FOLLOW:
    case BEHAVIOR_CUT:
        kernels->chase(batch);
        break;
    case BEHAVIOR_FLEE:
        kernels->flee(batch);
        break;
    case BEHAVIOR_INTERCEPT:
        kernels->intercept(batch);
        break;
    case BEHAVIOR_HIT_AND_RUN:
        kernels->hit_and_run(batch, world->state.tick);
        break;
    case BEHAVIOR_ORBIT:
        kernels->orbit(batch);
        break;
    case BEHAVIOR_DRIFT:
        kernels->drift(batch);
        break;
    }
}

static bool follows_orders(const World *world, const Kind *kind)
{
    return kind->role == ROLE_ALLY && !arena_has_ship(world->arena);
}

static bool may_stop(const Kind *kind)
{
    return kind->touch == TOUCH_STOP || kind->behavior == BEHAVIOR_STAND_OFF ||
           kind->behavior == BEHAVIOR_FOLLOW || kind->sight > 0 || kind->role == ROLE_ALLY;
}

/* Decides how near each body comes to its target before it stops. It reads what targets_locate
 * left in `keep` and `picked`. A link whose leader is dead hunts for itself, and does not hang
 * back. */
static void pick_stop_distances(Batch *batch)
{
    const Kind *kind = batch->pool->kind;
    for (int i = 0; i < batch->count; i++) {
        float stop_distance =
            kind->touch == TOUCH_STOP
                ? batch->stop_distance[i] + pool_radius(batch->pool, batch->first + i)
                : NEVER_STOP;
        if (kind->behavior == BEHAVIOR_STAND_OFF ||
            (kind->behavior == BEHAVIOR_FOLLOW && batch->picked[i]))
            stop_distance = fmaxf(stop_distance, kind->range);
        float square = batch->dx[i] * batch->dx[i] + batch->dy[i] * batch->dy[i];
        bool unseen = batch->stop_distance[i] == STAY_PUT ||
                      (kind->sight > 0 && square > kind->sight * kind->sight);
        batch->stop_distance[i] = unseen ? STAY_PUT : stop_distance;
    }
}

static void spin(const World *world, Batch *batch)
{
    Pool *pool = batch->pool;
    if (world->state.spin_off)
        return;
    for (int i = batch->first; i < batch->first + batch->count; i++)
        pool->facing[i] = sa_wrap_core(pool->facing[i] + pool->spin[i]);
}

static void steer(World *world, Batch *batch)
{
    const Kind *kind = batch->pool->kind;
    targets_locate(world, batch);
    batch_prefetch(batch);
    pick_headings(world, batch);
    if (may_stop(kind))
        pick_stop_distances(batch);
    if (follows_orders(world, kind))
        orders_follow(world, batch);
    if (kind->dodge > 0)
        dodge_shots(world, batch);
    probe_record(world, batch);
    if (batch->pool->tuning.mistake != MISTAKE_NONE && kind->behavior != BEHAVIOR_DRIFT)
        apply_mistake(batch);
    apply_handling(world, batch);
    if (batch->pool->tuning.mistake == MISTAKE_NONE)
        probe_record(world, batch); /* what it wants may have changed */

    if (brains_are_at_work(world, batch->pool))
        brains_steer(world, batch);

    world->kernels->turn(batch);
    if (may_stop(kind))
        world->kernels->stop_short(batch);
    if (kind->pressure > 0)
        pressure_push(&world->pressure, world->kernels, batch);
    FOR_EACH_PLAYER (player, world)
        well_pull(world, player, batch);
    if (batch->pool->spin)
        spin(world, batch);
    batch_move(world, batch);
}

typedef struct {
    World *world;
    Pool *pool;
    float longest_steps[MAX_PARTS];
} SteeringJob;

static void steer_part(void *context, int part, int worker)
{
    SteeringJob *job = context;
    Batch batch;
    (void)worker;
    for (batch_begin_part(&batch, job->pool, part); batch_next(&batch);)
        steer(job->world, &batch);
    job->longest_steps[part] = batch.longest_step;
}

/* Whether a body's turn depends on other bodies that are steered, or spends the tick's looks. Those
 * must go in order. */
static bool must_steer_in_order(const World *world, const Pool *pool)
{
    FOR_EACH_PLAYER (player, world)
        if (pool->spun && player->perks.magnet > 0)
            return true;
    return world->has_allies || brains_are_at_work(world, pool) || pool->leader;
}

static void steer_pool(World *world, Pool *pool)
{
    SteeringJob job = {world, pool};
    workers_share(must_steer_in_order(world, pool) ? NULL : world->workers, batch_parts(pool),
                  steer_part, &job);
    pool->longest_step = 0;
    for (int part = 0; part < batch_parts(pool); part++)
        pool->longest_step = fmaxf(pool->longest_step, job.longest_steps[part]);
}

void units_steer(World *world)
{
    world->pressure.jitter = world->arena->fluid ? (uint32_t)world->state.tick : 0;
    pressure_measure(&world->pressure, world->kernels, world->workers, world->pools,
                     world->arena->kind_count);
    FOR_EACH_POOL (pool, world) {
        if (!kind_is_unit(pool->kind))
            continue;
        if (world->state.ai_off && pool->kind->role == ROLE_CHASER)
            pool_rest(pool);
        else
            steer_pool(world, pool);
    }
}
