#include "sim/upgrades.h"

enum {
    /* The gates cannot be used for this many ticks, so that nobody takes an upgrade before
     * seeing it. */
    TICKS_TO_OPEN = 110
};

/* The layout of the gates. The spacing and the width are fractions of the arena's width, and the
 * offset from the middle is a fraction of its height. */
static const float GATE_SPACING = 0.28f, GATE_WIDTH = 0.11f, GATE_OFFSET = 0.12f;

static void take_upgrade(World *world, Player *player, int index)
{
    const Upgrade *upgrade = &world->arena->upgrades[index];
    const Body ship = player_ship(world, player);
    player->upgrades[player->upgrade_count++] = index;
    player->lives += player->lives > 0 ? upgrade->lives : 0;
    perks_add(&player->perks, &upgrade->perks);
    ship.pool->speed[ship.index] =
        fminf(ship.pool->speed[ship.index] * (1 + upgrade->perks.speed), MAX_SPEED);
    ship.pool->turn[ship.index] = fminf(ship.pool->turn[ship.index] * (1 + upgrade->perks.turn),
                                        fmaxf(ship.pool->turn[ship.index], 180));
}

void upgrades_begin(World *world, Player *player)
{
    for (int i = 0; i < world->arena->upgrade_count; i++)
        if (world->arena->upgrades[i].owned)
            take_upgrade(world, player, i);
}

static bool is_taken(const Player *player, int upgrade)
{
    for (int i = 0; i < player->upgrade_count; i++)
        if (player->upgrades[i] == upgrade)
            return true;
    return false;
}

/* Places a player's gates in a horizontal row, in the half of the arena that the ship is not in. */
static void place_gates(World *world, Player *player)
{
    const Arena *arena = world->arena;
    Choice *choice = &player->choice;
    float y =
        arena->height *
        (0.5f + (2 * ship_position(world, player).y < arena->height ? GATE_OFFSET : -GATE_OFFSET));
    sa_vec2 half = sa_vec(arena->width * GATE_WIDTH / 2, 0);
    for (int i = 0; i < choice->count; i++) {
        sa_vec2 middle = sa_vec(
            arena->width * (0.5f + GATE_SPACING * ((float)i - (float)(choice->count - 1) / 2)), y);
        choice->gates[i] = (Segment){sa_sub(middle, half), sa_add(middle, half)};
    }
}

/* Offers a player up to GATES different upgrades, chosen at random from those not yet taken. */
static bool choice_open(World *world, Player *player)
{
    Choice *choice = &player->choice;
    Random random = world_random_for(world, STREAM_UPGRADES, world->state.wave);
    int left[MAX_UPGRADES];
    int count = 0;
    for (int i = 0; i < world->arena->upgrade_count; i++)
        if (!is_taken(player, i))
            left[count++] = i;
    *choice = (Choice){0};
    while (choice->count < GATES && count > 0) {
        int *drawn = &left[random_below(&random, count)];
        choice->upgrades[choice->count++] = *drawn;
        *drawn = left[--count];
    }
    place_gates(world, player);
    return choice->count > 0;
}

bool choice_is_ready(const Player *player)
{
    return player->choice.count > 0 && player->choice.age >= TICKS_TO_OPEN;
}

/* Returns the index of the gate that a ship crossed in this tick, or -1. */
static int gate_crossed(const World *world, const Player *player)
{
    const Choice *choice = &player->choice;
    const Body ship = player_ship(world, player);
    sa_vec2 end = body_position(ship);
    Segment step = {ship.pool->kind->edges == EDGES_WRAP ? sa_sub(end, body_step(ship))
                                                         : body_start(ship),
                    end};
    for (int i = 0; i < choice->count; i++)
        if (segments_closest(step, choice->gates[i]).distance == 0)
            return i;
    return -1;
}

static void choice_resolve(World *world, Player *player)
{
    Choice *choice = &player->choice;
    int gate = choice_is_ready(player) ? gate_crossed(world, player) : -1;
    player->choosing_ticks++;
    /* Pause the multiplier's timer, so that it does not fall while the player is choosing. */
    player->multiplier_changed++;
    if (++choice->age >= CHOICE_TICKS && gate < 0)
        gate = 0;
    if (gate < 0)
        return;
    take_upgrade(world, player, choice->upgrades[gate]);
    events_add(&world->events,
               (Event){EVENT_UPGRADED, PLAYER_KIND, segment_at(choice->gates[gate], 0.5f), 0,
                       choice->upgrades[gate]});
    choice->count = 0;
}

bool choices_open(World *world)
{
    bool opened = false;
    FOR_EACH_PLAYER (player, world)
        opened |= choice_open(world, player);
    return opened;
}

bool choices_are_open(const World *world)
{
    FOR_EACH_PLAYER (player, world)
        if (player->choice.count > 0)
            return true;
    return false;
}

void choices_resolve(World *world)
{
    FOR_EACH_PLAYER (player, world)
        if (player->choice.count > 0)
            choice_resolve(world, player);
}
