#include "view/scene/objective.h"

#include "base/clamp.h"
#include "base/strings.h"
#include "sim/goals.h"
#include "view/scene/bosses.h"

bool arena_has_objectives(const Arena *arena)
{
    FOR_EACH_KIND (kind, arena)
        if (kind->boss && kind->weakness != WEAK_TO_ALL && arena->wave_count > 0)
            return true;
    return arena_has_wave_goals(arena);
}

static bool has_open_armour(const World *world)
{
    FOR_EACH_POOL (pool, world)
        for (int i = 0; pool->kind->boss && pool->opening && i < pool->count; i++)
            if (pool->opening[i] > 0)
                return true;
    return false;
}

/* Says which move hurts a boss. */
static void describe_boss(Objective *objective, const World *world, const Kind *boss)
{
    const char *before = "Destroy ", *after = "";
    if (has_open_armour(world)) {
        str_copy(objective->words, sizeof objective->words, "Its armour is open: hit it now!");
        return;
    }
    if (boss->weakness == WEAK_TO_LOOP) {
        before = "Fly wide loops round ";
    } else if (boss->weakness == WEAK_TO_BREAK) {
        before = "Make ";
        after = " miss you";
    } else if (boss->weakness == WEAK_TO_WRECK) {
        before = boss->spin_out > 0 ? "Crash " : "Crash hunters into ";
        after = boss->spin_out > 0 ? " into walls" : "";
    }
    str_append(objective->words, sizeof objective->words, "%s%s%s", before, kind_title(boss),
               after);
}

static void describe_escort(Objective *objective, const World *world)
{
    const Pool *pool = &world->pools[world_wave(world)->escort.index];
    const char *article = pool->kind->title[0] ? "" : "the ";
    objective->is_lost = pool_expected(pool) == 0;
    str_append(objective->words, sizeof objective->words, "%s %s%s",
               objective->is_lost ? "You have lost" : "Escort", article, kind_title(pool->kind));
    str_append(objective->count, sizeof objective->count, "%d%%", world->state.wave_progress);
    str_copy(objective->full_count, sizeof objective->full_count, "100%");
}

static void describe_count(Objective *objective, const World *world)
{
    /* The words before the number, and those after it for one and for several. */
    static const struct {
        const char *verb, *one, *several;
    } PHRASES[] = {[WAVE_KILLS] = {"Destroy", "enemy", "enemies"},
                   [WAVE_LOOP] = {"Take", "in one wide loop", "in one wide loop"},
                   [WAVE_BREAKS] = {"Make", "hunter miss you", "hunters miss you"},
                   [WAVE_WRECKS] = {"Wreck", "hunter", "hunters"},
                   [WAVE_GATES] = {"Fly through", "gate", "gates"}};
    const WaveGoal goal = goal_of(world);
    const int target = goal_target(world);
    str_append(objective->words, sizeof objective->words, "%s %s %s", PHRASES[goal].verb,
               number_grouped(target).text,
               target == 1 ? PHRASES[goal].one : PHRASES[goal].several);
    str_append(objective->count, sizeof objective->count, "%s/%s",
               number_grouped(world->state.wave_progress).text, number_grouped(target).text);
    str_append(objective->full_count, sizeof objective->full_count, "%s/%s",
               number_grouped(target).text, number_grouped(target).text);
}

static int ticks_left_of(const World *world)
{
    const Wave *wave = world_wave(world);
    return wave->time == 0 || world_is_in_last_wave(world) ? NO_CLOCK
                                                           : wave->time - world->state.wave_age;
}

Objective objective_of(const World *world)
{
    const Arena *arena = world->arena;
    Objective objective = {.ticks_left = NO_CLOCK};
    if (!arena_has_objectives(arena) || world->state.between_waves || world->state.waves_done)
        return objective;
    objective.ticks_left = ticks_left_of(world);
    if (goal_of(world) == WAVE_CLEAR) {
        const Kind *boss = boss_alive(world) ? boss_alive(world)->kind : boss_of_wave(world);
        if (boss)
            describe_boss(&objective, world, boss);
        else
            str_copy(objective.words, sizeof objective.words, "Destroy them all");
        return objective;
    }
    (goal_of(world) == WAVE_ESCORT ? describe_escort : describe_count)(&objective, world);
    objective.share = clamp((float)world->state.wave_progress / (float)goal_target(world), 0, 1);
    objective.half_earns =
        arena->wave_offers && arena->missed_gates > 0 && !world_is_training(world);
    return objective;
}

bool objective_needs_wide_loop(const World *world)
{
    FOR_EACH_POOL (pool, world)
        if (pool->count > 0 && pool->kind->weakness == WEAK_TO_LOOP)
            return true;
    return goal_of(world) == WAVE_LOOP;
}
