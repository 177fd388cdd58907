#include "pilot/staying.h"

static bool ends_game(const Arena *arena, int upgrade)
{
    for (const Rule *rule = arena->rule_list; rule < arena->rule_list + arena->rule_count; rule++)
        if (rule->upgrade.index == upgrade && rule->on == ON_UPGRADE &&
            rule->effects & (DO_WIN | DO_LOSE))
            return true;
    return false;
}

int gate_for_staying(const PilotSetup *setup, const World *world, const Player *player)
{
    int staying = -1;
    bool one_ends = false;
    for (int i = player->choice.count - 1; i >= 0 && setup->flies_with_person; i--) {
        if (ends_game(world->arena, player->choice.upgrades[i]))
            one_ends = true;
        else
            staying = i;
    }
    return one_ends ? staying : -1;
}
