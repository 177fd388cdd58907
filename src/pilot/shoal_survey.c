/* The part of shoal.h that looks at the World. */
#include "pilot/crowd_model.h"
#include "pilot/pilot.h"

enum {
    SIDE = 14, /* of each map, in cells */
    CELLS = SIDE * SIDE,
    MOST_SAMPLED = 2000,    /* of one kind, far from the ship */
    MOST_SEARCHED = 200000, /* of one kind, for those near it */
    MOST_PER_BATCH = 4      /* of those that are found */
};

static const float NEAR = 300;    /* pixels */
static const float SPREAD = 1.4f; /* a parcel's radius, in standard deviations */

typedef enum {
    LAYER_HUNTERS,
    LAYER_NEAR,
    LAYER_FAR
} Layer;

/* Sums over the bodies in a cell. Places are from the ship. */
typedef struct {
    float bodies, square, speed, turn, radius, leads, curves, commit;
    sa_vec2 place, direction, step;
} Tally;

typedef struct {
    sa_vec2 corner; /* from the ship */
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

/* A lone body near the ship is found, unless its kind is very many; where they are thick, a few
 * stand for the rest. */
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

static void add_sample(Map *map, const Pool *pool, sa_vec2 ship, float beyond)
{
    int stride = 1 + pool->count / MOST_SAMPLED;
    for (int i = 0; i < pool->count; i += stride)
        if (!pool_is_spun(pool, i) && sa_distance(pool_position(pool, i), ship) >= beyond)
            map_add(map, pool, i, ship, (float)stride);
}

static void make_parcels(Parcels *parcels, Shoal *shoal, const World *world, const Map *map,
                         Layer layer)
{
    const Pool *ship = world_ship(world);
    bool hunts = layer == LAYER_HUNTERS;
    float moves = world->state.ai_off ? 0 : 1;
    for (const Tally *tally = map->cells; tally < map->cells + CELLS; tally++) {
        if (tally->bodies == 0 || parcels->count == MAX_PARCELS)
            continue;
        int i = parcels->count++;
        float each = 1 / tally->bodies;
        sa_vec2 place = sa_scale(tally->place, each);
        sa_vec2 direction = sa_direction(sa_heading(tally->direction));
        float variance = fmaxf(0, tally->square * each - sa_dot(place, place));
        parcels->bodies += tally->bodies;
        parcels->radius[i] = SPREAD * sqrtf(variance) + tally->radius * each + pool_radius(ship, 0);
        parcels->speed[i] = moves * tally->speed * each;
        parcels->turn[i] = SA_PI / 180 * tally->turn * each;
        parcels->leads[i] = tally->leads * each;
        parcels->commit[i] = hunts ? tally->commit * each : 0;
        parcels->curves[i] = tally->curves * each;
        parcels->hunts[i] = hunts;
        parcels->per_area[i] =
            layer == LAYER_FAR ? 1 / (SA_PI * parcels->radius[i] * parcels->radius[i]) : 0;
        sa_vec2 push = sa_sub(sa_scale(tally->step, each),
                              sa_scale(tally->direction, each * parcels->speed[i]));
        parcels->push_x[i] = hunts ? 0 : push.x;
        parcels->push_y[i] = hunts ? 0 : push.y;
        shoal->x[i] = ship->x[0] + place.x;
        shoal->y[i] = ship->y[0] + place.y;
        shoal->dx[i] = direction.x;
        shoal->dy[i] = direction.y;
        shoal->bodies[i] = tally->bodies;
    }
}

void shoal_survey(Parcels *parcels, Shoal *shoal, const World *world)
{
    sa_vec2 ship = pool_position(world_ship(world), 0);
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
    *parcels = (Parcels){0};
    *shoal = (Shoal){.pressure = 1};
    make_parcels(parcels, shoal, world, &hunters, LAYER_HUNTERS);
    make_parcels(parcels, shoal, world, &near, LAYER_NEAR);
    make_parcels(parcels, shoal, world, &far, LAYER_FAR);
    parcels->count += -parcels->count & (PARCELS_AT_ONCE - 1);
}
