#include "view/builds.h"

static const Upgrade *first_of_color(const Arena *arena, uint32_t color)
{
    for (const Upgrade *upgrade = arena->upgrades; upgrade < arena->upgrades + arena->upgrade_count;
         upgrade++)
        if (upgrade->color == color && !upgrade->is_fixed)
            return upgrade;
    return arena->upgrades;
}

int upgrade_color_number(const Arena *arena, const Upgrade *upgrade)
{
    const Upgrade *first = first_of_color(arena, upgrade->color);
    int number = 0;
    for (const Upgrade *other = arena->upgrades; other < first; other++)
        number += !other->is_fixed && first_of_color(arena, other->color) == other;
    return number;
}

static BonusProgress progress_toward(const Upgrade *bonus, const Player *player, int upgrade)
{
    const Squads *required = &bonus->required;
    BonusProgress progress = {.needed = bonus->enough > 0 && bonus->enough < required->count
                                            ? bonus->enough
                                            : required->count};
    for (const Squad *item = required->list; item < required->list + required->count; item++) {
        int level = player->levels[item->kind.index] + (item->kind.index == upgrade);
        progress.held += level >= item->count;
        if (item->kind.index != upgrade)
            continue;
        progress.bonus = bonus;
        progress.least_level = item->count;
        progress.is_step = level == item->count;
    }
    return progress;
}

BonusProgress bonus_progress(const Arena *arena, const Player *player, int upgrade)
{
    BonusProgress best = {0};
    for (int i = 0; i < arena->upgrade_count && !best.is_step; i++) {
        if (!upgrade_is_set_bonus(&arena->upgrades[i]) || player->levels[i] > 0)
            continue;
        BonusProgress progress = progress_toward(&arena->upgrades[i], player, upgrade);
        if (progress.bonus && (!best.bonus || progress.is_step))
            best = progress;
    }
    return best;
}
