#include "sim/rules/upgrades.h"

enum {
    TICKS_TO_OPEN = 110 /* so that none is flown through before it can be seen */
};

/* As shares of the arena's sides. */
static const float GATE_SPACING = 0.28f, GATE_WIDTH = 0.11f, GATE_OFFSET = 0.12f;

static void take(World *world, int index)
{
    const Upgrade *upgrade = &world->arena->upgrades[index];
    Player *player = &world->state.player;
    Pool *ship = world_ship(world);
    player->upgrades[player->upgrade_count++] = index;
    player->lives += player->lives > 0 ? upgrade->lives : 0;
    perks_add(&player->perks, &upgrade->perks);
    ship->speed[0] = fminf(ship->speed[0] * (1 + upgrade->perks.speed), MAX_SPEED);
    ship->turn[0] = fminf(ship->turn[0] * (1 + upgrade->perks.turn), fmaxf(ship->turn[0], 180));
}

void upgrades_begin(World *world)
{
    for (int i = 0; i < world->arena->upgrade_count; i++)
        if (world->arena->upgrades[i].owned)
            take(world, i);
}

static bool is_taken(const Player *player, int upgrade)
{
    for (int i = 0; i < player->upgrade_count; i++)
        if (player->upgrades[i] == upgrade)
            return true;
    return false;
}

/* They lie in a row, on the far side of the middle from the ship. */
static void place_gates(World *world)
{
    const Arena *arena = world->arena;
    Choice *choice = &world->state.choice;
    float y = arena->height *
              (0.5f + (2 * world_ship(world)->y[0] < arena->height ? GATE_OFFSET : -GATE_OFFSET));
    sa_vec2 half = sa_vec(arena->width * GATE_WIDTH / 2, 0);
    for (int i = 0; i < choice->count; i++) {
        sa_vec2 middle = sa_vec(
            arena->width * (0.5f + GATE_SPACING * ((float)i - (float)(choice->count - 1) / 2)), y);
        choice->gates[i] = (Segment){sa_sub(middle, half), sa_add(middle, half)};
    }
}

bool choice_open(World *world)
{
    Choice *choice = &world->state.choice;
    Random random = world_random_for(world, DRAW_UPGRADES, world->state.wave);
    int left[MAX_UPGRADES];
    int count = 0;
    for (int i = 0; i < world->arena->upgrade_count; i++)
        if (!is_taken(&world->state.player, i))
            left[count++] = i;
    *choice = (Choice){0};
    while (choice->count < GATES && count > 0) {
        int *drawn = &left[random_below(&random, count)];
        choice->upgrades[choice->count++] = *drawn;
        *drawn = left[--count];
    }
    place_gates(world);
    return choice->count > 0;
}

bool choice_is_ready(const World *world)
{
    return world->state.choice.count > 0 && world->state.choice.age >= TICKS_TO_OPEN;
}

static int gate_crossed(const World *world)
{
    const Choice *choice = &world->state.choice;
    const Pool *ship = world_ship(world);
    sa_vec2 end = pool_position(ship, 0);
    Segment step = {ship->kind->edges == EDGES_WRAP ? sa_sub(end, pool_step(ship, 0))
                                                    : pool_start(ship, 0),
                    end};
    for (int i = 0; i < choice->count; i++)
        if (segments_meet(step, choice->gates[i]).distance == 0)
            return i;
    return -1;
}

bool choice_settle(World *world)
{
    WorldState *state = &world->state;
    Choice *choice = &state->choice;
    int gate = choice_is_ready(world) ? gate_crossed(world) : -1;
    state->choosing_ticks++;
    state->player.multiplier_changed++; /* it does not fall meanwhile */
    if (++choice->age >= CHOICE_TICKS && gate < 0)
        gate = 0;
    if (gate < 0)
        return false;
    take(world, choice->upgrades[gate]);
    events_add(&world->events,
               (Event){EVENT_UPGRADED, PLAYER_KIND, segment_at(choice->gates[gate], 0.5f), 0,
                       choice->upgrades[gate]});
    choice->count = 0;
    return true;
}
