#include "pilot/prediction.h"

#include "base/clamp.h"
#include "pilot/sight.h"
#include "sim/edges.h"

enum {
    MOST_SEEN_SINGLY = 300, /* With more chasers than this, the pilot looks by sectors. */
    CENTRE_SAMPLE = 64,     /* About this many of each kind are averaged to find the centre. */
    THICK_SECTOR = 8,       /* A sector with more bodies than this is treated as blocked. */
};

typedef struct {
    const Pool *pool;
    int index;
    float gap;
    float bulk; /* Extra radius for a body that represents all those in its sector. */
} Sighting;

typedef struct {
    int count;
    Sighting nearest[MAX_WATCHED]; /* Sorted, with the nearest first. */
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

static void sight_each(Sightings *seen, const World *world, const Player *player)
{
    const Pool *ships = world_ship(world);
    FOR_EACH_POOL (pool, world) {
        for (int i = 0; i < pool->count; i++) {
            if (pool->kind->role != ROLE_CHASER && !(pool->team && pool->team[i] == TEAM_ENEMY))
                continue;
            sa_vec2 offset =
                edges_offset(world->arena, ships->kind->edges, pool_position(ships, player->body),
                             pool_position(pool, i));
            sight(seen, (Sighting){pool, i, sqrtf(sa_dot(offset, offset)) - pool_radius(pool, i)});
        }
    }
}

/* Chooses the bodies to watch in a crowd. The nearest few may all be on one side, so it divides the
 * directions round the ship into sectors, and takes the nearest body in each. In a thick sector,
 * that body is widened to fill the sector. */
static void sight_crowd(Sightings *seen, const World *world, const Player *player)
{
    Sighting sectors[MAX_WATCHED] = {{0}};
    int counts[MAX_WATCHED] = {0};
    FOR_EACH_POOL (pool, world) {
        Batch batch;
        if (pool->kind->role != ROLE_CHASER)
            continue;
        for (batch_begin(&batch, pool); batch_next(&batch);) {
            world->kernels->locate(&batch, pool->x, pool->y, ship_position(world, player),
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
        for (int i = 0; i < pool->count; i += 1 + pool->count / CENTRE_SAMPLE, count++)
            sum = sa_add(sum, pool_position(pool, i));
    }
    return sa_scale(sum, 1 / fmaxf(1, (float)count));
}

/* Adds each place where a chaser is about to appear, as a still body that is a little dangerous. */
static void watch_spawn_warnings(Prediction *prediction, const World *world)
{
    const SpawnWarning *spawn_warnings = world->state.spawn_warnings;
    for (const SpawnWarning *warning = spawn_warnings;
         warning < spawn_warnings + world->state.spawn_warning_count &&
         prediction->count < MAX_WATCHED;
         warning++) {
        int i = prediction->count++;
        prediction->x[i] = warning->at.x;
        prediction->y[i] = warning->at.y;
        prediction->radius[i] = 2 * world->arena->kinds[warning->kind].radius.high;
        prediction->hurts[i] = 0.3f;
    }
}

static void watch(Prediction *prediction, const World *world, const Player *player, Sighting body)
{
    const Pool *pool = body.pool;
    const Kind *kind = pool->kind;
    bool shot = kind->role == ROLE_SHOT;
    bool moves = shot || (!world->state.ai_off && (kind->behavior != BEHAVIOR_STAND_OFF ||
                                                   pool_step_length(pool, body.index) > 0));
    bool hunts = kind_hunts(kind) &&
                 !(pool->flees_until && pool->flees_until[body.index] > world->state.tick);
    bool shielded = kind->shield > 0 && !pool->spin &&
                    !(player_weapon(world, player) && player_weapon(world, player)->breach);
    int i = prediction->count++;
    prediction->x[i] = pool->x[body.index];
    prediction->y[i] = pool->y[body.index];
    prediction->heading[i] = pool->heading[body.index];
    prediction->speed[i] = moves ? pool->speed[body.index] : 0;
    prediction->turn[i] = hunts ? pool->turn[body.index] : 0;
    prediction->radius[i] = pool_radius(pool, body.index) + body.bulk;
    prediction->hurts[i] = shot || kind->touch == TOUCH_HURT ? 1 : 0;
    prediction->prey[i] = shot ? 0 : 1;
    prediction->leads[i] = kind->behavior == BEHAVIOR_INTERCEPT ? 1 : 0;
    prediction->shield[i] = shielded ? sa_cos(kind->shield / 2) : 2;
    prediction->pass[i] = pool->overshot_at ? world->arena->overshoot + prediction->radius[i] : 0;
}

void prediction_begin(Prediction *prediction, const World *world, const Player *player)
{
    const Pool *ships = world_ship(world);
    *prediction = (Prediction){.control = ship_control_of(world, player), .shot_speed = 1};
    const Kind *weapon = player_weapon(world, player);
    if (weapon) {
        prediction->shot_speed = weapon->speed.low + 0.01f;
        prediction->shot_range = weapon->muzzle + weapon->speed.low * (float)weapon->life;
        prediction->shot_inherit = weapon->inherit;
    }

    Body pickup = world_nearest(world, ROLE_PICKUP, pool_position(ships, player->body), EDGES_OPEN);
    prediction->sees_pickup = pickup.pool;
    if (pickup.pool)
        prediction->pickup = pool_position(pickup.pool, pickup.index);

    Sightings seen = {0};
    prediction->in_crowd = world_count(world, ROLE_CHASER) > MOST_SEEN_SINGLY;
    prediction->near_miss_gap = prediction->in_crowd ? 90 : 12;
    prediction->near_miss_danger = prediction->in_crowd ? 0.5f : 0.1f;
    prediction->crowd = middle_of_crowd(world);
    if (prediction->in_crowd)
        sight_crowd(&seen, world, player);
    else
        sight_each(&seen, world, player);
    for (int i = 0; i < seen.count; i++)
        watch(prediction, world, player, seen.nearest[i]);
    watch_spawn_warnings(prediction, world);
}

void prediction_limit(Prediction *prediction, Pilot *pilot)
{
    if (!pilot_is_human(pilot))
        return;
    int threats = SKILL_LIMITS[pilot->setup.skill].threats;
    prediction->count = prediction->count < threats ? prediction->count : threats;
    for (int i = 0; i < prediction->count; i++) {
        sa_vec2 at = sa_vec(prediction->x[i], prediction->y[i]);
        at = sight_blur_position(at, sa_distance(at, prediction->control.position), &pilot->random);
        prediction->x[i] = at.x;
        prediction->y[i] = at.y;
        prediction->heading[i] = sight_blur_heading(prediction->heading[i], &pilot->random);
    }
}

Outlook prediction_tick(Prediction *restrict p, const World *world, const Player *player,
                        Actions actions)
{
    const Arena *arena = world->arena;
    const Pool *ships = world_ship(world);
    const float ship_radius = pool_radius(ships, player->body);
    const bool wraps = ships->kind->edges == EDGES_WRAP;
    Path path = {p->control.position, .radius = ship_radius, .edges = ships->kind->edges};
    ship_control_step(&p->control, ship_kind(world, player), actions);
    if (world->state.walls.count > 0) {
        path.step = p->control.step;
        p->control.position =
            sa_add(path.from, walls_travel(&world->state.walls, arena, path, CONTACT_GOES_ON).step);
    }
    if (!wraps && ships->kind->edges != EDGES_OPEN)
        p->control.position = edges_inside(arena, p->control.position, ship_radius);
    if (p->sees_pickup && sa_distance(p->pickup, p->control.position) < ship_radius)
        p->sees_pickup = false;

    const sa_vec2 ship = p->control.position;
    const sa_vec2 ship_step = p->control.step;
    const sa_vec2 nose = sa_direction_core(p->control.heading);
    const sa_vec2 seam = wraps ? sa_vec(arena->width, arena->height) : sa_vec(1e30f, 1e30f);
    const float shot_speed = p->shot_speed + p->shot_inherit * sa_length(p->control.step);
    float passes[MAX_WATCHED], danger[MAX_WATCHED], aim[MAX_WATCHED], facing[MAX_WATCHED],
        distance[MAX_WATCHED];
    const int lanes = (p->count + 3) & ~3;
    for (int i = 0; i < lanes; i++) {
        sa_vec2 offset = sa_vec(edges_short_way(p->x[i] - ship.x, seam.x),
                                edges_short_way(p->y[i] - ship.y, seam.y));
        sa_vec2 way = sa_scale(offset, -1);
        float time = sa_lead_time(way, ship_step, p->speed[i]);
        way = sa_add(way, sa_scale(ship_step, p->leads[i] * clamp(time, 0, 1e6f)));
        p->heading[i] = sa_turn_toward_core(p->heading[i], sa_heading_core(way), p->turn[i]);
        sa_vec2 course = sa_direction_core(p->heading[i]);
        sa_vec2 step = sa_scale(course, p->speed[i]);
        p->x[i] += step.x;
        p->y[i] += step.y;
        offset = sa_add(offset, step);
        distance[i] = sqrtf(sa_dot(offset, offset));

        float gap = distance[i] - p->radius[i] - ship_radius;
        float room = (gap + fabsf(gap)) / (2 * p->near_miss_gap);
        danger[i] =
            p->hurts[i] * ((float)(gap < 3) + p->near_miss_danger / (1 + room * room * room));

        sa_vec2 lead = sa_add(offset, sa_scale(step, distance[i] / shot_speed));
        float ahead = sa_dot(nose, lead);
        float miss = sa_cross(nose, lead) / (p->radius[i] + 2);
        aim[i] = p->prey[i] / (1 + miss * miss) * (float)((ahead > 0) & (ahead < p->shot_range));
        float coming = -sa_dot(course, offset); /* How far in front of the body the ship is. */
        aim[i] *= (float)(coming < p->shield[i] * distance[i]);
        passes[i] = (float)((p->coming[i] > 0) & (coming <= 0) & (distance[i] < p->pass[i]));
        p->coming[i] = coming;
        facing[i] = ahead / (sqrtf(sa_dot(lead, lead)) + 1);
    }

    Outlook outlook = {.prey = -1};
    for (int i = p->count - 1; i >= 0; i--) {
        outlook.danger += danger[i];
        outlook.overshoot = passes[i] > outlook.overshoot ? passes[i] : outlook.overshoot;
        outlook.aim = aim[i] > outlook.aim ? aim[i] : outlook.aim;
        if (p->prey[i] > 0) {
            outlook.facing = facing[i];
            outlook.distance = distance[i];
            outlook.prey = i;
        }
    }
    return outlook;
}
