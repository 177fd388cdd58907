#include "sim/upgrades.h"

#include <string.h>

#include "arena/changes.h"
#include "sim/rules.h"

enum {
    /* For this many ticks after they appear, the upgrade gates cannot be used, so that nobody takes
     * an upgrade before seeing it. */
    TICKS_TO_OPEN = 110
};

/* The layout of the gates. The spacing and the width are fractions of the arena's width, and the
 * offset from the middle is a fraction of its height. */
static const float GATE_SPACING = 0.28f, GATE_WIDTH = 0.11f, GATE_OFFSET = 0.12f;

/* ---- Taking upgrades ---- */

/* Changes the numbers that a ship keeps in its pool, and does not read from its kind. */
static void change_ship(const Arena *arena, Body ship, const NumberChange *change)
{
    float *speed = &ship.pool->speed[ship.index];
    float *turn = &ship.pool->turn[ship.index];
    if (change_is_for(change, arena, PLAYER_KIND, offsetof(Kind, speed)))
        *speed = change_number(change, arena, *speed);
    if (change_is_for(change, arena, PLAYER_KIND, offsetof(Kind, turn)))
        *turn = fminf(change_number(change, arena, *turn), fmaxf(*turn, 180));
    if (change_is_for(change, arena, PLAYER_KIND, offsetof(Kind, radius)))
        ship.pool->radius[ship.index] = change_number(change, arena, body_radius(ship));
}

static void take_upgrade(World *world, Player *player, int index)
{
    const Upgrade *upgrade = &world->arena->upgrades[index];
    if (player->levels[index] == 0)
        player->upgrades[player->upgrade_count++] = index;
    /* A wave's `offer` can be taken at each repeat, but does not rise past its last level. */
    if (player->levels[index] == upgrade->levels) {
        rules_report_upgrade(world, player, index);
        return;
    }
    player->levels[index]++;
    if (player->lives > 0)
        side_set_lives(world, player, player->lives + upgrade->lives);
    perks_add(&player->perks, &upgrade->perks);
    for (int i = 0; i < upgrade->change_count; i++)
        change_ship(world->arena, player_ship(world, player), &upgrade->changes[i]);
    loadout_refresh(&world->loadouts[player->body], world->arena, player);
    rules_report_upgrade(world, player, index);
}

void upgrades_take_owned(World *world, Player *player)
{
    for (int i = 0; i < world->arena->upgrade_count; i++) {
        const Upgrade *upgrade = &world->arena->upgrades[i];
        if (!upgrade->owned || player->levels[i] > 0 ||
            !upgrade_is_unlocked(upgrade, player->levels))
            continue;
        take_upgrade(world, player, i);
        if (world->state.tick > 0)
            player_emit(world, player, EVENT_UPGRADED, i);
        i = -1; /* Start again, because this upgrade may unlock an earlier one. */
    }
}

/* ---- Offering a choice ---- */

static bool has_free_slot(const Arena *arena, const Player *player)
{
    int used = 0;
    for (int i = 0; i < player->upgrade_count; i++)
        used += upgrade_takes_slot(&arena->upgrades[player->upgrades[i]]);
    return arena->slots == 0 || used < arena->slots;
}

static bool can_be_offered(const Arena *arena, const Player *player, int index)
{
    const Upgrade *upgrade = &arena->upgrades[index];
    if (upgrade->is_fixed)
        return false;
    if (player->levels[index] > 0)
        return player->levels[index] < upgrade->levels;
    return upgrade_is_unlocked(upgrade, player->levels) && has_free_slot(arena, player);
}

/* Returns the y of a new row of gates. It is in the half of the arena that the ships are not in,
 * unless another player's gates are open. All the players share one row, to keep the floor clear.
 */
static float row_of_gates(const World *world, const Player *player)
{
    const float height = world->arena->height;
    FOR_EACH_PLAYER (other, world)
        if (other != player && other->choice.count > 0)
            return other->choice.gates[0].from.y;
    return height * (0.5f + (2 * ships_middle(world).y < height ? GATE_OFFSET : -GATE_OFFSET));
}
static void place_gates(World *world, Player *player)
{
    const Arena *arena = world->arena;
    Choice *choice = &player->choice;
    float y = row_of_gates(world, player);
    sa_vec2 half = sa_vec(arena->width * GATE_WIDTH / 2, 0);
    for (int i = 0; i < choice->count; i++) {
        sa_vec2 middle = sa_vec(
            arena->width * (0.5f + GATE_SPACING * ((float)i - (float)(choice->count - 1) / 2)), y);
        choice->gates[i] = (Segment){sa_sub(middle, half), sa_add(middle, half)};
    }
}

/* Opens one of the choices that a player is owed. Unless they are the wave's own `offer`, its
 * upgrades are drawn at random from those that the player can take. If there are none, the choice
 * is lost. */
static void choice_open(World *world, Player *player)
{
    Choice *choice = &player->choice;
    Random random = world_random_for(world, STREAM_UPGRADES, ++player->offers_made);
    int left[MAX_UPGRADES];
    int count = 0;
    for (int i = 0; i < world->arena->upgrade_count; i++)
        if (can_be_offered(world->arena, player, i))
            left[count++] = i;
    *choice = (Choice){0};
    for (int i = 0; player->gates_owed[0] == FIXED_OFFER && i < world_wave(world)->offer.count; i++)
        choice->upgrades[choice->count++] = world_wave(world)->offer.list[i].kind.index;
    while (choice->count < player->gates_owed[0] && count > 0) {
        int *drawn = &left[random_below(&random, count)];
        choice->upgrades[choice->count++] = *drawn;
        *drawn = left[--count];
    }
    place_gates(world, player);
    player->offers_owed--;
    memmove(player->gates_owed, player->gates_owed + 1, (size_t)player->offers_owed);
}

bool choice_is_ready(const Player *player)
{
    return player->choice.count > 0 && player->choice.age >= TICKS_TO_OPEN;
}

/* Returns the index of the gate that a ship crossed in this tick, or -1. */
static int gate_crossed(const World *world, const Player *player)
{
    const Choice *choice = &player->choice;
    const Segment step = body_latest_move(player_ship(world, player));
    for (int i = 0; i < choice->count; i++)
        if (segments_closest(step, choice->gates[i]).distance == 0)
            return i;
    return -1;
}

static bool ends_game(const Arena *arena, int upgrade)
{
    FOR_EACH_RULE (rule, arena)
        if (rule->upgrade.index == upgrade && rule->on == ON_UPGRADE &&
            rule->effects & (DO_WIN | DO_LOSE))
            return true;
    return false;
}

int gate_that_goes_on(const World *world, const Player *player)
{
    int going_on = -1;
    bool one_ends = false;
    for (int i = player->choice.count - 1; i >= 0; i--) {
        if (ends_game(world->arena, player->choice.upgrades[i]))
            one_ends = true;
        else
            going_on = i;
    }
    return one_ends ? going_on : -1;
}

bool partner_has_chosen(const World *world, const Player *player)
{
    FOR_EACH_PLAYER (other, world)
        if (players_are_partners(player, other) && other->choice.count == 0)
            return true;
    return false;
}

int gate_by_default(const World *world, const Player *player)
{
    const int going_on = gate_that_goes_on(world, player);
    return going_on >= 0 && partner_has_chosen(world, player) ? going_on : 0;
}

static void choice_resolve(World *world, Player *player)
{
    Choice *choice = &player->choice;
    int gate = choice_is_ready(player) && !player->is_out ? gate_crossed(world, player) : -1;
    if (++choice->age >= CHOICE_TICKS && gate < 0)
        gate = gate_by_default(world, player);
    if (gate < 0)
        return;
    take_upgrade(world, player, choice->upgrades[gate]);
    events_add(&world->events,
               (Event){EVENT_UPGRADED, PLAYER_KIND, segment_at(choice->gates[gate], 0.5f), 0,
                       choice->upgrades[gate], player->body});
    choice->count = 0;
    upgrades_take_owned(world, player);
}

void choices_open(World *world)
{
    FOR_EACH_PLAYER (player, world)
        while (player->choice.count == 0 && player->offers_owed > 0 && !world_is_training(world))
            choice_open(world, player);
}

bool choices_are_open(const World *world)
{
    FOR_EACH_PLAYER (player, world)
        if (player->choice.count > 0)
            return true;
    return false;
}

const Player *shown_chooser(const World *world)
{
    FOR_EACH_PLAYER (player, world)
        if (world_player(world)->choice.count == 0 && player->choice.count > 0)
            return player;
    return world_player(world);
}

void choices_advance(World *world)
{
    if (world->state.ai_off)
        return;
    if (world->state.between_waves && choices_are_open(world)) {
        world->state.choosing_ticks++;
        /* Pause the multipliers' timers, so that none falls while there is nothing to fight. */
        FOR_EACH_PLAYER (player, world)
            player->multiplier_changed++;
    }
    FOR_EACH_PLAYER_IN_TURN (player, world)
        if (player->choice.count > 0)
            choice_resolve(world, player);
    choices_open(world);
}
