#include "pilot/rival_model.h"

#include <stdlib.h>
#include <string.h>

#include "pilot/geometry.h"
#include "sim/gravity.h"
#include "sim/versus.h"

/* The danger of passing something falls to a quarter at a gap of GAP pixels. Each step adds
 * GAP_GROWTH to that, because errors grow with time. */
static const float GAP = 9, GAP_GROWTH = 0.4f, GRAZE = 0.35f;

/* Returns the chance of a hit in passing something with a gap of this many pixels. */
static inline float danger_of_gap(float gap, float scale)
{
    const float near = 1 / (1 + gap * gap * scale);
    return gap <= 0 ? 1 : GRAZE * near * near;
}

/* Returns the `scale` for danger_of_gap in the present step. */
static float gap_scale(const RivalModel *model)
{
    const float gap = GAP + GAP_GROWTH * (float)model->step;
    return 1 / (gap * gap);
}

static inline float length_of(sa_vec2 way)
{
    return sqrtf(sa_dot(way, way));
}

/* Turns a unit vector clockwise by the small angle that has this sine. */
static inline sa_vec2 turned(sa_vec2 course, float sine)
{
    const float square = sine * sine, cosine = 1 - square / 2 - square * square / 8;
    return turned_by(course, sine, cosine);
}

void rival_model_begin(RivalModel *model, const RivalSight *sight)
{
    const SeenShip *own = sight->ships;
    model->sight = sight;
    model->step = 0;
    FOR_EACH_LANE (i) {
        model->circling[i] = (float)own->player->circling.ticks;
        model->outside[i] = (float)own->player->ticks_outside;
    }
    for (int n = 0; n < sight->ship_count; n++) {
        const SeenShip *seen = &sight->ships[n];
        LaneShip *ship = &model->ships[n];
        FOR_EACH_LANE (i) {
            ship->x[i] = seen->at.x, ship->y[i] = seen->at.y;
            ship->nose_x[i] = seen->nose.x, ship->nose_y[i] = seen->nose.y;
            ship->step_x[i] = seen->step.x, ship->step_y[i] = seen->step.y;
            ship->turning[i] = (float)seen->player->turning;
            ship->looped[i] = 0;
        }
    }
    for (int n = 0; n < sight->body_count; n++) {
        const SeenBody *seen = &sight->bodies[n];
        LaneBody *body = &model->bodies[n];
        FOR_EACH_LANE (i) {
            body->x[i] = seen->at.x, body->y[i] = seen->at.y;
            body->dx[i] = seen->course.x, body->dy[i] = seen->course.y;
            body->ahead[i] = sa_dot(seen->course, sa_sub(own->at, seen->at));
            body->hostile[i] = 1;
        }
    }
}

/* ---- Flying ---- */

/* Plays the ticks of one step as ship_control_step would. */
static void fly(LaneShip *restrict ship, const SeenShip *seen, const LaneKeys *restrict keys)
{
    const Kind *kind = seen->kind;
    const float full = fminf(seen->turn, 20) * (SA_PI / 180), speed = seen->speed;
    const float start = kind->turn_ramp > 1 ? kind->turn_start * (SA_PI / 180) : full;
    const float ramp = kind->turn_ramp > 1 ? 1 / (float)(kind->turn_ramp - 1) : 1;
    const float kept = kind->inertia, brake = kind->brake - 1, brake_turn = kind->brake_turn - 1;
    for (int tick = 0; tick < TICKS_PER_PLAN; tick++) {
        FOR_EACH_LANE (i) {
            const float side = keys->side[i];
            const float before = side * ship->turning[i] > 0 ? ship->turning[i] : 0;
            const float rate = start + (full - start) * clamp(side * before * ramp, 0, 1);
            const sa_vec2 nose =
                turned(lane_nose(ship, i), side * rate * (1 + brake_turn * keys->brake[i]));
            const float push = speed * (1 + brake * keys->brake[i]) * (1 - kept);
            ship->turning[i] = before + side;
            ship->nose_x[i] = nose.x, ship->nose_y[i] = nose.y;
            ship->step_x[i] = ship->step_x[i] * kept + nose.x * push;
            ship->step_y[i] = ship->step_y[i] * kept + nose.y * push;
            ship->x[i] += ship->step_x[i];
            ship->y[i] += ship->step_y[i];
        }
    }
}

/* A wall, in the form that gives its nearest point to many lanes quickly. */
typedef struct {
    sa_vec2 from, along;
    float per_square, radius;
} Capsule;

static Capsule capsule_of(const Wall *wall)
{
    const sa_vec2 along = sa_sub(wall->line.to, wall->line.from);
    return (Capsule){wall->line.from, along, 1 / (sa_dot(along, along) + 0.01f), wall->radius};
}

static inline sa_vec2 capsule_nearest(Capsule wall, sa_vec2 at)
{
    const float share = clamp(sa_dot(sa_sub(at, wall.from), wall.along) * wall.per_square, 0, 1);
    return sa_add(wall.from, sa_scale(wall.along, share));
}

/* Applies a wall's gravity to a ship, and keeps the ship out of the wall. */
static void meet_wall(LaneShip *restrict ship, const SeenShip *seen, const SeenWall *seen_wall)
{
    const Capsule wall = capsule_of(&seen_wall->wall);
    const float reach = wall.radius + seen->radius, pull = seen_wall->pull * TICKS_PER_PLAN;
    const float kept = seen->kind->inertia;
    FOR_EACH_LANE (i) {
        const sa_vec2 way =
            sa_sub(capsule_nearest(wall, lane_position(ship, i)), lane_position(ship, i));
        const float depth = clamp(reach / (length_of(way) + 0.01f) - 1, 0, 1);
        const sa_vec2 fall = gravity_toward(way, pull, wall.radius);
        ship->step_x[i] += fall.x * kept, ship->step_y[i] += fall.y * kept;
        ship->x[i] += fall.x * (1 + kept) - way.x * depth;
        ship->y[i] += fall.y * (1 + kept) - way.y * depth;
        ship->bumped[i] = depth > 0 ? 1 : ship->bumped[i];
    }
}

static void meet_bounds(RivalModel *model, int index)
{
    const RivalSight *sight = model->sight;
    const SeenShip *seen = &sight->ships[index];
    const Arena *arena = sight->world->arena;
    LaneShip *ship = &model->ships[index];
    const float margin = seen->kind->edges == EDGES_WRAP ? -INFINITY : seen->radius;
    const float right = arena->width - margin, bottom = arena->height - margin;
    const float rebound = seen->kind->edges == EDGES_BOUNCE ? -1 : 1;
    FOR_EACH_LANE (i) {
        const float x = clamp(ship->x[i], margin, right), y = clamp(ship->y[i], margin, bottom);
        const float flip_x = x != ship->x[i] ? rebound : 1, flip_y = y != ship->y[i] ? rebound : 1;
        ship->bumped[i] = (float)((x != ship->x[i]) | (y != ship->y[i]));
        ship->nose_x[i] *= flip_x, ship->step_x[i] *= flip_x;
        ship->nose_y[i] *= flip_y, ship->step_y[i] *= flip_y;
        ship->x[i] = x, ship->y[i] = y;
    }
    for (int n = 0; n < sight->wall_count; n++)
        meet_wall(ship, seen, &sight->walls[n]);
    memcpy(ship->path_x[model->step], ship->x, sizeof ship->x);
    memcpy(ship->path_y[model->step], ship->y, sizeof ship->y);
}

enum {
    /* A rival that is not chasing the ship is expected to keep its keys for KEPT_STEPS. Any rival
     * keeps them for one more step for each TICKS_PER_KEPT_STEP that it has been circling. */
    KEPT_STEPS = 8,
    TICKS_PER_KEPT_STEP = 8
};

static const float FACING = 0.15f; /* The sine of the angle within which a rival faces the ship. */

static void fly_rival(RivalModel *model, int index)
{
    const SeenShip *seen = &model->sight->ships[index];
    const Player *player = seen->player;
    const LaneShip *own = model->ships;
    LaneShip *ship = &model->ships[index];
    const float kept_side = (float)((player->turning > 0) - (player->turning < 0));
    const float seen_sine = turn_sine(seen->nose, sa_sub(model->sight->ships->at, seen->at));
    const bool is_chasing = fabsf(seen_sine) < FACING || kept_side * seen_sine > 0;
    const bool keeps = model->step < (is_chasing ? 0 : KEPT_STEPS) +
                                         abs(player->circling.ticks) / TICKS_PER_KEPT_STEP;
    LaneKeys keys;
    FOR_EACH_LANE (i) {
        const float sine =
            turn_sine(lane_nose(ship, i), sa_sub(lane_position(own, i), lane_position(ship, i)));
        keys.side[i] = keeps ? kept_side : (float)((sine > FACING) - (sine < -FACING));
        keys.brake[i] = 0;
    }
    fly(ship, seen, &keys);
}

/* ---- Guns ---- */

/* A shot is expected to stray by this share of the way that it flies. */
static const float SCATTER = 0.12f;

/* Returns the least cosine between a ship's heading and a shot's with which the shot gets past the
 * ship's shield. */
static float open_cosine(const SeenShip *ship)
{
    return ship->kind->shield > 0 ? -sa_cos(ship->kind->shield / 2) : -2;
}

/* Sets `clear` to 0 in each lane in which a wall is between two ships, and otherwise to 1. */
static void find_clear_lines(const RivalModel *model, const LaneShip *a, const LaneShip *b,
                             float *restrict clear)
{
    FOR_EACH_LANE (i)
        clear[i] = 1;
    for (int n = 0; n < model->sight->wall_count; n++) {
        const Capsule wall = capsule_of(&model->sight->walls[n].wall);
        FOR_EACH_LANE (i) {
            const sa_vec2 from = lane_position(a, i), way = sa_sub(lane_position(b, i), from);
            const float across = sa_cross(wall.along, way);
            const float share =
                sa_cross(sa_sub(from, wall.from), way) * across / (across * across + 0.01f);
            const sa_vec2 nearest = sa_add(wall.from, sa_scale(wall.along, clamp(share, 0, 1)));
            clear[i] = closest_approach(sa_sub(from, nearest), way) < wall.radius ? 0 : clear[i];
        }
    }
}

/* Adds to `hits` the chance that what one ship fires in this step will hit another. */
static void add_gunfire(const RivalModel *model, int from, int to, const float *restrict clear,
                        float *restrict hits)
{
    const SeenShip *gunner = &model->sight->ships[from], *target = &model->sight->ships[to];
    const LaneShip *a = &model->ships[from], *b = &model->ships[to];
    const Kind *weapon = gunner->weapon;
    if (!weapon || weapon->speed.high <= 0 || model->step < target->safe_steps)
        return;
    const float per_speed = 1 / weapon->speed.high,
                open = weapon->breach ? -2 : open_cosine(target);
    const float per_range = 1 / (weapon->speed.high * (float)weapon->life + weapon->muzzle);
    const float rate = TICKS_PER_PLAN / fmaxf((float)weapon->reload, TICKS_PER_PLAN);
    const float size = target->radius + weapon->radius.high,
                fan = sa_sin(fminf(weapon->spread / 3, 30));
    FOR_EACH_LANE (i) {
        const sa_vec2 nose = lane_nose(a, i), step = sa_vec(b->step_x[i], b->step_y[i]);
        const sa_vec2 way = sa_sub(lane_position(b, i), lane_position(a, i));
        const float ticks =
            sa_dot(nose, way) * per_speed / clamp(1 - sa_dot(nose, step) * per_speed, 0.2f, 2);
        const sa_vec2 lead = sa_add(way, sa_scale(step, ticks));
        const float ahead = sa_dot(nose, lead);
        const float miss = sa_cross(nose, lead) / (size + (SCATTER + fan) * fabsf(ahead));
        const float aim = 1 / (1 + miss * miss);
        const float reach = ahead > 0 ? clamp(1.2f * (1 - ahead * per_range), 0, 1) : 0;
        const float behind = clamp(2 * (sa_dot(nose, lane_nose(b, i)) - open) + 0.4f, 0, 1);
        hits[i] += rate * aim * aim * reach * behind * clear[i];
    }
}

static void trade_shots(RivalModel *model, int rival)
{
    Lanes clear;
    find_clear_lines(model, model->ships, &model->ships[rival], clear);
    add_gunfire(model, 0, rival, clear, model->events.shot);
    add_gunfire(model, rival, 0, clear, model->events.danger);
    if (rival == 1)
        FOR_EACH_LANE (i)
            model->events.covered[i] = 1 - clear[i];
}

/* ---- Wakes and loops ----
 *
 * A point of a ship's path is named by its step. The steps before 0 are those of the real wake. */

enum {
    LEAST_LOOP_STEPS = 18, /* A ship cannot come back to a point of its path any sooner. */
    OWN_WAKE_STEPS = 8     /* Nor can it touch a point of its own wake that is newer than this. */
};

static sa_vec2 path_point(const RivalModel *model, int ship, int step, int lane)
{
    const LaneShip *flown = &model->ships[ship];
    return step < 0 ? model->sight->ships[ship].wake[-step - 1]
                    : sa_vec(flown->path_x[step][lane], flown->path_y[step][lane]);
}

/* The nearest point of a path to a ship, in each lane. */
typedef struct {
    Lanes square; /* The square of its distance. */
    Lanes step;
} Nearest;

static inline void offer_point(Nearest *restrict nearest, int lane, sa_vec2 way, float step)
{
    const float square = sa_dot(way, way);
    nearest->step[lane] = square < nearest->square[lane] ? step : nearest->step[lane];
    nearest->square[lane] = square < nearest->square[lane] ? square : nearest->square[lane];
}

/* Finds the nearest point to one ship of the path of `maker`, among every `stride`th point that is
 * at least `least_age` steps old. */
static void find_nearest(const RivalModel *model, int ship, int maker, int least_age, int stride,
                         Nearest *restrict nearest)
{
    const SeenShip *seen = &model->sight->ships[maker], *start = &model->sight->ships[ship];
    const LaneShip *path = &model->ships[maker], *at = &model->ships[ship];
    const float far =
        start->speed * (float)(TICKS_PER_PLAN * (model->step + 1)) + 6 * start->radius;
    const int gone = model->step - seen->wake_steps;
    const int oldest = gone > -seen->wake_count ? gone : -seen->wake_count;
    FOR_EACH_LANE (i)
        nearest->square[i] = INFINITY, nearest->step[i] = 0;
    int step = model->step - least_age;
    for (; step >= 0 && step >= oldest; step -= stride)
        FOR_EACH_LANE (i)
            offer_point(nearest, i,
                        sa_vec(path->path_x[step][i] - at->x[i], path->path_y[step][i] - at->y[i]),
                        (float)step);
    for (; step >= oldest; step -= stride) {
        const sa_vec2 point = seen->wake[-step - 1], way = sa_sub(point, start->at);
        if (sa_dot(way, way) < far * far)
            FOR_EACH_LANE (i)
                offer_point(nearest, i, sa_sub(point, lane_position(at, i)), (float)step);
    }
}

/* Adds to `hits` the chance that a ship touches the deadly wake of `maker`. */
static void add_wake_touches(const RivalModel *model, int ship, int maker, float share,
                             float *restrict hits)
{
    const SeenShip *seen = &model->sight->ships[ship];
    if (!wake_can_hurt(model->sight->world, model->sight->ships[maker].player, seen->player))
        return;
    Nearest nearest;
    const float scale = gap_scale(model), reach = seen->radius + seen->speed;
    find_nearest(model, ship, maker, ship == maker ? OWN_WAKE_STEPS : 1, 1, &nearest);
    FOR_EACH_LANE (i)
        hits[i] +=
            share * danger_of_gap(clamp(sqrtf(nearest.square[i]) - reach, 0, MAX_SIDE), scale);
}

enum {
    MAX_LOOPED = MAX_PLAYERS + MAX_SEEN_BODIES + 2 /* This is a whole number of vectors. */
};

/* A ship that the model has inside a loop may yet escape, the more so the later the loop closes. */
static float chance_of_trapping(const RivalModel *model)
{
    return 1 / (1 + 0.04f * (float)model->step);
}

/* Works out what a loop encloses, which a ship has closed in one lane on the point `first`. */
static void close_loop(RivalModel *model, int maker, int lane, int first)
{
    const RivalSight *sight = model->sight;
    float x[MAX_LOOPED] = {0}, y[MAX_LOOPED] = {0};
    int crossings[MAX_LOOPED] = {0};
    for (int n = 0; n < sight->ship_count; n++)
        x[n] = model->ships[n].x[lane], y[n] = model->ships[n].y[lane];
    for (int n = 0; n < sight->body_count; n++)
        x[MAX_PLAYERS + n] = model->bodies[n].x[lane],
                        y[MAX_PLAYERS + n] = model->bodies[n].y[lane];
    sa_vec2 from = path_point(model, maker, model->step, lane);
    for (int step = first + (model->step - first) % 3; step <= model->step; step += 3) {
        const sa_vec2 to = path_point(model, maker, step, lane);
        count_crossings(crossings, x, y, MAX_LOOPED, from, to);
        from = to;
    }
    model->ships[maker].looped[lane] = 1;
    if (maker > 0) {
        model->events.danger[lane] += (float)(crossings[0] % 2) * chance_of_trapping(model);
        return;
    }
    for (int n = 1; n < sight->ship_count; n++)
        if (crossings[n] % 2 && model->step >= sight->ships[n].safe_steps)
            model->events.trapped[lane] += chance_of_trapping(model);
    for (int n = 0; n < sight->body_count; n++) {
        if (crossings[MAX_PLAYERS + n] % 2 && !sight->bodies[n].is_shot) {
            model->events.captures[lane] += sight->bodies[n].count * model->bodies[n].hostile[lane];
            model->bodies[n].hostile[lane] = 0;
        }
    }
}

static void close_loops(RivalModel *model, int maker)
{
    const SeenShip *seen = &model->sight->ships[maker];
    if (seen->wake_steps == 0 || wake_can_hurt(model->sight->world, seen->player, seen->player))
        return;
    Nearest nearest;
    const float reach = seen->radius + seen->kind->loop_reach + seen->speed;
    find_nearest(model, maker, maker, LEAST_LOOP_STEPS, 2, &nearest);
    const float stale =
        maker == 0 && seen->kind->stale_turn > 0 ? (float)seen->kind->stale_turn : INFINITY;
    FOR_EACH_LANE (i)
        if (nearest.square[i] < reach * reach && model->ships[maker].looped[i] == 0 &&
            fabsf(model->circling[i]) <= stale)
            close_loop(model, maker, i, (int)nearest.step[i]);
}

/* ---- Shots and chasers ---- */

static void move_body(RivalModel *model, const SeenBody *seen, LaneBody *restrict body)
{
    const LaneShip *own = model->ships;
    const LaneShip *other = &model->ships[seen->is_neutral && model->sight->ship_count > 1];
    const float turn = model->step < seen->straight_steps ? 0 : seen->turn, stride = seen->stride;
    if (turn > 0) {
        FOR_EACH_LANE (i) {
            const sa_vec2 at = sa_vec(body->x[i], body->y[i]);
            const sa_vec2 to_own = sa_sub(lane_position(own, i), at);
            const sa_vec2 to_other = sa_sub(lane_position(other, i), at);
            const bool hunts_own = sa_dot(to_own, to_own) <= sa_dot(to_other, to_other);
            const sa_vec2 way =
                sa_vec(hunts_own ? to_own.x : to_other.x, hunts_own ? to_own.y : to_other.y);
            sa_vec2 course = sa_vec(body->dx[i], body->dy[i]);
            course = turned(course, clamp(turn_sine(course, way), -turn, turn));
            body->dx[i] = course.x, body->dy[i] = course.y;
        }
    }
    FOR_EACH_LANE (i) {
        body->x[i] += body->dx[i] * stride;
        body->y[i] += body->dy[i] * stride;
    }
}

static void pass_body(RivalModel *restrict model, const SeenBody *seen,
                      const LaneBody *restrict body)
{
    const SeenShip *ship = model->sight->ships;
    const LaneShip *own = model->ships;
    const float reach = seen->radius + ship->radius, scale = gap_scale(model),
                stride = seen->stride;
    const float open = seen->is_shot ? open_cosine(ship) : -2;
    /* A slow body stays near for many steps, which would otherwise add up to a certain hit. */
    const float graze = clamp(stride / (ship->speed * TICKS_PER_PLAN + 0.01f), 0.2f, 1);
    FOR_EACH_LANE (i) {
        const sa_vec2 course = sa_vec(body->dx[i], body->dy[i]);
        const sa_vec2 offset = sa_vec(body->x[i] - own->x[i], body->y[i] - own->y[i]);
        const sa_vec2 back =
            sa_sub(sa_scale(sa_vec(own->step_x[i], own->step_y[i]), TICKS_PER_PLAN),
                   sa_scale(course, stride));
        const float gap = closest_approach(offset, back) - reach;
        const float behind = clamp(2 * (sa_dot(course, lane_nose(own, i)) - open) + 0.6f, 0, 1);
        model->events.danger[i] +=
            body->hostile[i] * behind * danger_of_gap(gap, scale) * (gap > 0 ? graze : 1);
    }
}

/* A hunter is broken when the ship passes from in front of it to behind it, close by. */
static void break_hunter(RivalModel *restrict model, const SeenBody *seen, LaneBody *restrict body)
{
    const Arena *arena = model->sight->world->arena;
    const LaneShip *own = model->ships;
    const float reach = model->step < seen->straight_steps ? 0 : arena->overshoot + seen->radius;
    const float fresh = arena->fresh_turn > 0 ? (float)arena->fresh_turn : INFINITY;
    FOR_EACH_LANE (i) {
        const sa_vec2 way = sa_vec(own->x[i] - body->x[i], own->y[i] - body->y[i]);
        const float ahead = sa_dot(sa_vec(body->dx[i], body->dy[i]), way);
        const bool breaks = (body->ahead[i] > 0) & (ahead <= 0) &
                            (sa_dot(way, way) < reach * reach) &
                            (fabsf(model->circling[i]) <= fresh);
        model->events.breaks[i] += breaks ? body->hostile[i] : 0;
        body->hostile[i] = breaks ? 0 : body->hostile[i];
        body->ahead[i] = ahead;
    }
}

static void play_bodies(RivalModel *model)
{
    for (int n = 0; n < model->sight->body_count; n++) {
        const SeenBody *seen = &model->sight->bodies[n];
        if (!seen->hurts || model->step >= seen->life_steps)
            continue;
        move_body(model, seen, &model->bodies[n]);
        pass_body(model, seen, &model->bodies[n]);
        if (seen->can_break)
            break_hunter(model, seen, &model->bodies[n]);
    }
}

/* ---- The ground ---- */

static void pass_deadly_walls(RivalModel *model)
{
    const LaneShip *own = model->ships;
    const float scale = gap_scale(model);
    for (int n = 0; n < model->sight->wall_count; n++) {
        if (!model->sight->walls[n].deadly)
            continue;
        const Capsule wall = capsule_of(&model->sight->walls[n].wall);
        const float reach = wall.radius + model->sight->ships->radius + 1;
        FOR_EACH_LANE (i) {
            const sa_vec2 at = lane_position(own, i);
            model->events.danger[i] +=
                danger_of_gap(length_of(sa_sub(capsule_nearest(wall, at), at)) - reach, scale);
        }
    }
}

/* The danger grows with the time spent outside, so that a ship that is outside hurries back. */
static void watch_border(RivalModel *model)
{
    const World *world = model->sight->world;
    const float radius =
        border_radius_at(world->arena, fight_age(world) + (model->step + 1) * TICKS_PER_PLAN);
    const float per_tick = 1 / (float)(world->arena->outside_time + 1);
    const sa_vec2 centre = arena_middle(world->arena);
    if (radius == INFINITY)
        return;
    FOR_EACH_LANE (i) {
        const float beyond = length_of(sa_sub(lane_position(model->ships, i), centre)) - radius;
        model->outside[i] = beyond > 0 ? model->outside[i] + TICKS_PER_PLAN : 0;
        const float share = clamp(model->outside[i] * per_tick, 0, 1);
        model->events.danger[i] += GRAZE * share * share;
    }
}

/* A rival is expected to avoid a deadly wake, except for this share of the times. */
static const float RIVAL_BLUNDERS = 0.1f;

void rival_model_step(RivalModel *model, const LaneKeys *keys)
{
    const RivalSight *sight = model->sight;
    memset(&model->events, 0, sizeof model->events);
    for (int n = 1; n < sight->ship_count; n++)
        fly_rival(model, n);
    fly(model->ships, sight->ships, keys);
    FOR_EACH_LANE (i)
        model->circling[i] = keys->side[i] * TICKS_PER_PLAN +
                             (keys->side[i] * model->circling[i] < 0 ? 0 : model->circling[i]) *
                                 (keys->side[i] == 0 ? 0.8f : 1);
    for (int n = 0; n < sight->ship_count; n++)
        meet_bounds(model, n);
    play_bodies(model);
    pass_deadly_walls(model);
    watch_border(model);
    for (int n = 0; n < sight->ship_count; n++) {
        add_wake_touches(model, 0, n, 1, model->events.danger);
        if (n < 2)
            close_loops(model, n);
        if (n > 0)
            trade_shots(model, n);
    }
    if (sight->ship_count > 1)
        add_wake_touches(model, 1, 0, RIVAL_BLUNDERS, model->events.trapped);
    if (model->step < sight->ships->safe_steps)
        memset(model->events.danger, 0, sizeof model->events.danger);
    model->step++;
}
