#include "pilot/crowd_model.h"

#include "base/clamp.h"
#include "pilot/geometry.h"
#include "pilot/pilot.h"

enum {
    SIDE = 14, /* Each Map has this many cells along a side. */
    CELLS = SIDE * SIDE,
    MOST_SAMPLED = 2000,    /* About this many of a kind are sampled, far from the ship. */
    MOST_SEARCHED = 200000, /* About this many of a kind are searched for near ones. */
    MOST_PER_BATCH = 4      /* At most this many near bodies of a batch are added. */
};

static const float NEAR = 300;    /* A body within this many pixels of the ship is near. */
static const float SPREAD = 1.4f; /* A cluster's radius, in standard deviations of position. */

typedef enum {
    LAYER_HUNTERS,
    LAYER_NEAR,
    LAYER_FAR
} Layer;

/* Sums over the bodies in one cell. Positions are relative to the ship, and `square` sums their
 * squared lengths, from which the cell's spread is found. */
typedef struct {
    float bodies, square, speed, turn, radius, leads, curves, commit;
    sa_vec2 place, direction, step;
} Tally;

typedef struct {
    sa_vec2 corner; /* The top left corner of the grid, relative to the ship. */
    Lattice lattice;
    Tally cells[CELLS];
} Map;

static void map_begin(Map *map, sa_vec2 corner, sa_vec2 size)
{
    *map = (Map){corner, {SIDE, SIDE, {SIDE / size.x, SIDE / size.y}}};
}

static void map_add(Map *map, const Pool *pool, int index, sa_vec2 ship, float weight)
{
    sa_vec2 at = sa_sub(pool_position(pool, index), ship);
    sa_vec2 step = sa_sub(pool_position(pool, index), pool_start(pool, index));
    Tally *tally =
        &map->cells[lattice_cell(map->lattice, at.x - map->corner.x, at.y - map->corner.y)];
    tally->bodies += weight;
    tally->square += weight * sa_dot(at, at);
    tally->speed += weight * pool->speed[index];
    tally->turn += weight * pool->turn[index];
    tally->radius += weight * pool_radius(pool, index);
    tally->leads += weight * (float)(pool->kind->behavior == BEHAVIOR_INTERCEPT);
    tally->curves += weight * (float)pool->kind->leads_curve;
    tally->commit += weight * pool->kind->commit;
    tally->place = sa_add(tally->place, sa_scale(at, weight));
    tally->direction =
        sa_add(tally->direction, sa_scale(sa_direction_core(pool->heading[index]), weight));
    tally->step = sa_add(tally->step, sa_scale(step, weight));
}

/* Adds a pool's bodies that are near the ship. Where many are near, a few are added with more
 * weight. A pool of over MOST_SEARCHED is searched only in part, and a different part for each
 * plan. */
static void add_near(Map *map, const World *world, Pool *pool, sa_vec2 ship)
{
    Batch batch;
    int every = 1 + pool->count / MOST_SEARCHED;
    for (batch_begin(&batch, pool); batch_next(&batch);) {
        if ((batch.first / BATCH_SIZE + world->state.tick / TICKS_PER_PLAN) % every != 0)
            continue;
        int near[BATCH_SIZE];
        int count = 0;
        world->kernels->locate(&batch, pool->x, pool->y, ship, sa_vec(0, 0));
        world->kernels->pick_near(&batch, NEAR);
        for (int index = -1; (index = batch_next_picked(&batch, index)) >= 0;)
            near[count++] = index;
        int stride = 1 + count / MOST_PER_BATCH;
        for (int i = 0; i < count; i += stride)
            map_add(map, pool, near[i], ship,
                    (float)(every * (count - i < stride ? count - i : stride)));
    }
}

/* Adds an even sample of a pool, but only bodies at least `beyond` pixels from the ship. */
static void add_sample(Map *map, const Pool *pool, sa_vec2 ship, float beyond)
{
    int stride = 1 + pool->count / MOST_SAMPLED;
    for (int i = 0; i < pool->count; i += stride)
        if (!pool_is_spun(pool, i) && sa_distance(pool_position(pool, i), ship) >= beyond)
            map_add(map, pool, i, ship, (float)stride);
}

static void add_clusters(CrowdModel *model, CrowdState *state, const World *world,
                         const Player *player, const Map *map, Layer layer)
{
    const Pool *ship = world_ship(world);
    bool hunts = layer == LAYER_HUNTERS;
    float moves = world->state.ai_off ? 0 : 1;
    for (const Tally *tally = map->cells; tally < map->cells + CELLS; tally++) {
        if (tally->bodies == 0 || model->count == MAX_CLUSTERS)
            continue;
        int i = model->count++;
        float each = 1 / tally->bodies;
        sa_vec2 place = sa_scale(tally->place, each);
        sa_vec2 direction = sa_direction(sa_heading(tally->direction));
        float variance = fmaxf(0, tally->square * each - sa_dot(place, place));
        model->bodies += tally->bodies;
        model->radius[i] =
            SPREAD * sqrtf(variance) + tally->radius * each + pool_radius(ship, player->body);
        model->speed[i] = moves * tally->speed * each;
        model->turn[i] = SA_PI / 180 * tally->turn * each;
        model->leads[i] = tally->leads * each;
        model->commit[i] = hunts ? tally->commit * each : 0;
        model->curves[i] = tally->curves * each;
        model->hunts[i] = hunts;
        model->per_area[i] =
            layer == LAYER_FAR ? 1 / (SA_PI * model->radius[i] * model->radius[i]) : 0;
        sa_vec2 push =
            sa_sub(sa_scale(tally->step, each), sa_scale(tally->direction, each * model->speed[i]));
        model->push_x[i] = hunts ? 0 : push.x;
        model->push_y[i] = hunts ? 0 : push.y;
        state->x[i] = ship->x[player->body] + place.x;
        state->y[i] = ship->y[player->body] + place.y;
        state->dx[i] = direction.x;
        state->dy[i] = direction.y;
        state->bodies[i] = tally->bodies;
    }
}

void crowd_model_begin(CrowdModel *model, CrowdState *state, const World *world,
                       const Player *player)
{
    sa_vec2 ship = ship_position(world, player);
    sa_vec2 size = sa_vec(world->arena->width, world->arena->height);
    Map hunters;
    Map near;
    Map far;
    map_begin(&hunters, sa_scale(ship, -1), size);
    map_begin(&far, sa_scale(ship, -1), size);
    map_begin(&near, sa_vec(-NEAR, -NEAR), sa_vec(2 * NEAR, 2 * NEAR));
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->role != ROLE_CHASER)
            continue;
        if (pool->kind->spin_out > 0) {
            add_sample(&hunters, pool, ship, 0);
        } else {
            add_near(&near, world, pool, ship);
            add_sample(&far, pool, ship, NEAR);
        }
    }
    *model = (CrowdModel){0};
    *state = (CrowdState){.pressure = 1};
    add_clusters(model, state, world, player, &hunters, LAYER_HUNTERS);
    add_clusters(model, state, world, player, &near, LAYER_NEAR);
    add_clusters(model, state, world, player, &far, LAYER_FAR);
    model->count += -model->count & (CLUSTERS_AT_ONCE - 1);
}

static const float NEAR_MISS_GAP = 40;       /* A pass within this many pixels is a near miss. */
static const float NEAR_MISS_DANGER = 0.08f; /* The danger of grazing, where a touch is 1. */
/* A cluster with fewer bodies than this for each pixel of its radius has gaps to fly through. */
static const float BODIES_PER_PIXEL = 0.03f;
static const float PRESSURE_KEPT = 0.9f; /* Pressure fades to this share after each move. */
static const float MAX_LEAD = 100;       /* A cluster aims at most this many moves ahead. */

static const float MAX_ARC = 3; /* The largest arc, in radians, for which chord_of is accurate. */
static const float MAX_SINE = 0.6f; /* The sine of the largest turn in one move. */

/* Returns 1 for a positive value and 0 for a negative one. It uses arithmetic because compilers
 * turn a chain of comparisons into branches, and the loop would then not vectorise. */
static inline float if_positive(float value)
{
    return clamp(value * 1e12f, 0, 1);
}

/* Returns where a step ends if it is bent through `arc` radians. That is sin(arc) / arc of its
 * length ahead, and (1 - cos(arc)) / arc of it aside. Both come from their Taylor series. */
static inline sa_vec2 chord_of(sa_vec2 step, float arc)
{
    float square = arc * arc;
    float ahead = 1 - square * (1.0f / 6 - square * (1.0f / 120));
    float aside = arc * (0.5f - square * (1.0f / 24 - square * (1.0f / 720)));
    return turned_by(step, aside, ahead);
}

/* Adds up the values in several columns at once. A compiler may not reorder a sum of floats, so it
 * could not vectorise a plain loop. */
static float sum_of(const float *values, int count)
{
    float columns[CLUSTERS_AT_ONCE] = {0};
    float sum = 0;
    for (int first = 0; first + CLUSTERS_AT_ONCE <= count; first += CLUSTERS_AT_ONCE)
        for (int i = 0; i < CLUSTERS_AT_ONCE; i++)
            columns[i] += values[first + i];
    for (int i = 0; i < CLUSTERS_AT_ONCE; i++)
        sum += columns[i];
    return sum;
}

/* Each cluster's share of an Encounter. */
typedef struct {
    float danger[MAX_CLUSTERS], spins[MAX_CLUSTERS], thickness[MAX_CLUSTERS];
} Findings;

static void move_clusters(const CrowdModel *restrict model, CrowdState *restrict state,
                          ShipMove move, Findings *restrict found)
{
    const sa_vec2 stride = sa_sub(move.path.to, move.path.from);
    const float ticks = move.ticks;
    const float pushed = ticks * state->pressure;
    state->pressure *= PRESSURE_KEPT;
    const int count = model->count;
    for (int i = 0; i < count; i++) {
        sa_vec2 before = sa_vec(move.path.from.x - state->x[i], move.path.from.y - state->y[i]);
        sa_vec2 old = sa_vec(state->dx[i], state->dy[i]);
        float own_stride = model->speed[i] * ticks;
        float square = sa_dot(before, before);
        float gaining = own_stride * sqrtf(square) - sa_dot(stride, before);
        float lead = model->leads[i] * clamp(square / clamp(gaining, 1, INFINITY), 0, MAX_LEAD);
        sa_vec2 chord =
            chord_of(stride, model->curves[i] * clamp(move.bend * lead, -MAX_ARC, MAX_ARC));
        sa_vec2 way = sa_add(before, sa_scale(chord, 0.5f + lead));
        float side = turn_sine(old, way);
        float most = clamp(model->turn[i] * ticks, 0, MAX_SINE) *
                     if_positive(square - model->commit[i] * model->commit[i]);
        float sine = clamp(side, -most, most);
        float cosine = 1 - sine * sine / 2;
        sa_vec2 course = turned_by(old, sine, cosine);
        sa_vec2 step = sa_add(sa_scale(sa_add(old, course), own_stride / 2),
                              sa_vec(model->push_x[i] * pushed, model->push_y[i] * pushed));
        state->dx[i] = course.x;
        state->dy[i] = course.y;
        state->x[i] += step.x;
        state->y[i] += step.y;

        sa_vec2 closing = sa_sub(stride, step);
        float gap = closest_approach(before, closing) - model->radius[i];
        float solid = clamp(state->bodies[i] / (BODIES_PER_PIXEL * model->radius[i] + 1), 0, 1);
        float touches = if_positive(-gap);
        float narrow = 1 - if_positive(model->per_area[i]);
        found->danger[i] =
            narrow * solid * (touches + NEAR_MISS_DANGER * clamp(1 - gap / NEAR_MISS_GAP, 0, 1));
        found->thickness[i] = touches * state->bodies[i] * model->per_area[i];

        float missed = model->hunts[i] * if_positive(sa_dot(old, before)) *
                       if_positive(-sa_dot(course, sa_add(before, closing))) *
                       if_positive(move.pass - gap - model->radius[i]);
        found->spins[i] = solid * missed;
        state->bodies[i] *= 1 - missed;
    }
}

Encounter crowd_model_chase(const CrowdModel *model, CrowdState *state, ShipMove move)
{
    Findings found;
    int count = model->count;
    move_clusters(model, state, move, &found);
    return (Encounter){sum_of(found.danger, count), sum_of(found.spins, count),
                       sum_of(found.thickness, count)};
}

float crowd_model_shoot(const CrowdModel *restrict model, CrowdState *restrict state, Volley volley)
{
    float exposed[MAX_CLUSTERS];
    const int count = model->count;
    for (int i = 0; i < count; i++) {
        sa_vec2 way = sa_vec(state->x[i] - volley.from.x, state->y[i] - volley.from.y);
        float ahead = sa_dot(volley.nose, way);
        bool in_lane = (ahead > 0) & (ahead < volley.range) &
                       (fabsf(sa_cross(volley.nose, way)) < volley.half_width);
        float open = state->bodies[i] * (1 - model->hunts[i]);
        exposed[i] = (in_lane & (model->per_area[i] == 0)) ? open : 0;
    }
    float targets = sum_of(exposed, count);
    float share = fminf(1, volley.kills / (targets + 0.001f));
    for (int i = 0; i < count; i++)
        state->bodies[i] -= share * exposed[i];
    return targets;
}

float crowd_model_loop(const CrowdModel *restrict model, CrowdState *restrict state,
                       const sa_vec2 *corners, int count)
{
    int crossings[MAX_CLUSTERS] = {0};
    const int lanes = model->count;
    sa_vec2 from = corners[count - 1];
    for (int corner = 0; corner < count; from = corners[corner++])
        count_crossings(crossings, state->x, state->y, lanes, from, corners[corner]);
    float haul = 0;
    for (int i = 0; i < lanes; i++) {
        float taken = (float)(crossings[i] % 2) * state->bodies[i];
        haul += taken;
        state->bodies[i] -= taken;
    }
    return haul;
}
