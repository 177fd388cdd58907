#include "sim/shots.h"

#include "sim/damage.h"
#include "sim/edges.h"
#include "sim/gravity.h"
#include "sim/movement.h"
#include "sim/rules.h"
#include "sim/ship_control.h"
#include "sim/targets.h"
#include "sim/versus.h"

/* ---- Moving the shots ---- */

enum {
    /* The `curve` perk bends a shot for this many ticks. It then flies straight instead of
     * circling. */
    MAX_CURLING_TICKS = 40
};

/* Returns a shot's weapon, with the upgrades of the player whose ship or ally fired it. */
static const Kind *weapon_of(const World *world, const Pool *shots, int shot)
{
    if (!shots->shooter || shots->shooter[shot] == 0)
        return shots->kind;
    if (shots->shooter[shot] < 0)
        return ally_weapon(world, &world->state.players[-shots->shooter[shot] - 1],
                           (int)(shots - world->pools));
    return player_kind(world, &world->state.players[shots->shooter[shot] - 1],
                       (int)(shots - world->pools));
}

/* Changes a shot's velocity by the wind, gravity and drag. */
static void apply_forces(const World *world, Pool *shots, int shot, sa_vec2 wind_way)
{
    const Kind *weapon = weapon_of(world, shots, shot);
    float strength = world->arena->wind * weapon->windage;
    if (strength == 0 && weapon->drag == 0 && !world->has_gravity)
        return;
    sa_vec2 gained = sa_scale(wind_way, strength);
    if (world->has_gravity)
        gained = sa_add(gained, gravity_at(world, pool_position(shots, shot)));
    sa_vec2 velocity =
        sa_add(sa_scale(sa_direction(shots->heading[shot]), shots->speed[shot]), gained);
    if (sa_length(gained) > 0)
        shots->heading[shot] = sa_heading(velocity);
    shots->speed[shot] = fmaxf(0, fminf(sa_length(velocity) - weapon->drag, MAX_SHOT_SPEED));
}

/* Returns the heading that a homing shot wants. A target inside the shot's turning circle cannot
 * be reached by turning, and a shot that tried would circle it for ever. The shot therefore
 * flies straight until the target is outside the circle, and then turns back. */
static float homing_heading(World *world, const Pool *shots, int shot)
{
    float heading = shots->heading[shot];
    Body target = target_seek(world, shots, shot);
    sa_vec2 offset = offset_to(world, shots, shot, target);
    if (sa_length(offset) == 0)
        return heading;
    float bearing = sa_heading(offset);
    float radius = sa_turning_radius(shots->speed[shot], fminf(shots->turn[shot], 180));
    int side = sa_arc(heading, bearing) < 0 ? -1 : 1;
    sa_vec2 centre = turning_centre(heading, shots->turn[shot], radius, side);
    return sa_distance(centre, offset) < radius - pool_radius(target.pool, target.index) / 2
               ? heading
               : bearing;
}

/* Sets the wanted heading of each homing shot in a batch. A shot does not home in its first
 * tick. */
static void shots_home(World *world, Batch *batch)
{
    const Pool *shots = batch->pool;
    for (int i = 0, shot = batch->first; i < batch->count; i++, shot++)
        if (shots->turn[shot] > 0 && shots->age[shot] > 0)
            batch->want[i] = homing_heading(world, shots, shot);
}

/* Applies the `curve` perk, the wind, gravity and drag to a pool of shots. The last three do not
 * act on a shot's first move. */
static void shots_bend(const World *world, Pool *shots)
{
    sa_vec2 wind_way = sa_direction(world->arena->wind_heading);
    if (shots->curl)
        for (int shot = 0; shot < shots->count; shot++)
            shots->heading[shot] =
                sa_wrap(shots->heading[shot] +
                        (shots->age[shot] < MAX_CURLING_TICKS ? shots->curl[shot] : 0));
    if (world->arena->wind == 0 && shots->kind->drag == 0 && !shots->shooter && !world->has_gravity)
        return;
    for (int shot = 0; shot < shots->count; shot++)
        if (shots->age[shot] > 0)
            apply_forces(world, shots, shot, wind_way);
}

static void shots_move(World *world, Pool *shots)
{
    shots_bend(world, shots);
    Batch batch;
    for (batch_begin(&batch, shots); batch_next(&batch);) {
        world->kernels->drift(&batch);
        shots_home(world, &batch);
        probe_record(world, &batch);
        world->kernels->turn(&batch);
        batch_move(world, &batch);
    }
    shots->longest_step = batch.longest_step;
}

/* ---- Finding what the shots hit ---- */

/* Returns the path from the shooter's centre to where a new shot appeared. It is tested for hits
 * too, so that a shot cannot miss a body that is nearer than the muzzle. */
static Path barrel_of(const Pool *shots, int shot)
{
    sa_vec2 barrel = sa_scale(sa_direction(shots->from_heading[shot]),
                              shots->barrel ? shots->barrel[shot] : shots->kind->muzzle);
    return (Path){sa_sub(pool_start(shots, shot), barrel), barrel, pool_radius(shots, shot),
                  shots->kind->edges == EDGES_WRAP ? EDGES_WRAP : EDGES_OPEN};
}

/* The most work that one tick may spend on finding one team's hits, in units of roughly a
 * nanosecond. Only thousands of shots in a very dense crowd come near it. The limit is a count
 * and not a time, so that every machine gets the same result. */
static const int64_t MAX_WORK = 3000000000;

/* The grids of the pools that one team's shots can hit, and the team's remaining work budget. */
typedef struct {
    int count;
    Grid *grids[MAX_KINDS];
    int64_t work_left;
} Targets;

static bool can_be_hit(const World *world, const Pool *pool)
{
    if (pool->kind->role != ROLE_PLAYER)
        return kind_is_unit(pool->kind) && pool->count > 0;
    FOR_EACH_PLAYER (player, world)
        if (player_can_be_hit(world, player))
            return true;
    return false;
}

/* Tells a grid about the paths of all the shots of one team. */
static void want_paths(const World *world, Grid *grid, Team team)
{
    FOR_EACH_POOL (shots, world) {
        if (shots->kind->role != ROLE_SHOT)
            continue;
        for (int shot = 0; shot < shots->count; shot++) {
            if (shots->team[shot] != (int)team)
                continue;
            Path path = path_of(shots, shot);
            grid_want(grid, &path);
            if (shots->age[shot] == 0) {
                path = barrel_of(shots, shot);
                grid_want(grid, &path);
            }
        }
    }
}

static void targets_find(World *world, Team team, Targets *targets)
{
    targets->count = 0;
    targets->work_left = team == TEAM_PLAYER ? MAX_WORK : MAX_WORK / 4;
    FOR_EACH_POOL (pool, world) {
        const bool holds_rivals = pool == world_ship(world) && arena_is_versus(world->arena);
        if ((team_of(pool) == team && !holds_rivals) || !can_be_hit(world, pool))
            continue;
        Grid *grid = &world->grids[pool - world->pools];
        grid_begin(grid);
        want_paths(world, grid, team);
        grid_fill(grid, world->kernels, world->workers, &world->selection);
        targets->grids[targets->count++] = grid;
    }
}

/* Whether a shot arrives within the arc of one of a body's shields. The shields are evenly
 * spaced, so multiplying the angle by their number, wrapping it and dividing again gives the
 * angle to the middle of the nearest shield. */
static bool is_blocked(const World *world, const Hit *hit, Body shot, bool in_barrel)
{
    const Path path = in_barrel ? barrel_of(shot.pool, shot.index) : path_of(shot.pool, shot.index);
    const Pool *pool = hit->pool;
    float time = (float)hit->time;
    sa_vec2 body = sa_add(pool_start(pool, hit->index),
                          sa_scale(pool_step(pool, hit->index), in_barrel ? 0 : time));
    sa_vec2 side = edges_offset(world->arena, pool->kind->edges, body,
                                sa_add(path.from, sa_scale(path.step, time)));
    float shields = (float)pool->kind->shields;
    float off_centre =
        sa_wrap_signed(sa_arc(pool_facing(pool, hit->index), sa_heading(side)) * shields) / shields;
    return fabsf(off_centre) <= pool->kind->shield / 2;
}

static bool can_hit_ship(const World *world, Body shot, const Player *player)
{
    const uint32_t *source = shot.pool->source;
    return player_can_be_hit(world, player) &&
           !body_is_loyal_to(world, player, shot.pool, shot.index) &&
           !(source && source[shot.index] == world_ship(world)->id[player->body]);
}

/* Reports a shot's touch to the rules, and applies it unless a shield or armour stops it. Returns
 * false if it was stopped. */
static bool strike(World *world, Body shot, const Hit *hit, bool in_barrel)
{
    const Body body = {hit->pool, hit->index};
    if (rules_wait_for(world, ON_TOUCH))
        rules_report_shot(world, shot, body);
    if (pool_is_armoured(body.pool, body.index) ||
        (pool_is_shielded(body.pool, body.index) &&
         !weapon_of(world, shot.pool, shot.index)->breach &&
         is_blocked(world, hit, shot, in_barrel))) {
        world_emit(world, EVENT_BLOCKED, shot.pool, shot.index, 0);
        return false;
    }
    body_hit_by_shot(world, body, shot);
    return true;
}

/* Applies a shot to every ship that it reaches at one moment, so that none is spared for coming
 * later in the list of hits. Returns whether it reached any. */
static bool hit_ships(World *world, Body shot, const Hits *hits, double moment, bool in_barrel)
{
    bool has_hit = false;
    FOR_EACH_PLAYER_IN_TURN (player, world) {
        for (const Hit *hit = hits->list; hit < hits->list + hits->count; hit++) {
            if (hit->pool != world_ship(world) || hit->index != player->body ||
                hit->time != moment || !can_hit_ship(world, shot, player))
                continue;
            strike(world, shot, hit, in_barrel);
            has_hit = true;
        }
    }
    return has_hit;
}

/* Whether a shot in versus passes through a chaser, because that is its owner's or is prey. */
static bool spares(const World *world, Body shot, const Hit *hit)
{
    const Player *owner =
        arena_is_versus(world->arena) ? body_owner(world, shot.pool, shot.index) : NULL;
    return owner &&
           (body_is_loyal_to(world, owner, hit->pool, hit->index) || pool_is_prey(hit->pool));
}

/* Applies a shot's hits along its barrel or along its move in this tick. Returns true if the
 * shot is used up: it was blocked, its victim survived, or it can pierce no more bodies. */
static bool apply_hits(World *world, Targets *targets, Pool *shots, int shot, bool in_barrel)
{
    Path path = in_barrel ? barrel_of(shots, shot) : path_of(shots, shot);
    Hits hits;
    /* The shot passes through the body that a rule fired it from, and through ships that cannot be
     * hit, so it may need more hits than it can use. In versus it may pass through any number. */
    const uint32_t source = shots->source ? shots->source[shot] : DEAD_ID;
    const int other_ships = shots->team[shot] == TEAM_ENEMY ? world->state.player_count - 1 : 0;
    const int wanted =
        shots->kind->pierce - shots->pierced[shot] + 1 + (source != DEAD_ID) + other_ships;
    hits_begin(&hits,
               wanted <= MAX_PIERCE && !arena_is_versus(world->arena) ? wanted : MAX_PIERCE + 1);
    for (int i = 0; i < targets->count && targets->work_left >= 0; i++)
        if (can_be_hit(world, targets->grids[i]->pool))
            grid_search(targets->grids[i], &path, in_barrel, targets->work_left, &hits);
    targets->work_left -= hits.work;
    if (targets->work_left < 0) {
        world->state.untested_shots += !in_barrel;
        return false;
    }
    hits_sort(&hits);

    for (const Hit *hit = hits.list; hit < hits.list + hits.count; hit++) {
        if (hit->pool == world_ship(world) &&
            hit_ships(world, (Body){shots, shot}, &hits, hit->time, in_barrel))
            return true;
        if (hit->pool == world_ship(world) || hit->id == source ||
            spares(world, (Body){shots, shot}, hit))
            continue;
        if (!strike(world, (Body){shots, shot}, hit, in_barrel) ||
            hit->pool->id[hit->index] != DEAD_ID || shots->pierced[shot]++ == shots->kind->pierce)
            return true;
    }
    return false;
}

static void prefetch_for(const Targets *targets, const Pool *shots, int shot)
{
    Path path = path_of(shots, shot);
    for (int i = 0; i < targets->count; i++)
        /* A small pool is in the cache already. */
        if (batch_parts(targets->grids[i]->pool) > 1)
            grid_prefetch(targets->grids[i], &path);
}

static void shot_resolve(World *world, Targets *targets, Pool *shots, int shot)
{
    if (shot + 1 < shots->count)
        prefetch_for(targets, shots, shot + 1);
    bool spent = (shots->age[shot] == 0 && apply_hits(world, targets, shots, shot, true)) ||
                 apply_hits(world, targets, shots, shot, false);
    const Kind *weapon = weapon_of(world, shots, shot);
    bool halted = weapon->drag > 0 && shots->speed[shot] == 0;
    bool walled =
        !spent && shots->met_wall && shots->met_wall[shot] && shots->kind->edges != EDGES_BOUNCE;
    if (walled)
        world_emit(world, EVENT_GRAZED, shots, shot, 0);
    if (spent || halted || walled || ++shots->age[shot] >= weapon->life)
        pool_kill(shots, shot);
}

/* The shots of one weapon whose hits have not yet been resolved in this tick. Shots that a rule
 * fires meanwhile come after `end`, and first move in the next tick. */
typedef struct {
    Pool *shots;
    int next, end;
} Queue;

/* Returns the queue whose next shot is the oldest, or NULL if all are finished. Each pool is in
 * order of age, and an older shot has a lower id. */
static Queue *oldest(Queue *queues, int count)
{
    Queue *best = NULL;
    for (Queue *queue = queues; queue < queues + count; queue++)
        if (queue->next < queue->end &&
            (!best || queue->shots->id[queue->next] < best->shots->id[best->next]))
            best = queue;
    return best;
}

void shots_fly(World *world)
{
    Queue queues[MAX_KINDS];
    int weapons = 0;
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->role == ROLE_SHOT && pool->count > 0) {
            shots_move(world, pool);
            queues[weapons++] = (Queue){pool, 0, pool->count};
        }
    }

    /* A team's grids are built only if it has shots in flight. A count of -1 means not yet
     * built. */
    Targets targets[] = {[TEAM_PLAYER] = {.count = -1}, [TEAM_ENEMY] = {.count = -1}};
    for (Queue *queue = queues; queue < queues + weapons; queue++)
        for (int shot = 0; shot < queue->shots->count; shot++)
            if (targets[queue->shots->team[shot]].count < 0)
                targets_find(world, (Team)queue->shots->team[shot],
                             &targets[queue->shots->team[shot]]);

    for (Queue *queue; (queue = oldest(queues, weapons)); queue->next++)
        shot_resolve(world, &targets[queue->shots->team[queue->next]], queue->shots, queue->next);
    world_remove_dead(world);
}
