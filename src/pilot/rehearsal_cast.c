/* The part of rehearsal.h that looks at the World. */
#include "pilot/fight_model.h"
#include "sim/edges.h"
#include "sim/rules/upgrades.h"
#include "sim/rules/wake.h"
#include "sim/shortlist.h"

/* How far its eye is out, at most: in pixels, and in degrees of a heading. */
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

static float sine_of_step(float turn)
{
    return sa_sin(clamp(turn * TICKS_PER_PLAN, -80, 80));
}

static void cast_body(Cast *cast, Rehearsal *rehearsal, Body body, Random *random)
{
    const World *world = cast->world;
    const Pool *pool = body.pool;
    const Pool *ship = world_ship(world);
    const Kind *kind = pool->kind;
    int index = body.index;
    int i = cast->count++;
    bool hunts = kind_is_unit(kind) && (kind_hunts(kind) || kind->behavior == BEHAVIOR_CUT);
    bool moves = kind->role == ROLE_SHOT || !world->state.ai_off;
    /* One that does not hunt is taken to go on turning as it is. */
    float curl = sine_of_step(sa_arc_core(pool->from_heading[index], pool->heading[index]));
    float most = sine_of_step(world_turn_of(world, body));
    cast->left[i] = hunts ? -most * (float)(kind->turns != TURNS_RIGHT) : curl;
    cast->right[i] = hunts ? most * (float)(kind->turns != TURNS_LEFT) : curl;
    cast->stride[i] = (float)moves * TICKS_PER_PLAN *
                      (hunts ? pool->speed[index] : pool_step_length(pool, index));
    cast->radius[i] = pool_radius(pool, index) + pool_radius(ship, 0);
    cast->shy[i] = kind->shy > 0 ? sa_cos(kind->shy) : 2;
    cast->leads[i] = (float)(kind->behavior == BEHAVIOR_INTERCEPT);
    cast->spin[i] =
        kind->spin_out > 0
            ? (float)(kind->spin_out + world->state.player.perks.spin_out) / TICKS_PER_PLAN
            : 0;
    cast->pass[i] = world->arena->overshoot + world->state.player.perks.overshoot;
    cast->shield[i] = kind->shield > 0 && !pool->spin ? sa_cos(kind->shield / 2) : 2;
    cast->hurts[i] = (float)(kind->role == ROLE_SHOT || kind->touch == TOUCH_HURT);
    cast->prize[i] = prize_of(kind);
    cast->boss[i] = kind->boss;

    sa_vec2 offset = edges_offset(world->arena, ship->kind->edges, pool_position(ship, 0),
                                  pool_position(pool, index));
    sa_vec2 direction =
        sa_direction(pool->heading[index] + random_between(random, -HEADING_BLUR, HEADING_BLUR));
    rehearsal->x[i] = ship->x[0] + offset.x + random_between(random, -BLUR, BLUR);
    rehearsal->y[i] = ship->y[0] + offset.y + random_between(random, -BLUR, BLUR);
    rehearsal->dx[i] = direction.x;
    rehearsal->dy[i] = direction.y;
    rehearsal->alive[i] = 1;
    rehearsal->spun[i] = pool->spun ? (float)pool->spun[index] / TICKS_PER_PLAN : 0;
    rehearsal->ahead[i] = -sa_dot(direction, offset);

    /* A wire is seen as the whole circle that it sweeps round its leader. */
    if (kind->tail.count > 0 && world->arena->kinds[kind->tail.list[0].kind.index].wire)
        cast->radius[i] += world->arena->kinds[kind->tail.list[0].kind.index].range * 0.7f;
}

static void cast_bodies(Cast *cast, Rehearsal *rehearsal, Random *random)
{
    const World *world = cast->world;
    const Pool *ship = world_ship(world);
    Ranked places[LANES] = {0};
    Shortlist nearest = {places, .room = LANES};
    FOR_EACH_POOL (pool, world) {
        for (int i = 0; i < pool->count; i++) {
            if (pool->kind->role != ROLE_CHASER && !pool_is_harmful(pool, i))
                continue;
            float time = world_distance(world, (Body){pool, i}, pool_position(ship, 0)) /
                         (pool->speed[i] + ship->speed[0] + 1);
            shortlist_offer(&nearest, (Body){pool, i}, pool->kind->boss ? 0 : time);
        }
    }
    for (int i = 0; i < nearest.count; i++)
        cast_body(cast, rehearsal, nearest.list[i].body, random);
}

static void cast_walls(Cast *cast)
{
    const Walls *walls = &cast->world->state.walls;
    sa_vec2 ship = pool_position(world_ship(cast->world), 0);
    float gaps[MAX_WALLS_SEEN] = {0};
    for (const Wall *wall = walls->list; wall < walls->list + walls->count; wall++) {
        float gap = sa_distance(ship, segment_nearest(wall->line, ship)) - wall->radius;
        int place = cast->wall_count;
        if (place == MAX_WALLS_SEEN) { /* it takes the place of the furthest, if it is nearer */
            place = 0;
            for (int i = 1; i < MAX_WALLS_SEEN; i++)
                place = gaps[i] > gaps[place] ? i : place;
            if (gaps[place] <= gap)
                continue;
        }
        cast->wall_count += place == cast->wall_count;
        cast->walls[place] = *wall;
        gaps[place] = gap;
    }
}

static void find_goal(Cast *cast)
{
    const World *world = cast->world;
    const Choice *choice = &world->state.choice;
    Body pickup =
        world_nearest(world, ROLE_PICKUP, pool_position(world_ship(world), 0), EDGES_OPEN);
    cast->has_goal = choice_is_ready(world) || pickup.pool;
    if (choice->count > 0) /* it has no taste in upgrades */
        cast->goal = segment_at(choice->gates[world->state.wave % choice->count], 0.5f);
    else if (pickup.pool)
        cast->goal = pool_position(pickup.pool, pickup.index);
}

void rehearsal_begin(Cast *cast, Rehearsal *rehearsal, const World *world, Random *random)
{
    const Kind *weapon = world_weapon(world);
    const Track *wake = &world->state.wake;
    const Player *player = &world->state.player;
    *cast = (Cast){world, .wake_steps = wake_length(world) / TICKS_PER_PLAN,
                   .loop_reach = wake_closing(world, sa_vec(0, 0)).reach, .shot_stride = 1};
    *rehearsal =
        (Rehearsal){ship_control_of(world),
                    (player->safe_through - world->state.tick) / TICKS_PER_PLAN, player->circling};
    if (weapon) {
        cast->shot_stride =
            TICKS_PER_PLAN * (weapon->speed.low + weapon->inherit * rehearsal->control.speed) + 1;
        cast->shot_range = weapon->muzzle + weapon->speed.low * (float)weapon->life;
    }
    cast_bodies(cast, rehearsal, random);
    cast_walls(cast);
    find_goal(cast);

    int steps = wake->count > 0 ? (wake->count - 1) / TICKS_PER_PLAN : -1;
    for (int step = steps < MAX_WAKE_STEPS ? steps : MAX_WAKE_STEPS - 1; step >= 0; step--) {
        sa_vec2 point = wake->points[wake->count - 1 - step * TICKS_PER_PLAN];
        rehearsal->path_x[rehearsal->path_count] = point.x;
        rehearsal->path_y[rehearsal->path_count++] = point.y;
    }
}
