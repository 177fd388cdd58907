#include "sim/loadout.h"

#include <stdlib.h>
#include <string.h>

#include "arena/changes.h"

static void apply_upgrade(Loadout *loadout, const Arena *arena, const Upgrade *upgrade)
{
    for (const NumberChange *change = upgrade->changes;
         change < upgrade->changes + upgrade->change_count; change++) {
        if (change->is_for_rule)
            change_apply(change, arena, &loadout->rules[change->target]);
        bool is_line = change - upgrade->changes >= upgrade->change_count - upgrade->line_count;
        for (int kind = 0; kind < arena->kind_count; kind++) {
            if (!change_reaches(change, &arena->kinds[kind], kind))
                continue;
            change_apply(change, arena, &loadout->kinds[kind]);
            if (is_line)
                change_apply(change, arena, &loadout->ally_kinds[kind]);
        }
    }
}

static void change_numbers(Loadout *loadout, const Arena *arena, const Player *player)
{
    memcpy(loadout->kinds, arena->kinds, (size_t)arena->kind_count * sizeof(Kind));
    memcpy(loadout->ally_kinds, arena->kinds, (size_t)arena->kind_count * sizeof(Kind));
    memcpy(loadout->rules, arena->rule_list, (size_t)arena->rule_count * sizeof(Rule));
    for (int i = 0; i < player->upgrade_count; i++)
        for (int level = 0; level < player->levels[player->upgrades[i]]; level++)
            apply_upgrade(loadout, arena, &arena->upgrades[player->upgrades[i]]);
}

/* Returns 0 for a rule that is always active, n for one that the player's nth upgrade makes active,
 * and -1 for one that is not active. */
static int rank_of(const Rule *rule, const Player *player)
{
    for (int i = 0; i < player->upgrade_count; i++)
        if ((rule->owners >> player->upgrades[i] & 1) &&
            player->levels[player->upgrades[i]] >= rule->level)
            return i + 1;
    return rule->owners == 0 ? 0 : -1;
}

static void list_active_rules(Loadout *loadout, const Arena *arena, const Player *player)
{
    int ranks[MAX_RULES];
    int count = 0;
    for (int i = 0; i < arena->rule_count; i++)
        ranks[i] = rank_of(&arena->rule_list[i], player);
    for (RuleEvent event = 0; event < ON_COUNT; event++) {
        for (int rank = 0; rank <= player->upgrade_count; rank++)
            for (int i = 0; i < arena->rule_count; i++)
                if (ranks[i] == rank && arena->rule_list[i].on == event)
                    loadout->active[count++] = i;
        loadout->first[event + 1] = count;
    }
}

static void rebuild(Loadout *loadout, const Arena *arena, const Player *player)
{
    memcpy(loadout->upgrades, player->upgrades, sizeof loadout->upgrades);
    memcpy(loadout->levels, player->levels, sizeof loadout->levels);
    if (loadout->kinds)
        change_numbers(loadout, arena, player);
    list_active_rules(loadout, arena, player);
}

bool loadout_create(Loadout *loadout, const Arena *arena, const Player *player)
{
    *loadout = (Loadout){0};
    if (arena->upgrade_count > 0) {
        loadout->kinds = malloc((size_t)arena->kind_count * sizeof(Kind));
        loadout->ally_kinds = malloc((size_t)arena->kind_count * sizeof(Kind));
        loadout->rules = malloc(((size_t)arena->rule_count + 1) * sizeof(Rule));
        if (!loadout->kinds || !loadout->ally_kinds || !loadout->rules)
            return false;
    }
    rebuild(loadout, arena, player);
    return true;
}

void loadout_destroy(Loadout *loadout)
{
    free(loadout->kinds);
    free(loadout->ally_kinds);
    free(loadout->rules);
}

void loadout_refresh(Loadout *loadout, const Arena *arena, const Player *player)
{
    if (memcmp(loadout->upgrades, player->upgrades, sizeof loadout->upgrades) != 0 ||
        memcmp(loadout->levels, player->levels, sizeof loadout->levels) != 0)
        rebuild(loadout, arena, player);
}
