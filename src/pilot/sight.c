#include "pilot/sight.h"

#include "base/clamp.h"
#include "pilot/geometry.h"
#include "pilot/staying.h"
#include "sim/beacons.h"
#include "sim/courses.h"
#include "sim/edges.h"
#include "sim/goals.h"
#include "sim/loops.h"
#include "sim/ship_control.h"
#include "sim/targets.h"
#include "sim/upgrades.h"

/* ---- One body ---- */

/* What a kill is worth, where the plainest enemy is 1. A nuisance shoots, launches others, cuts the
 * wake or jams the ship. A raider hunts something other than the ship, such as an ally. */
static const float BOSS_PRIZE = 70, NUISANCE_PRIZE = 2.5f, HUNTER_PRIZE = 2, RAIDER_FACTOR = 3;
/* What a hunter is worth when the wave's goal is to wreck hunters. */
static const float WANTED_HUNTER_PRIZE = 6;

/* The plain enemies together are worth at most this much, so that a flock of thousands does not
 * make a life look cheap. */
static const float MOST_FOR_A_CROWD = 80;

/* The ticks that a person needs to see a shot and get out of its way. */
static const float TICKS_TO_DODGE = 36;

static float prize_of(const World *world, const Pool *pool)
{
    const Kind *kind = pool->kind;
    if (kind->role != ROLE_CHASER)
        return 0;
    if (kind->boss)
        return BOSS_PRIZE;
    float prize = MOST_FOR_A_CROWD / (MOST_FOR_A_CROWD + (float)world_count(world, ROLE_CHASER));
    if (kind->weapon.index != NO_KIND || kind->launch.count > 0 || kind->jam > 0 ||
        kind->behavior == BEHAVIOR_CUT)
        prize = NUISANCE_PRIZE;
    else if (kind->spin_out > 0)
        prize = goal_of(world) == WAVE_WRECKS ? WANTED_HUNTER_PRIZE : HUNTER_PRIZE;
    return targets_other_than_ship(world, pool) ? RAIDER_FACTOR * prize : prize;
}

static int steps_in(int ticks)
{
    return ticks > 0 ? (ticks + TICKS_PER_PLAN - 1) / TICKS_PER_PLAN : 0;
}

sa_vec2 seen_from_ship(const World *world, const Player *player, sa_vec2 point)
{
    sa_vec2 ship = ship_position(world, player);
    return sa_add(ship, edges_offset(world->arena, world_ship(world)->kind->edges, ship, point));
}

/* Describes a fresh body of a pool that chases the ship at this speed and turn rate. */
static Thing thing_of_kind(const World *world, const Player *player, const Pool *pool, float speed,
                           float turn)
{
    const Kind *kind = pool->kind;
    const Kind *gun = player_weapon(world, player);
    bool is_shielded = kind->shield > 0 && !(gun && gun->breach);
    float most = sine_of_step(turn);
    Thing thing = {.count = 1,
                   .radius = kind->radius.high,
                   .stride = TICKS_PER_PLAN * speed,
                   .left = kind->turns == TURNS_RIGHT ? 0 : -most,
                   .right = kind->turns == TURNS_LEFT ? 0 : most,
                   .chases_ship = true,
                   .leads = kind->behavior == BEHAVIOR_INTERCEPT || kind->leads_curve,
                   .shy = kind->shy > 0 ? sa_cos(kind->shy) : 2,
                   .shield = is_shielded && (!pool->spin || kind->shield >= 360)
                                 ? sa_cos(kind->shield / 2) - 0.01f
                                 : 2,
                   .hurts = kind->role == ROLE_SHOT || kind->touch == TOUCH_HURT,
                   .spin_steps =
                       kind->spin_out > 0 ? steps_in(kind->spin_out + player->perks.spin_out) : 0,
                   .recovery = steps_in(kind->recovery),
                   .prize = prize_of(world, pool),
                   .health = fmaxf(1, (float)kind->health),
                   .full_health = fmaxf(1, (float)kind->health),
                   .kind = kind};
    if (kind->role == ROLE_CHASER && kind->weapon.index != NO_KIND && kind->patience == 0) {
        const Kind *weapon = &world->arena->kinds[kind->weapon.index];
        thing.keep_off = weapon->muzzle + weapon->speed.high * TICKS_TO_DODGE;
    }
    thing.radius += wire_swing(world->arena, kind);
    return thing;
}

/* Notes whom a body hunts. One that hunts a ship changes to the other if that comes nearer, unless
 * it spares that ship. */
static void note_target(Thing *thing, const Sight *sight, Body body, Body target)
{
    const World *world = sight->world;
    const Player *partner = sight->partner.player;
    thing->chases_ship = false;
    if (!target.pool)
        return;
    thing->quarry = seen_from_ship(world, sight->player, body_position(target));
    if (target.pool != world_ship(world))
        return;
    thing->chases_ship = target.index == sight->player->body;
    if (partner && (thing->chases_ship || target.index == partner->body)) {
        const PlayerSet owner = pool_owner(body.pool, body.index);
        thing->chases_ship |= !(owner & owners_who_spare(world, sight->player));
        thing->chases_partner = !(owner & owners_who_spare(world, partner));
    }
}

static Thing thing_of_body(const Sight *sight, Body body)
{
    const World *world = sight->world;
    const Player *player = sight->player;
    const Pool *pool = body.pool;
    const Kind *kind = pool->kind;
    const int i = body.index;
    bool follows = pool->leader && world_find(world, pool->leader[i]).pool;
    bool hunts = kind_is_unit(kind) && (kind_hunts(kind) || kind->behavior == BEHAVIOR_CUT) &&
                 kind->route.count == 0 && !follows;
    bool moves = kind->role == ROLE_SHOT || !world->state.ai_off;
    float speed = hunts ? pool->speed[i] : pool_step_length(pool, i);
    Thing thing = thing_of_kind(world, player, pool, moves ? speed : 0, world_turn_of(world, body));
    thing.at = seen_from_ship(world, player, body_position(body));
    thing.course = sa_direction(body_heading(body));
    thing.radius += body_radius(body) - kind->radius.high;
    thing.spun = pool->spun ? steps_in(pool->spun[i]) : 0;
    thing.immune = pool->recovered_at ? steps_in(pool->recovered_at[i] - world->state.tick) : 0;
    if (pool->opening && pool->opening[i] > 0)
        thing.shield = 2;
    thing.health = pool->health ? (float)pool->health[i] : 1;

    /* A body that does not hunt is assumed to keep turning as it did in the last tick. */
    if (!hunts)
        thing.left = thing.right = sine_of_step(sa_arc(pool->from_heading[i], pool->heading[i]));
    note_target(&thing, sight, body, hunts ? target_of(world, pool, i) : (Body){0});
    return thing;
}

static Thing thing_of_warning(const World *world, const Player *player, const SpawnWarning *warning)
{
    const Pool *pool = &world->pools[warning->kind];
    float pace = world->arena->enemy_speed;
    Thing thing = thing_of_kind(world, player, pool, pace * pool->kind->speed.high,
                                pace * pool->kind->turn.high);
    thing.at = seen_from_ship(world, player, warning->at);
    thing.course = sa_normalize(sa_sub(ship_position(world, player), thing.at));
    thing.asleep = steps_in(warning->ticks_left);
    return thing;
}

/* The largest errors in what a human level sees: pixels of a position, further pixels for each
 * pixel from the ship, and degrees of a heading. */
static const float POSITION_BLUR = 5, BLUR_PER_PIXEL = 0.03f, HEADING_BLUR = 10;

sa_vec2 sight_blur_position(sa_vec2 at, float distance, Random *random)
{
    float most = POSITION_BLUR + BLUR_PER_PIXEL * distance;
    at.x += random_between(random, -most, most);
    at.y += random_between(random, -most, most);
    return at;
}

float sight_blur_heading(float heading, Random *random)
{
    return sa_wrap(heading + random_between(random, -HEADING_BLUR, HEADING_BLUR));
}

static void add_blurred(Sight *sight, Thing thing, Random *random)
{
    sa_vec2 ship = ship_position(sight->world, sight->player);
    thing.at = sight_blur_position(thing.at, sa_distance(ship, thing.at), random);
    thing.course = sa_rotate(thing.course, sight_blur_heading(0, random));
    sight->things[sight->count++] = thing;
}

/* ---- The threats that are watched ---- */

/* Where the ship will be when a decision takes effect, and how it will then be moving. */
typedef struct {
    sa_vec2 at, step;
    float speed, ticks;
} Viewpoint;

static Viewpoint viewpoint_of(const Pilot *pilot, const World *world)
{
    const Player *player = pilot_player(pilot, world);
    ShipControl control = ship_control_of(world, player);
    for (int tick = 0; tick < pilot_reaction(pilot); tick++)
        ship_control_step(&control, ship_kind(world, player), pilot->decided[tick]);
    return (Viewpoint){control.position, control.step, control.speed, (float)pilot_reaction(pilot)};
}

/* Estimates the ticks until a body could touch the ship. It counts the speed at which the two now
 * approach, and some more for the turns that either could make. */
static float ticks_to_meet(Viewpoint view, sa_vec2 at, sa_vec2 step, float radius, float swerve)
{
    sa_vec2 offset = sa_sub(sa_add(at, sa_scale(step, view.ticks)), view.at);
    float distance = sqrtf(sa_dot(offset, offset)) + 0.1f;
    float closing = sa_dot(offset, sa_sub(view.step, step)) / distance;
    return (distance - radius) / (clamp(closing + swerve, 0, 1000) + 0.6f * view.speed + 0.1f);
}

/* A spawn warning is ranked as a Body with no pool, whose index is the warning's. */
static void rank_threats(Shortlist *threats, Viewpoint view, const World *world,
                         const Player *player)
{
    const bool wraps = world_ship(world)->kind->edges == EDGES_WRAP;
    FOR_EACH_POOL (pool, world) {
        const Kind *kind = pool->kind;
        float swerves = kind_is_unit(kind) && kind_hunts(kind) && !pool->leader ? 1.0f : 0.0f;
        for (int i = 0; i < pool->count; i++) {
            if (kind->role != ROLE_CHASER && !pool_is_harmful(pool, i))
                continue;
            sa_vec2 at = pool_position(pool, i);
            float ticks =
                ticks_to_meet(view, wraps ? seen_from_ship(world, player, at) : at,
                              pool_step(pool, i), pool_radius(pool, i), swerves * pool->speed[i]);
            ticks += pool->spun ? (float)pool->spun[i] / 2 : 0;
            shortlist_offer(threats, (Body){pool, i}, kind->boss ? -INFINITY : ticks);
        }
    }
    for (int i = 0; i < world->state.spawn_warning_count; i++) {
        const SpawnWarning *warning = &world->state.spawn_warnings[i];
        const Kind *kind = &world->arena->kinds[warning->kind];
        if (kind->touch != TOUCH_HURT)
            continue;
        float ticks = ticks_to_meet(view, seen_from_ship(world, player, warning->at), sa_vec(0, 0),
                                    kind->radius.high, 0);
        shortlist_offer(threats, (Body){NULL, i},
                        fmaxf(ticks, (float)warning->ticks_left - view.ticks));
    }
}

/* ---- Flocks ---- */

enum {
    FLOCK_SAMPLE = 96, /* About this many bodies of each kind are looked at. */
    MAX_FLOCKS = 32,
    LEAST_FLOCK = 3 /* Fewer bodies than this can be aimed at, but are not noticed as a danger. */
};

/* A body belongs to a flock if it is within this many of the ship's turning radii of its centre. */
static const float FLOCK_REACH = 1.7f;

/* Sums over the sampled bodies of one flock, which are all of one kind. */
typedef struct {
    Body member;
    float samples, weight; /* Each sample stands for `weight` bodies. */
    sa_vec2 centre, course;
    float squares; /* The sum of the samples' squared distances from the centre. */
} Flock;

static void flock_add(Flock *flock, sa_vec2 at, float heading)
{
    sa_vec2 before = sa_sub(at, flock->centre);
    flock->centre = sa_add(flock->centre, sa_scale(before, 1 / ++flock->samples));
    flock->squares += sa_dot(before, sa_sub(at, flock->centre));
    flock->course = sa_add(flock->course, sa_direction_core(heading));
}

/* Sorts a pool's unwatched bodies into at most `room` flocks. Returns how many it made. */
static int gather_flocks(Flock *flocks, int room, const World *world, const Player *player,
                         Pool *pool, const Shortlist *threats)
{
    const Pool *ship = world_ship(world);
    const float reach =
        FLOCK_REACH * sa_turning_radius(ship->speed[player->body], ship->turn[player->body]);
    const int every = 1 + pool->count / FLOCK_SAMPLE;
    int count = 0;
    for (int i = 0; i < pool->count && room > 0; i += every) {
        if (shortlist_has(threats, (Body){pool, i}))
            continue;
        sa_vec2 at = seen_from_ship(world, player, pool_position(pool, i));
        int nearest = 0;
        float least = INFINITY;
        for (int other = 0; other < count; other++) {
            sa_vec2 offset = sa_sub(flocks[other].centre, at);
            if (sa_dot(offset, offset) < least) {
                least = sa_dot(offset, offset);
                nearest = other;
            }
        }
        if (count == 0 || (least > reach * reach && count < room)) {
            nearest = count++;
            flocks[nearest] = (Flock){{pool, i}, .weight = (float)every, .centre = at};
        }
        flock_add(&flocks[nearest], at, pool->heading[i]);
    }
    return count;
}

static Thing thing_of_flock(const Sight *sight, const Flock *flock)
{
    Thing thing = thing_of_body(sight, flock->member);
    thing.at = flock->centre;
    thing.course = sa_normalize(flock->course);
    thing.count = flock->samples * flock->weight;
    thing.spread = 1 + sqrtf(2 * fmaxf(0, flock->squares) / flock->samples);
    thing.prize *= thing.count;
    thing.hurts &= thing.count >= LEAST_FLOCK;
    thing.spin_steps = thing.spun = 0;
    if (sight->partner.player) {
        thing.is_claimed = partner_is_looping(&sight->partner, thing.at);
        thing.is_spared = thing.is_claimed || sight->least_haul > 0;
    }
    return thing;
}

/* Adds the flocks that stand out most, which are the large and the near ones. */
static void add_flocks(Sight *sight, const Shortlist *threats, Viewpoint view, Random *random)
{
    const Player *player = sight->player;
    const World *world = sight->world;
    Flock flocks[MAX_FLOCKS];
    int count = 0;
    FOR_EACH_POOL (pool, world) {
        int room = MAX_FLOCKS - count < MAX_FLOCKS_SEEN ? MAX_FLOCKS - count : MAX_FLOCKS_SEEN;
        if (pool->kind->role == ROLE_CHASER && pool->count > 0 &&
            (pool->kind->spin_out == 0 || pool->speed[0] < view.speed))
            count += gather_flocks(flocks + count, room, world, player, pool, threats);
    }
    Ranked places[MAX_FLOCKS_SEEN] = {0};
    Shortlist seen = {places, .room = MAX_FLOCKS_SEEN};
    for (int i = 0; i < count; i++)
        shortlist_offer(&seen, (Body){NULL, i},
                        sa_distance(flocks[i].centre, view.at) /
                            sqrtf(flocks[i].samples * flocks[i].weight));
    for (int i = 0; i < seen.count && sight->count < MAX_THINGS; i++)
        add_blurred(sight, thing_of_flock(sight, &flocks[places[i].body.index]), random);
}

/* ---- Partners ---- */

/* What a rescue is worth. gestures.c doubles the prizes of a loop, so this is about the cost of a
 * hit. */
static const float BEACON_PRIZE = 35;
/* The pilot heads for a beacon until it is within this many of the ship's turning radii. */
static const float RESCUE_RANGE = 2;

static void add_partner(Sight *sight, Random *random)
{
    const World *world = sight->world;
    const Player *partner = nearest_partner(world, sight->player, false);
    if (!partner)
        return;
    const sa_vec2 at = seen_from_ship(world, sight->player, ship_position(world, partner));
    const float distance = sa_distance(at, ship_position(world, sight->player));
    partner_see(&sight->partner, world, partner, sight_blur_position(at, distance, random));
}

/* Makes the nearest beacon the goal, if there is time to fly there. */
static void add_beacon(Sight *sight, Viewpoint view, Random *random)
{
    const World *world = sight->world;
    const Player *out = nearest_partner(world, sight->player, true);
    if (!out || wake_length(world, sight->player) == 0)
        return;
    const Body beacon = player_ship(world, out);
    const sa_vec2 at = seen_from_ship(world, sight->player, body_position(beacon));
    const float circle = sa_turning_radius(view.speed, beacon.pool->turn[sight->player->body]);
    const float ticks_left = (float)(out->returns_at - world->state.tick) - view.ticks;
    if (beacon_can_return(world, out) && sa_distance(view.at, at) > ticks_left * view.speed)
        return;
    add_blurred(sight,
                (Thing){at, sa_normalize(body_step(beacon)),
                        .stride = TICKS_PER_PLAN * sa_length(body_step(beacon)), .shield = -2,
                        .prize = BEACON_PRIZE, .health = 1, .full_health = 1,
                        .kind = beacon.pool->kind, .is_beacon = true},
                random);
    sight->has_goal = true;
    sight->goal = sight->things[sight->count - 1].at;
    sight->goal_range = RESCUE_RANGE * circle;
}

/* ---- The ground and the goal ---- */

static const float ESCORT_RANGE = 220; /* In pixels. */

int nearest_walls(const World *world, sa_vec2 from, float within, Wall found[MAX_NEAR_WALLS])
{
    const Walls *walls = &world->state.walls;
    Ranked places[MAX_NEAR_WALLS] = {0};
    Shortlist nearest = {places, .room = MAX_NEAR_WALLS};
    for (int i = 0; i < walls->count; i++) {
        float gap =
            sa_distance(from, segment_nearest(walls->list[i].line, from)) - walls->list[i].radius;
        if (gap < within)
            shortlist_offer(&nearest, (Body){NULL, i}, gap);
    }
    for (int i = 0; i < nearest.count; i++)
        found[i] = walls->list[places[i].body.index];
    return nearest.count;
}

static int colour_gap(uint32_t a, uint32_t b)
{
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int gap = (int)(a >> shift & 255) - (int)(b >> shift & 255);
        sum += gap * gap;
    }
    return sum;
}

/* Whether none of the arena's upgrades is nearer in colour to the favourite than this one is. */
static bool has_favourite_colour(const Arena *arena, int upgrade, uint32_t favourite)
{
    int gap = colour_gap(arena->upgrades[upgrade].color, favourite);
    for (int i = 0; i < arena->upgrade_count; i++)
        if (colour_gap(arena->upgrades[i].color, favourite) < gap)
            return false;
    return true;
}

/* Whether an upgrade hinders hunters, or makes more of their spin-outs and wrecks. */
static bool works_on_hunters(const Arena *arena, int upgrade)
{
    FOR_EACH_RULE (rule, arena)
        if ((rule->owners >> upgrade & 1) && (rule->on == ON_SPIN_OUT || rule->on == ON_WRECK))
            return true;
    const Perks *perks = &arena->upgrades[upgrade].perks;
    return perks->field > 0 || perks->magnet > 0 || perks->spin_out > 0 || perks->overshoot > 0;
}

/* Hunters miss a ship that only dodges too, so upgrades that work on them help the gunner and the
 * runner most. They do more for the gunner than upgrades of its gun do. */
static bool likes_upgrade(const PilotSetup *setup, const Arena *arena, int upgrade)
{
    if (setup->has_favourite)
        return has_favourite_colour(arena, upgrade, setup->favourite);
    return setup->style != STYLE_FULL && works_on_hunters(arena, upgrade);
}

/* Picks a gate at random, from those that the pilot likes if there are any. The draw depends
 * only on the seed, the ship and the offer, so the pilot never changes its mind. Of a wave's own
 * `offer`, it takes the first. */
static int chosen_gate(const PilotSetup *setup, const World *world, const Player *player)
{
    Random random = {random_scramble(world->state.seed) ^ (uint64_t)player->offers_made ^
                     (uint64_t)player->body << 32};
    const int staying = gate_for_staying(setup, world, player);
    if (staying >= 0)
        return staying;
    if (world->arena->upgrades[player->choice.upgrades[0]].is_fixed)
        return 0;
    int liked[GATES];
    int count = 0;
    for (int i = 0; i < player->choice.count; i++)
        if (likes_upgrade(setup, world->arena, player->choice.upgrades[i]))
            liked[count++] = i;
    return count > 0 ? liked[random_below(&random, count)]
                     : random_below(&random, player->choice.count);
}

/* Returns the nearest body that some chaser hunts in place of the ship, or no body. */
static Body body_to_escort(const World *world, sa_vec2 ship)
{
    FOR_EACH_POOL (pool, world) {
        if (pool->kind->role != ROLE_CHASER || pool->count == 0 ||
            !targets_other_than_ship(world, pool))
            continue;
        Pool *hunted = &world->pools[pool->kind->target.index];
        if (hunted->kind->role != ROLE_CHASER)
            return world_nearest_in(world, hunted, ship, EDGES_OPEN, DEAD_ID);
    }
    return (Body){0};
}

static void find_goal(Sight *sight, const PilotSetup *setup)
{
    const Player *player = sight->player;
    const World *world = sight->world;
    const Checkpoint *checkpoint = checkpoint_next(world, player);
    const sa_vec2 ship = ship_position(world, player);
    Body pickup = world_nearest(world, ROLE_PICKUP, ship, EDGES_OPEN);
    Body escorted = body_to_escort(world, ship);
    sight->has_goal = true;
    if (player->choice.count > 0) {
        int chosen =
            waits_for_person(setup, world, player) ? -1 : chosen_gate(setup, world, player);
        for (int i = 0; i < player->choice.count; i++)
            sight->crossings[sight->crossing_count++] = (Crossing){
                player->choice.gates[i], i == chosen ? (float)choice_is_ready(player) : -1};
        sight->goal = chosen < 0 ? place_to_wait(world, player)
                                 : segment_at(player->choice.gates[chosen], 0.5f);
    } else if (checkpoint || goal_of(world) == WAVE_GATES) {
        Segment line = checkpoint ? checkpoint_line(checkpoint) : world->state.goal_gate;
        sight->crossings[sight->crossing_count++] = (Crossing){line, 1};
        sight->goal = segment_at(line, 0.5f);
    } else if (pickup.pool) {
        sight->goal = body_position(pickup);
    } else if (escorted.pool) {
        sight->goal = body_position(escorted);
        sight->goal_range = ESCORT_RANGE;
    } else {
        sight->has_goal = false;
    }
}

static int least_patience(const World *world)
{
    int least = 0;
    FOR_EACH_POOL (pool, world) {
        const Kind *kind = pool->kind;
        if (pool->count > 0 && kind->role == ROLE_CHASER && kind->weapon.index != NO_KIND &&
            kind->patience > 0 && (least == 0 || kind->patience < least))
            least = kind->patience;
    }
    return least;
}

void sight_take(Sight *sight, Pilot *pilot, const World *world)
{
    const Player *player = pilot_player(pilot, world);
    const Viewpoint view = viewpoint_of(pilot, world);
    *sight = (Sight){world, player, .patience = least_patience(world),
                     .least_haul = goal_of(world) == WAVE_LOOP ? goal_target(world) : 0};
    Ranked places[MAX_THREATS_WATCHED] = {0};
    Shortlist threats = {places, .room = SKILL_LIMITS[pilot->setup.skill].threats};
    add_partner(sight, &pilot->random);
    rank_threats(&threats, view, world, player);
    for (int i = 0; i < threats.count; i++) {
        Body body = places[i].body;
        add_blurred(sight,
                    body.pool
                        ? thing_of_body(sight, body)
                        : thing_of_warning(world, player, &world->state.spawn_warnings[body.index]),
                    &pilot->random);
    }
    find_goal(sight, &pilot->setup);
    if (pilot->setup.style == STYLE_FULL)
        add_beacon(sight, view, &pilot->random);
    add_flocks(sight, &threats, view, &pilot->random);
    sight->wall_count =
        nearest_walls(world, view.at, view.speed * GESTURE_STEPS * TICKS_PER_PLAN, sight->walls);
}
