#include "pilot/prediction.h"

#include "base/clamp.h"
#include "sim/edges.h"

enum {
    CROWD = 300,       /* more chasers than this are seen as a crowd */
    CROWD_SAMPLE = 64, /* of each kind, to find its middle */
    THICK_SECTOR = 8,  /* with more in one direction, the nearest stands for a wall of them */
};

typedef struct {
    const Pool *pool;
    int index;
    float gap;
    float bulk; /* added to its radius, when it stands for a crowd */
} Sighting;

typedef struct {
    int count;
    Sighting nearest[MAX_WATCHED]; /* nearest first */
} Sightings;

static void sight(Sightings *seen, Sighting body)
{
    if (seen->count == MAX_WATCHED && body.gap >= seen->nearest[MAX_WATCHED - 1].gap)
        return;
    int place = seen->count < MAX_WATCHED ? seen->count++ : MAX_WATCHED - 1;
    for (; place > 0 && seen->nearest[place - 1].gap > body.gap; place--)
        seen->nearest[place] = seen->nearest[place - 1];
    seen->nearest[place] = body;
}

static void sight_each(Sightings *seen, const World *world)
{
    const Pool *player = world_ship(world);
    FOR_EACH_POOL (pool, world) {
        for (int i = 0; i < pool->count; i++) {
            if (pool->kind->role != ROLE_CHASER && !(pool->team && pool->team[i] == TEAM_ENEMY))
                continue;
            sa_vec2 offset = edges_offset(world->arena, player->kind->edges,
                                          pool_position(player, 0), pool_position(pool, i));
            sight(seen, (Sighting){pool, i, sqrtf(sa_dot(offset, offset)) - pool_radius(pool, i)});
        }
    }
}

/* The nearest few of a crowd would hide the rest. So take the nearest in each direction, and make
 * it wide enough to close the gap to the next. */
static void sight_crowd(Sightings *seen, const World *world)
{
    Sighting sectors[MAX_WATCHED] = {{0}};
    int counts[MAX_WATCHED] = {0};
    FOR_EACH_POOL (pool, world) {
        Batch batch;
        if (pool->kind->role != ROLE_CHASER)
            continue;
        for (batch_begin(&batch, pool); batch_next(&batch);) {
            world->kernels->locate(&batch, pool->x, pool->y, pool_position(world_ship(world), 0),
                                   sa_vec(0, 0));
            world->kernels->chase(&batch);
            for (int i = 0; i < batch.count; i++) {
                int sector = (int)(batch.want[i] * (MAX_WATCHED / 360.0f)) % MAX_WATCHED;
                float square = batch.dx[i] * batch.dx[i] + batch.dy[i] * batch.dy[i];
                if (counts[sector]++ == 0 || square < sectors[sector].gap)
                    sectors[sector] = (Sighting){pool, batch.first + i, square};
            }
        }
    }
    for (int i = 0; i < MAX_WATCHED; i++) {
        sectors[i].gap = sqrtf(sectors[i].gap);
        sectors[i].bulk =
            counts[i] > THICK_SECTOR ? sectors[i].gap * sa_sin(180.0f / MAX_WATCHED) : 0;
        if (counts[i] > 0)
            sight(seen, sectors[i]);
    }
}

static sa_vec2 middle_of_crowd(const World *world)
{
    sa_vec2 sum = sa_vec(0, 0);
    int count = 0;
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->role != ROLE_CHASER)
            continue;
        for (int i = 0; i < pool->count; i += 1 + pool->count / CROWD_SAMPLE, count++)
            sum = sa_add(sum, pool_position(pool, i));
    }
    return sa_scale(sum, 1 / fmaxf(1, (float)count));
}

/* A place where a body is about to appear is avoided, though less than a body. */
static void watch_spawn_warnings(Forecast *forecast, const World *world)
{
    const SpawnWarning *spawn_warnings = world->state.spawn_warnings;
    for (const SpawnWarning *warning = spawn_warnings;
         warning < spawn_warnings + world->state.spawn_warning_count &&
         forecast->count < MAX_WATCHED;
         warning++) {
        int i = forecast->count++;
        forecast->x[i] = warning->at.x;
        forecast->y[i] = warning->at.y;
        forecast->radius[i] = 2 * world->arena->kinds[warning->kind].radius.high;
        forecast->hurts[i] = 0.3f;
    }
}

static void watch(Forecast *forecast, const World *world, Sighting body)
{
    const Pool *pool = body.pool;
    const Kind *kind = pool->kind;
    bool shot = kind->role == ROLE_SHOT;
    bool moves = shot || (!world->state.ai_off && (kind->behavior != BEHAVIOR_STAND_OFF ||
                                                   pool_step_length(pool, body.index) > 0));
    bool hunts = kind_hunts(kind) &&
                 !(pool->flees_until && pool->flees_until[body.index] > world->state.tick);
    bool shielded =
        kind->shield > 0 && !pool->spin && !(world_weapon(world) && world_weapon(world)->breach);
    int i = forecast->count++;
    forecast->x[i] = pool->x[body.index];
    forecast->y[i] = pool->y[body.index];
    forecast->heading[i] = pool->heading[body.index];
    forecast->speed[i] = moves ? pool->speed[body.index] : 0;
    forecast->turn[i] = hunts ? pool->turn[body.index] : 0;
    forecast->radius[i] = pool_radius(pool, body.index) + body.bulk;
    forecast->hurts[i] = shot || kind->touch == TOUCH_HURT ? 1 : 0;
    forecast->prey[i] = shot ? 0 : 1;
    forecast->leads[i] = kind->behavior == BEHAVIOR_INTERCEPT ? 1 : 0;
    forecast->shield[i] = shielded ? sa_cos(kind->shield / 2) : 2;
    forecast->pass[i] = pool->overshot_at ? world->arena->overshoot + forecast->radius[i] : 0;
}

void forecast_begin(Forecast *forecast, const World *world)
{
    const Pool *player = world_ship(world);
    *forecast = (Forecast){.control = ship_control_of(world), .shot_speed = 1};
    const Kind *weapon = world_weapon(world);
    if (weapon) {
        forecast->shot_speed = weapon->speed.low + 0.01f;
        forecast->shot_range = weapon->muzzle + weapon->speed.low * (float)weapon->life;
        forecast->shot_inherit = weapon->inherit;
    }

    Body pickup = world_nearest(world, ROLE_PICKUP, pool_position(player, 0), EDGES_OPEN);
    forecast->sees_pickup = pickup.pool;
    if (pickup.pool)
        forecast->pickup = pool_position(pickup.pool, pickup.index);

    Sightings seen = {0};
    forecast->in_crowd = world_count(world, ROLE_CHASER) > CROWD;
    forecast->caution = forecast->in_crowd ? 90 : 12;
    forecast->wariness = forecast->in_crowd ? 0.5f : 0.1f;
    forecast->crowd = middle_of_crowd(world);
    if (forecast->in_crowd)
        sight_crowd(&seen, world);
    else
        sight_each(&seen, world);
    for (int i = 0; i < seen.count; i++)
        watch(forecast, world, seen.nearest[i]);
    watch_spawn_warnings(forecast, world);
}

Outlook forecast_tick(Forecast *restrict f, const World *world, Actions actions)
{
    const Arena *arena = world->arena;
    const Pool *player = world_ship(world);
    const float ship_radius = pool_radius(player, 0);
    const bool wraps = player->kind->edges == EDGES_WRAP;
    Path path = {f->control.position, .radius = ship_radius, .edges = player->kind->edges};
    ship_control_step(&f->control, player->kind, actions);
    if (world->state.walls.count > 0) {
        path.step = f->control.step;
        f->control.position =
            sa_add(path.from, walls_travel(&world->state.walls, arena, path, CONTACT_GOES_ON).step);
    }
    if (!wraps && player->kind->edges != EDGES_OPEN)
        f->control.position = edges_inside(arena, f->control.position, ship_radius);
    if (f->sees_pickup && sa_distance(f->pickup, f->control.position) < ship_radius)
        f->sees_pickup = false;

    const sa_vec2 ship = f->control.position;
    const sa_vec2 ship_step = f->control.step;
    const sa_vec2 nose = sa_direction_core(f->control.heading);
    const sa_vec2 seam = wraps ? sa_vec(arena->width, arena->height) : sa_vec(1e30f, 1e30f);
    const float shot_speed = f->shot_speed + f->shot_inherit * sa_length(f->control.step);
    float passes[MAX_WATCHED], danger[MAX_WATCHED], aim[MAX_WATCHED], facing[MAX_WATCHED],
        distance[MAX_WATCHED];
    const int lanes = (f->count + 3) & ~3;
    for (int i = 0; i < lanes; i++) {
        sa_vec2 offset = sa_vec(edges_short_way(f->x[i] - ship.x, seam.x),
                                edges_short_way(f->y[i] - ship.y, seam.y));
        sa_vec2 way = sa_scale(offset, -1);
        float time = sa_lead_time(way, ship_step, f->speed[i]);
        way = sa_add(way, sa_scale(ship_step, f->leads[i] * clamp(time, 0, 1e6f)));
        f->heading[i] = sa_turn_toward_core(f->heading[i], sa_heading_core(way), f->turn[i]);
        sa_vec2 course = sa_direction_core(f->heading[i]);
        sa_vec2 step = sa_scale(course, f->speed[i]);
        f->x[i] += step.x;
        f->y[i] += step.y;
        offset = sa_add(offset, step);
        distance[i] = sqrtf(sa_dot(offset, offset));

        float gap = distance[i] - f->radius[i] - ship_radius;
        float room = (gap + fabsf(gap)) / (2 * f->caution);
        danger[i] = f->hurts[i] * ((float)(gap < 3) + f->wariness / (1 + room * room * room));

        sa_vec2 lead = sa_add(offset, sa_scale(step, distance[i] / shot_speed));
        float ahead = sa_dot(nose, lead);
        float miss = sa_cross(nose, lead) / (f->radius[i] + 2);
        aim[i] = f->prey[i] / (1 + miss * miss) * (float)((ahead > 0) & (ahead < f->shot_range));
        float coming = -sa_dot(course, offset); /* how far ahead of it the ship is */
        aim[i] *= (float)(coming < f->shield[i] * distance[i]);
        passes[i] = (float)((f->coming[i] > 0) & (coming <= 0) & (distance[i] < f->pass[i]));
        f->coming[i] = coming;
        facing[i] = ahead / (sqrtf(sa_dot(lead, lead)) + 1);
    }

    Outlook outlook = {.prey = -1};
    for (int i = f->count - 1; i >= 0; i--) {
        outlook.danger += danger[i];
        outlook.overshoot = passes[i] > outlook.overshoot ? passes[i] : outlook.overshoot;
        outlook.aim = aim[i] > outlook.aim ? aim[i] : outlook.aim;
        if (f->prey[i] > 0) {
            outlook.facing = facing[i];
            outlook.distance = distance[i];
            outlook.prey = i;
        }
    }
    return outlook;
}
