#include "sim/counters.h"

static bool holds(const Player *player, const Squads *counts)
{
    for (const Squad *item = counts->list; item < counts->list + counts->count; item++)
        if (player->counters[item->kind.index] < item->count)
            return false;
    return true;
}

bool counters_allow(const Player *player, const Rule *rule)
{
    const Squads *limits = &rule->if_at_most;
    for (const Squad *item = limits->list; item < limits->list + limits->count; item++)
        if (player->counters[item->kind.index] > item->count)
            return false;
    return holds(player, &rule->if_at_least) && holds(player, &rule->spend);
}

static void set(World *world, Player *player, int counter, int value)
{
    const Counter *kind = &world->arena->counters[counter];
    value = value < kind->most ? value : kind->most;
    FOR_EACH_PLAYER (other, world)
        if (other == player || kind->is_shared)
            other->counters[counter] = value > 0 ? value : 0;
}

static void add(World *world, Player *player, const Squads *counts, int sign)
{
    for (const Squad *item = counts->list; item < counts->list + counts->count; item++)
        set(world, player, item->kind.index,
            player->counters[item->kind.index] + sign * item->count);
}

void counters_spend(World *world, Player *player, const Rule *rule)
{
    add(world, player, &rule->spend, -1);
}

void counters_change(World *world, Player *player, const Rule *rule)
{
    for (int i = 0; i < rule->set.count; i++)
        set(world, player, rule->set.list[i].kind.index, rule->set.list[i].count);
    add(world, player, &rule->add, 1);
}
