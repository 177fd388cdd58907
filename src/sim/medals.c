#include "sim/medals.h"

Medal medal_for(const Arena *arena, int64_t result)
{
    if (!arena_is_trial(arena))
        return MEDAL_NONE;
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        int needs = arena->medals[medal];
        if (needs > 0 && (arena->ranking == RANKING_TIME ? result <= needs : result >= needs))
            return medal;
    }
    return MEDAL_NONE;
}

Medal medal_earned(const World *world)
{
    const WorldState *state = &world->state;
    if (world->arena->ranking == RANKING_TIME)
        return state->outcome == OUTCOME_WON ? medal_for(world->arena, state->tick) : MEDAL_NONE;
    return state->outcome == OUTCOME_PLAYING ? MEDAL_NONE
                                             : medal_for(world->arena, world_score(world));
}

Medal medal_after(const Arena *arena, Medal medal)
{
    for (Medal next = medal + 1; next < MEDAL_COUNT; next++)
        if (arena->medals[next] > 0)
            return next;
    return MEDAL_NONE;
}
