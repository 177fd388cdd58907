#include "sim/steering.h"

#include "base/clamp.h"
#include "sim/edges.h"
#include "sim/habits.h"
#include "sim/loops.h"
#include "sim/movement.h"
#include "sim/orders.h"
#include "sim/routes.h"
#include "sim/targets.h"

/* ---- Dodging shots ---- */

/* Each body dodges at most this many shots in a tick, which limits the cost. */
enum {
    MAX_SHOTS_WATCHED = 200
};

/* A body dodges a shot that would pass within this many times its radius. */
static const float DODGE_RADII = 1.5f;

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

/* Applies the `dodge` key. A body that is in the line of a hostile shot wants to head at right
 * angles to that line, and does not stop for its target. */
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

/* A mistaken turn must be less than 180 degrees. Otherwise the turn kernel, which always takes
 * the shorter arc, would turn the other way. */
static const float MAX_MISTAKEN_TURN = 179;

float mistaken_want(Mistake mistake, float heading, float want, float turn)
{
    turn = fminf(turn, MAX_MISTAKEN_TURN);
    switch (mistake) {
    /* The bug is to use want - heading without wrapping it at 360 degrees. */
    case MISTAKE_LONG_WAY:
        return sa_wrap(heading + clamp(want - heading, -turn, turn));
    /* The bug is to use atan of a ratio, which cannot tell a direction from its opposite. */
    case MISTAKE_ATAN:
        return want > 90 && want < 270 ? sa_wrap(want + 180) : want;
    /* The bug is to turn by the full rate, however small the remaining angle is. */
    default:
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
    /* The cost of examining one body for the `magnet` perk, in the units of
     * TARGET_SEARCH_BUDGET. */
    MAGNET_SEARCH_COST = 8
};

/* A one-way turn must be less than 180 degrees, or the shorter arc would go the other way. */
static const float MAX_ONE_WAY_TURN = 179;
/* A body that turns only one way flies straight on if its target is less than this many degrees
 * to the other side. It would otherwise fly a whole circle to correct a tiny error. */
static const float ONE_WAY_SLACK = 12;

/* The gap, in pixels, that a body leaves between itself and a wall that it steers around. */
static const float DETOUR_CLEARANCE = 14;

/* Returns the heading that passes the end of a wall at the distance `reach`, along a tangent.
 * `side` is -1 to pass on its left and 1 to pass on its right. */
static float past_end(sa_vec2 at, sa_vec2 end, float reach, float side)
{
    float distance = sa_distance(at, end);
    float beside = sqrtf(fmaxf(0, distance * distance - reach * reach));
    return sa_wrap(sa_bearing(at, end) + side * sa_atan2(reach, beside));
}

/* Applies the `detour` key. If a wall blocks the wanted heading, returns a heading that passes
 * the nearest such wall. Of the two ways around, it takes the one nearer to the direction halfway
 * between the wanted and the present heading, so that the body does not keep changing sides. */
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

/* Applies the `shy` key. A hunter that is in front of the ship aims to pass wide of it, on the
 * side that the hunter is already on, so that it can attack from behind. */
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

/* Applies the `lead-curve` key: returns the bearing of the point where a hunter can meet the
 * ship if the ship stays on its present curve. */
static float lead_curve(const World *world, const Batch *batch, int lane)
{
    int index = batch->first + lane;
    const Player *player = player_hunted_by(world, batch->pool, index);
    sa_vec2 from = edges_offset(world->arena, batch->pool->kind->edges,
                                ship_position(world, player), pool_position(batch->pool, index));
    return sa_bearing(from, habits_lead_curve(world, player, batch->pool->speed[index], from));
}

/* Applies the `turns` key: returns the heading to want for a body that can turn only one way. */
static float one_way(Turns turns, float heading, float want, float turn)
{
    float side = turns == TURNS_LEFT ? -1 : 1;
    float arc = side * sa_arc_core(heading, want);
    if (arc >= 0)
        return want;
    return arc > -ONE_WAY_SLACK ? heading
                                : sa_wrap_core(heading + side * fminf(turn, MAX_ONE_WAY_TURN));
}

/* Returns the heading that a spun hunter wants, which is normally its present one. With the
 * `magnet` perk, it turns toward the nearest chaser ahead that is not spun. */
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

/* Adjusts the wanted headings for everything that keeps a chaser from simply following its
 * behaviour: spin-outs, the keys `lead-curve`, `shy`, `detour`, `turns` and `commit`, and the
 * `field` perk. Call it just before the turn. */
static void apply_handling(World *world, Batch *batch)
{
    const Pool *pool = batch->pool;
    const Kind *kind = pool->kind;
    if (!pool->spun && kind->detour == 0 && kind->shy == 0 && kind->turns == TURNS_BOTH)
        return;
    bool hunts_ship = kind->route.count == 0 && !targets_other_than_ship(world, pool);
    for (int i = 0, body = batch->first; i < batch->count; i++, body++) {
        if (pool_is_spun(pool, body)) {
            batch->want[i] = spun_heading(world, (Body){batch->pool, body});
            batch->stop_distance[i] = NEVER_STOP;
            continue;
        }
        if (pool->spun && kind->leads_curve && hunts_ship)
            batch->want[i] = lead_curve(world, batch, i);
        if (kind->shy > 0 && hunts_ship)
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

/* Replaces the wanted headings with the turns that a brain gave, and records a Question for
 * each. A brain cannot steer a spun hunter. */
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
    case BEHAVIOR_WANDER:
        wander(world, batch);
        break;
    }
}

/* Whether bodies of this kind ever take less than a full step. */
static bool may_stop(const Kind *kind)
{
    return kind->touch == TOUCH_STOP || kind->behavior == BEHAVIOR_STAND_OFF ||
           kind->behavior == BEHAVIOR_FOLLOW || kind->sight > 0 || kind->role == ROLE_ALLY ||
           kind->route.count > 0;
}

/* Decides how near to its target each body stops. It starts from the values that targets_locate
 * left in `stop_distance` and `picked`. A link of a tail keeps `range` from its leader, but
 * hunts like any other chaser once its leader is dead. */
static void pick_stop_distances(Batch *batch)
{
    const Kind *kind = batch->pool->kind;
    bool needs_target =
        (kind->behavior != BEHAVIOR_WANDER && kind->friction == 0) || kind->sight > 0;
    for (int i = 0; i < batch->count; i++) {
        float stop_distance =
            kind->touch == TOUCH_STOP
                ? batch->stop_distance[i] + pool_radius(batch->pool, batch->first + i)
                : NEVER_STOP;
        if (kind->behavior == BEHAVIOR_STAND_OFF ||
            (kind->behavior == BEHAVIOR_FOLLOW && batch->picked[i]))
            stop_distance = fmaxf(stop_distance, kind->range);
        float square = batch->dx[i] * batch->dx[i] + batch->dy[i] * batch->dy[i];
        bool unseen = (batch->stop_distance[i] == STAY_PUT && needs_target) ||
                      (kind->sight > 0 && square > kind->sight * kind->sight);
        batch->stop_distance[i] = unseen ? STAY_PUT : stop_distance;
    }
}

/* Rotates the shapes of bodies that have the `spin` key. This is unrelated to spin-outs. */
static void spin(const World *world, Batch *batch)
{
    Pool *pool = batch->pool;
    if (world->state.spin_off)
        return;
    for (int i = batch->first; i < batch->first + batch->count; i++)
        pool->facing[i] = sa_wrap_core(pool->facing[i] + pool->spin[i]);
}

/* Applies the `friction` key, which lowers the speed for the next tick. */
static void apply_friction(Batch *batch)
{
    Pool *pool = batch->pool;
    for (int i = batch->first; i < batch->first + batch->count; i++)
        pool->speed[i] = fmaxf(0, pool->speed[i] - pool->kind->friction);
}

/* Shortens the steps of the bodies that a rule has slowed. */
static void apply_slowing(const World *world, Batch *batch)
{
    Pool *pool = batch->pool;
    for (int i = batch->first; i < batch->first + batch->count; i++)
        if (world->state.tick <= pool->slowed_through[i])
            pool_set_step(pool, i, sa_scale(pool_step(pool, i), pool->pace[i]));
}

/* Steers one batch for one tick. It finds the targets, chooses the wanted headings, adjusts
 * them, turns, and finally moves. */
static void steer(World *world, Batch *batch)
{
    const Kind *kind = batch->pool->kind;
    targets_locate(world, batch);
    batch_prefetch(batch);
    pick_headings(world, batch);
    if (may_stop(kind))
        pick_stop_distances(batch);
    if (kind->route.count > 0)
        routes_steer(world, batch);
    if (orders_apply_to(world, kind))
        orders_follow(world, batch);
    if (kind->dodge > 0)
        dodge_shots(world, batch);
    probe_record(world, batch);
    if (batch->pool->tuning.mistake != MISTAKE_NONE && kind->behavior != BEHAVIOR_DRIFT)
        apply_mistake(batch);
    apply_handling(world, batch);
    if (batch->pool->tuning.mistake == MISTAKE_NONE)
        /* Record again, because apply_handling may have changed the wanted heading. */
        probe_record(world, batch);

    if (brains_are_at_work(world, batch->pool))
        brains_steer(world, batch);

    world->kernels->turn(batch);
    if (may_stop(kind))
        world->kernels->stop_short(batch);
    if (kind->friction > 0)
        apply_friction(batch);
    if (batch->pool->pace)
        apply_slowing(world, batch);
    if (kind->pressure > 0)
        pressure_push(&world->pressure, world->kernels, batch);
    FOR_EACH_PLAYER_IN_TURN (player, world)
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

/* Whether a pool must be steered on one thread. It must if steering a body reads other bodies
 * that are being moved, or changes shared data such as the search budget. */
static bool must_steer_in_order(const World *world, const Pool *pool)
{
    FOR_EACH_PLAYER (player, world)
        if (pool->spun && player->perks.magnet > 0)
            return true;
    return targets_are_sought_singly(world, pool) || brains_are_at_work(world, pool);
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
        if (!kind_is_steered(pool->kind))
            continue;
        if (world->state.ai_off && pool->kind->role != ROLE_ALLY)
            pool_rest(pool);
        else
            steer_pool(world, pool);
    }
}
