#include "sim/beacons.h"

#include "sim/edges.h"
#include "sim/players.h"
#include "sim/ship_control.h"

enum {
    /* With no partner flying there can be no rescue, so a ship waits for only this many ticks. */
    LONGEST_LONE_WAIT = TICKS_PER_SECOND
};

void beacon_drift(World *world, const Player *player)
{
    ShipControl control = ship_control_of(world, player);
    const float speed = arena_is_versus(world->arena) ? 0 : ship_kind(world, player)->beacon_speed;
    sa_vec2 way = sa_sub(arena_middle(world->arena), control.position);
    control.step = sa_scale(sa_normalize(way), fminf(sa_length(way), speed));
    control.position = sa_add(control.position, control.step);
    ship_move(world, player_ship(world, player), &control);
}

/* The ship has a grace period and its `blast` again, because chasers may be on top of it. */
static void bring_back(World *world, Player *player)
{
    player->is_out = false;
    player->safe_through = world->state.tick + ship_kind(world, player)->grace;
    ship_blast(world, player);
}

void beacons_rescue(World *world, Player *rescuer)
{
    FOR_EACH_PLAYER_IN_TURN (player, world) {
        if (!player->is_out || !players_are_partners(player, rescuer) || player->lives == 0)
            continue;
        Enclosure inside;
        enclosure_make(&inside, &rescuer->loop,
                       edges_seam(world->arena, world_ship(world)->kind->edges));
        if (!enclosure_holds(&inside, ship_position(world, player)))
            continue;
        rescuer->rescues++;
        player_emit(world, player, EVENT_RESCUED, rescuer->body);
        bring_back(world, player);
    }
}

static void return_unrescued(World *world, Player *player)
{
    const int cost = player->lives > 1 && !world_is_training(world);
    side_set_lives(world, player, player->lives - cost);
    player_emit(world, player, EVENT_RETURNED, cost);
    bring_back(world, player);
}

void beacons_recall(World *world)
{
    FOR_EACH_PLAYER_IN_TURN (player, world)
        if (player->is_out && player->lives > 0)
            return_unrescued(world, player);
}

static bool has_flying_partner(const World *world, const Player *player)
{
    FOR_EACH_PLAYER (other, world)
        if (players_are_partners(player, other) && !other->is_out)
            return true;
    return false;
}

/* Returns the ship that has waited longest of those that can return now, or NULL. */
static Player *next_to_return(World *world)
{
    Player *next = NULL;
    FOR_EACH_PLAYER_IN_TURN (player, world)
        if (player->is_out && player->returns_at <= world->state.tick &&
            beacon_can_return(world, player) && (!next || player->returns_at < next->returns_at))
            next = player;
    return next;
}

void beacons_advance(World *world)
{
    if (world->state.player_count == 1)
        return;
    FOR_EACH_PLAYER (player, world) {
        player->is_out |= player->lives == 0;
        if (!player->is_out || has_flying_partner(world, player))
            continue;
        if (!beacon_can_return(world, player))
            side_set_lives(world, player, 0);
        if (player->returns_at > world->state.tick + LONGEST_LONE_WAIT)
            player->returns_at = world->state.tick + LONGEST_LONE_WAIT;
    }
    for (Player *player; (player = next_to_return(world));)
        return_unrescued(world, player);
}
