#include "pilot/staying.h"

#include "sim/upgrades.h"

int gate_for_staying(const PilotSetup *setup, const World *world, const Player *player)
{
    return setup->flies_with_person ? gate_that_goes_on(world, player) : -1;
}

bool waits_for_person(const PilotSetup *setup, const World *world, const Player *player)
{
    return gate_for_staying(setup, world, player) >= 0 && !partner_has_chosen(world, player);
}

sa_vec2 place_to_wait(const World *world, const Player *player)
{
    const float row = player->choice.gates[0].from.y, height = world->arena->height;
    return sa_vec(world->arena->width / 2, 2 * row > height ? row / 2 : (row + height) / 2);
}
