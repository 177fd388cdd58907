#include "pilot/rival_sight.h"

#include "sim/versus.h"

/* Chasers within this many pixels of a flock's first body are seen as part of that flock. */
static const float FLOCK_REACH = 90;
/* A threat is watched for where it and the ship will be after this many ticks. */
static const float WATCH_AHEAD = 25;

enum {
    MAX_BODIES_LOOKED_AT = 512, /* In each pool. This limits the cost in a crowd. */
    FOR_EVER = 1000             /* More steps than any plan has. */
};

/* One look at the World. */
typedef struct {
    RivalSight *sight;
    Pilot *pilot;
    const World *world;
    const Player *player;
    sa_vec2 eye; /* Where the pilot's ship is. */
} Look;

static void blur(const Look *look, sa_vec2 *at, sa_vec2 *course)
{
    if (!pilot_is_human(look->pilot))
        return;
    *at = sight_blur_position(*at, sa_distance(look->eye, *at), &look->pilot->random);
    *course = sa_rotate(*course, sight_blur_heading(0, &look->pilot->random));
}

/* ---- Ships ---- */

static void see_ship(const Look *look, const Player *player)
{
    const World *world = look->world;
    const Body body = player_ship(world, player);
    SeenShip *ship = &look->sight->ships[look->sight->ship_count++];
    ship->player = player;
    ship->kind = ship_kind(world, player);
    ship->weapon = player_weapon(world, player);
    ship->at = seen_from_ship(look->world, look->player, body_position(body));
    ship->nose = sa_direction(body_heading(body));
    ship->step = body_step(body);
    ship->speed = body.pool->speed[body.index];
    ship->turn = body.pool->turn[body.index];
    ship->radius = body_radius(body);
    ship->safe_steps = (player->safe_through - world->state.tick) / TICKS_PER_PLAN;
    ship->wake_steps = ship->kind->wake / TICKS_PER_PLAN;
    ship->wake_count = 0;
    const sa_vec2 shift = sa_sub(ship->at, body_position(body));
    for (int i = player->wake.count - 1; i >= 0; i -= TICKS_PER_PLAN)
        ship->wake[ship->wake_count++] = sa_add(player->wake.points[i], shift);
    if (player == look->player)
        return;
    ship->speed *= player->held >> ACTION_THRUST & 1 ? 1 : ship->kind->idle;
    blur(look, &ship->at, &ship->nose);
}

static void see_ships(const Look *look)
{
    const World *world = look->world;
    Ranked places[MAX_PLAYERS] = {0};
    Shortlist rivals = {places, .room = MAX_PLAYERS};
    FOR_EACH_PLAYER_IN_TURN (player, world)
        if (player != look->player && !player->is_out)
            shortlist_offer(&rivals, player_ship(world, player),
                            world_distance(world, player_ship(world, player), look->eye));
    see_ship(look, look->player);
    for (int i = 0; i < rivals.count; i++)
        see_ship(look, &world->state.players[rivals.list[i].body.index]);
}

/* ---- Other bodies ---- */

static bool is_threat(const Look *look, const Pool *pool, int index)
{
    return body_can_hurt(look->world, look->player, pool, index);
}

static bool is_prize(const Look *look, const Pool *pool, int index)
{
    return pool->kind->role == ROLE_CHASER && pool->kind->captured_as.index != NO_KIND &&
           !body_is_loyal_to(look->world, look->player, pool, index);
}

static SeenBody seen_body(const Look *look, const Pool *pool, int index)
{
    const Kind *kind = pool->kind;
    const bool is_shot = kind->role == ROLE_SHOT;
    const bool steers = !is_shot && kind_hunts(kind);
    return (SeenBody){.at = seen_from_ship(look->world, look->player, pool_position(pool, index)),
                      .course = sa_direction(pool->heading[index]),
                      .count = 1,
                      .radius = pool_radius(pool, index),
                      .stride = pool->speed[index] * TICKS_PER_PLAN,
                      .turn = steers ? sa_sin(fminf(pool->turn[index] * TICKS_PER_PLAN, 45)) : 0,
                      .hurts = is_threat(look, pool, index),
                      .is_shot = is_shot,
                      .is_prize = is_prize(look, pool, index),
                      .is_neutral = !pool_owner(pool, index),
                      .can_break = kind->spin_out > 0,
                      .straight_steps = pool->spun ? pool->spun[index] / TICKS_PER_PLAN : 0,
                      .life_steps = is_shot ? (kind->life - pool->age[index]) / TICKS_PER_PLAN + 1
                                            : FOR_EVER};
}

static int bodies_to_look_at(const Pool *pool)
{
    if (pool->kind->role != ROLE_CHASER && pool->kind->role != ROLE_SHOT)
        return 0;
    return pool->count < MAX_BODIES_LOOKED_AT ? pool->count : MAX_BODIES_LOOKED_AT;
}

/* The rivals take up some of the threats that a level can watch, but never all. */
static void choose_threats(const Look *look, Shortlist *watched)
{
    const SeenShip *own = look->sight->ships;
    const sa_vec2 soon = sa_add(own->at, sa_scale(own->step, WATCH_AHEAD));
    watched->room = SKILL_LIMITS[look->pilot->setup.skill].threats - (look->sight->ship_count - 1);
    FOR_EACH_POOL (pool, look->world) {
        for (int i = 0; i < bodies_to_look_at(pool); i++) {
            if (!is_threat(look, pool, i))
                continue;
            const float distance = world_distance(look->world, (Body){pool, i}, soon);
            const sa_vec2 way =
                sa_sub(soon, seen_from_ship(look->world, look->player, pool_position(pool, i)));
            if (!pool->team || sa_dot(way, pool_step(pool, i)) > 0)
                shortlist_offer(watched, (Body){pool, i}, distance - pool->speed[i] * WATCH_AHEAD);
        }
    }
}

/* Adds a chaser to the first flock that is near enough, or else begins a new flock with it. */
static void add_to_flocks(RivalSight *sight, SeenBody *flocks, SeenBody body)
{
    SeenBody *flock = flocks, *end = sight->bodies + sight->body_count;
    while (flock < end &&
           (flock->hurts != body.hurts || sa_distance(flock->at, body.at) > FLOCK_REACH))
        flock++;
    if (flock == end) {
        if (end - flocks < MAX_SEEN_FLOCKS)
            sight->bodies[sight->body_count++] = body;
        return;
    }
    flock->count++;
    flock->at = sa_add(flock->at, sa_scale(sa_sub(body.at, flock->at), 1 / flock->count));
    flock->radius += (sa_distance(flock->at, body.at) + body.radius - flock->radius) / flock->count;
}

static void see_bodies(const Look *look)
{
    RivalSight *sight = look->sight;
    Ranked places[MAX_THREATS_WATCHED] = {0};
    Shortlist watched = {places};
    choose_threats(look, &watched);
    for (int i = 0; i < watched.count; i++)
        sight->bodies[sight->body_count++] =
            seen_body(look, watched.list[i].body.pool, watched.list[i].body.index);
    FOR_EACH_POOL (pool, look->world)
        for (int i = 0; !pool->team && !pool->spun && i < bodies_to_look_at(pool); i++)
            if ((is_threat(look, pool, i) || is_prize(look, pool, i)) &&
                !shortlist_has(&watched, (Body){pool, i}))
                add_to_flocks(sight, sight->bodies + watched.count, seen_body(look, pool, i));
    for (SeenBody *body = sight->bodies; body < sight->bodies + sight->body_count; body++)
        blur(look, &body->at, &body->course);
}

/* ---- Walls ---- */

static void see_walls(const Look *look)
{
    RivalSight *sight = look->sight;
    Wall walls[MAX_NEAR_WALLS];
    sight->wall_count = nearest_walls(look->world, look->eye, INFINITY, walls);
    for (int i = 0; i < sight->wall_count; i++) {
        const WallKind *kind = &look->world->arena->wall_kinds[walls[i].kind];
        sight->walls[i] = (SeenWall){walls[i], kind->deadly, kind->pull};
    }
}

void rival_sight_take(RivalSight *sight, Pilot *pilot, const World *world)
{
    const Player *player = pilot_player(pilot, world);
    const Look look = {sight, pilot, world, player, ship_position(world, player)};
    sight->world = world;
    sight->ship_count = sight->body_count = 0;
    see_ships(&look);
    see_bodies(&look);
    see_walls(&look);
}
