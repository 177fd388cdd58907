#include "sim/turns.h"

#include <string.h>

static uint64_t mix(uint64_t lot, float number)
{
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return random_scramble(lot + bits + 1);
}

static uint64_t lot_of(const World *world, const Player *player, Actions actions)
{
    const Body ship = player_ship(world, player);
    uint64_t lot = random_scramble(world->state.seed + (uint64_t)world->state.tick);
    lot = random_scramble(lot + (uint64_t)player->score) + actions.held;
    return mix(mix(mix(lot, body_position(ship).x), body_position(ship).y), body_heading(ship));
}

void turns_draw(World *world, const TickActions *actions)
{
    WorldState *state = &world->state;
    uint64_t lots[MAX_PLAYERS] = {0};
    state->first_in_turn = state->player_count;
    FOR_EACH_PLAYER (player, world) {
        const int index = player->body;
        lots[index] = lot_of(world, player, actions->ships[index]);
        int *link = &state->first_in_turn;
        while (*link < state->player_count && lots[*link] <= lots[index])
            link = &state->next_in_turn[*link];
        state->next_in_turn[index] = *link;
        *link = index;
    }
}
