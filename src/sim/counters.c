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

static void set(const Arena *arena, Player *player, int counter, int value)
{
    int most = arena->counters[counter].most;
    value = value < most ? value : most;
    player->counters[counter] = value > 0 ? value : 0;
}

static void add(const Arena *arena, Player *player, const Squads *counts, int sign)
{
    for (const Squad *item = counts->list; item < counts->list + counts->count; item++)
        set(arena, player, item->kind.index,
            player->counters[item->kind.index] + sign * item->count);
}

void counters_spend(const Arena *arena, Player *player, const Rule *rule)
{
    add(arena, player, &rule->spend, -1);
}

void counters_change(const Arena *arena, Player *player, const Rule *rule)
{
    for (int i = 0; i < rule->set.count; i++)
        set(arena, player, rule->set.list[i].kind.index, rule->set.list[i].count);
    add(arena, player, &rule->add, 1);
}
