/* A player for the example games. It uses only the keys, and each of its decisions takes effect
 * after a reaction time. It tries a few moves in a rough model of the next second, and takes the
 * one that keeps clear of chasers and comes nearest to its aim. */
#ifndef EXAMPLES_PLAYER_H
#define EXAMPLES_PLAYER_H

#include <string.h>

#include "sim/edges.h"
#include "sim/ship_control.h"

enum {
    TICKS_PER_DECISION = 6,
    TICKS_AHEAD = 40,
    MAX_REACTION = 24,
    THREATS_WATCHED = 10,
    HEADINGS_TRIED = 8
};

/* What the player wants to do now. */
typedef struct {
    sa_vec2 place;
    bool shoots; /* the place is a target to fire at, and not somewhere to go */
} Wish;

typedef Wish WishMaker(const World *world);

typedef struct {
    WishMaker *wish;
    int reaction; /* in ticks */
    Actions decided[MAX_REACTION + TICKS_PER_DECISION];
} TestPlayer;

/* A move is to turn to a heading and fly that way. */
typedef struct {
    float heading;
    bool thrusts;
} Move;

typedef struct {
    sa_vec2 at;
    float heading, speed, turn, radius;
    bool collides;
} Threat;

static Actions keys_for(const ShipControl *ship, const Kind *kind, Move move)
{
    if (kind->control == CONTROL_FOUR_WAY) {
        sa_vec2 way = sa_scale(sa_direction(move.heading), move.thrusts);
        return (Actions){
            (unsigned)((way.x < -0.4f) << ACTION_LEFT | (way.x > 0.4f) << ACTION_RIGHT |
                       (way.y < -0.4f) << ACTION_THRUST | (way.y > 0.4f) << ACTION_DOWN)};
    }
    float arc = sa_arc(ship->heading, move.heading);
    return (Actions){(unsigned)((arc < -3) << ACTION_LEFT | (arc > 3) << ACTION_RIGHT |
                                move.thrusts << ACTION_THRUST | 1 << ACTION_FIRE)};
}

static int watch_threats(const World *world, Threat threats[THREATS_WATCHED])
{
    Ranked nearest[THREATS_WATCHED];
    Shortlist list = {nearest, THREATS_WATCHED};
    sa_vec2 ship = ship_position(world, world_player(world));
    FOR_EACH_POOL (pool, world)
        for (int i = 0; i < pool->count; i++)
            if (pool_is_harmful(pool, i))
                shortlist_offer(&list, (Body){pool, i}, sa_distance(ship, pool_position(pool, i)));
    for (int i = 0; i < list.count; i++) {
        Body body = nearest[i].body;
        int target = body.pool->kind->target.index;
        bool hunts_ship = target <= PLAYER_KIND || world->pools[target].count == 0;
        threats[i] = (Threat){body_position(body),
                              body_heading(body),
                              body.pool->speed[body.index],
                              hunts_ship ? body.pool->turn[body.index] : 0,
                              body_radius(body),
                              body.pool->kind->collide};
    }
    return list.count;
}

/* Moves the threats by one tick. Returns a cost for their nearness, less a reward for any two that
 * destroy each other. */
static float advance_threats(Threat *threats, int *count, sa_vec2 ship, float radius)
{
    float cost = 0;
    for (Threat *threat = threats; threat < threats + *count; threat++) {
        threat->heading =
            sa_turn_toward(threat->heading, sa_bearing(threat->at, ship), threat->turn);
        threat->at = sa_add(threat->at, sa_scale(sa_direction(threat->heading), threat->speed));
        float gap = sa_distance(threat->at, ship) - threat->radius - radius;
        cost += gap < 2 ? 3000 : 3 * fmaxf(0, 35 - gap);
    }
    for (int i = 1; i < *count && threats[i].collides; i++) {
        for (int j = 0; j < i; j++) {
            if (sa_distance(threats[i].at, threats[j].at) > 2 * threats[i].radius)
                continue;
            threats[i] = threats[--*count];
            threats[j] = threats[--*count];
            return cost - 500;
        }
    }
    return cost;
}

/* Flies the keys that are already decided and then a move. It stores the move's first keys. */
static float try_move(const TestPlayer *player, const World *world, Wish wish, Move move,
                      Actions keys[TICKS_PER_DECISION])
{
    const Kind *kind = world_ship(world)->kind;
    ShipControl ship = ship_control_of(world, world_player(world));
    Threat threats[THREATS_WATCHED];
    int count = watch_threats(world, threats);
    float cost = 0;
    float closest = INFINITY;
    for (int tick = -player->reaction; tick < TICKS_AHEAD; tick++) {
        Actions actions =
            tick < 0 ? player->decided[tick + player->reaction] : keys_for(&ship, kind, move);
        if (tick >= 0 && tick < TICKS_PER_DECISION)
            keys[tick] = actions;
        ship_control_step(&ship, kind, actions);
        ship.position = edges_inside(world->arena, ship.position, kind->radius.high);
        cost += advance_threats(threats, &count, ship.position, kind->radius.high);
        cost += sa_distance(ship.position, edges_inside(world->arena, ship.position, 50)) / 4;
        closest = fminf(closest, sa_distance(ship.position, wish.place));
    }
    if (!wish.shoots)
        return cost + closest;
    return cost + fabsf(sa_distance(ship.position, wish.place) - 200) / 2 +
           3 * fabsf(sa_arc(ship.heading, sa_bearing(ship.position, wish.place)));
}

static void decide(TestPlayer *player, const World *world)
{
    Wish wish = player->wish(world);
    ShipControl ship = ship_control_of(world, world_player(world));
    for (int tick = 0; tick < player->reaction; tick++)
        ship_control_step(&ship, world_ship(world)->kind, player->decided[tick]);
    float bearing = sa_bearing(ship.position, wish.place);
    float least = INFINITY;
    for (int i = 0; i <= HEADINGS_TRIED; i++) {
        Actions keys[TICKS_PER_DECISION];
        Move move = {bearing + 360 * (float)i / HEADINGS_TRIED, i < HEADINGS_TRIED};
        float cost = try_move(player, world, wish, move, keys);
        if (cost < least)
            memcpy(player->decided + player->reaction, keys, sizeof keys);
        least = fminf(least, cost);
    }
}

static Actions player_act(TestPlayer *player, const World *world)
{
    if (world->state.tick % TICKS_PER_DECISION == 0)
        decide(player, world);
    Actions now = player->decided[0];
    memmove(player->decided, player->decided + 1, sizeof player->decided - sizeof now);
    return now;
}

/* ---- What to aim for in each game ---- */

static sa_vec2 middle_of(const World *world)
{
    return sa_vec(world->arena->width / 2, world->arena->height / 2);
}

static Body nearest_to_ship(const World *world, Role role)
{
    return world_nearest(world, role, ship_position(world, world_player(world)), EDGES_OPEN);
}

static Wish shoot_at(const World *world, Body enemy)
{
    const float shot_speed = 12;
    float ticks =
        world_distance(world, enemy, ship_position(world, world_player(world))) / shot_speed;
    return (Wish){sa_add(body_position(enemy), sa_scale(body_step(enemy), ticks + 12)), true};
}

/* Goes to an upgrade's gate if there is one, or else to the nearest pickup. */
static Wish collect(const World *world)
{
    const Choice *choice = &world_player(world)->choice;
    Body pickup = nearest_to_ship(world, ROLE_PICKUP);
    if (choice->count > 0)
        return (Wish){segment_at(choice->gates[choice->count / 2], 0.5f)};
    return (Wish){pickup.pool ? body_position(pickup) : middle_of(world)};
}

/* Shoots the chaser that is nearest to the ally. */
static Wish defend(const World *world)
{
    Body ally = nearest_to_ship(world, ROLE_ALLY);
    sa_vec2 post = ally.pool ? body_position(ally) : middle_of(world);
    Body enemy = world_nearest(world, ROLE_CHASER, post, EDGES_OPEN);
    return enemy.pool ? shoot_at(world, enemy) : (Wish){post};
}

/* Collects while there is anything to collect, and shoots in between. */
static Wish collect_or_shoot(const World *world)
{
    Body enemy = nearest_to_ship(world, ROLE_CHASER);
    return enemy.pool && world_count(world, ROLE_PICKUP) == 0 ? shoot_at(world, enemy)
                                                              : collect(world);
}

/* Flies round the middle of the arena, and takes a pickup only when chasers are close behind. */
static Wish lure(const World *world)
{
    sa_vec2 ship = ship_position(world, world_player(world));
    Body enemy = nearest_to_ship(world, ROLE_CHASER);
    if (enemy.pool && world_distance(world, enemy, ship) < 170)
        return collect(world);
    return (Wish){sa_add(middle_of(world),
                         sa_scale(sa_direction(sa_bearing(middle_of(world), ship) + 40), 200))};
}

#endif
