#include "sim/outcome.h"

bool time_is_up(const World *world)
{
    return world->arena->time_limit > 0 && world->state.tick >= world->arena->time_limit;
}

static bool goal_is_met(const World *world, const Player *player)
{
    switch (world->arena->goal) {
    case GOAL_SCORE:
        return world_score(world) >= world->arena->target;
    case GOAL_CLEAR:
        return world->state.waves_done && world_is_cleared(world);
    case GOAL_SURVIVE:
        return time_is_up(world);
    case GOAL_COURSE:
        return world->arena->checkpoint_count > 0 &&
               player->checkpoints_passed == world->arena->checkpoint_count;
    case GOAL_LOOP:
        return player->best_loop >= world->arena->target;
    case GOAL_NONE:
        break;
    }
    return false;
}

/* Whether the last ally has died in a game that has no ship (`control = orders`), which loses
 * it. */
static bool allies_are_lost(const World *world)
{
    return !arena_has_ship(world->arena) && world->has_allies && world_count(world, ROLE_ALLY) == 0;
}

void outcome_decide(World *world)
{
    WorldState *state = &world->state;
    int chasers = world_count(world, ROLE_CHASER);
    if (chasers > state->peak_chasers)
        state->peak_chasers = chasers;
    if (world_is_training(world))
        return;

    /* After a draw there is another round, and after a failed case another case. */
    bool anyone_lives = arena_is_versus(world->arena) || arena_is_challenge(world->arena);
    bool won = state->verdict == OUTCOME_WON || (state->has_won && state->waves_done);
    FOR_EACH_PLAYER (player, world) {
        anyone_lives |= player->lives > 0;
        won |= goal_is_met(world, player);
    }
    bool too_late = time_is_up(world) && world->arena->goal != GOAL_SURVIVE;
    if (!anyone_lives || allies_are_lost(world) || too_late || state->verdict == OUTCOME_LOST)
        state->outcome = state->has_won ? OUTCOME_WON : OUTCOME_LOST;
    else if (won)
        state->outcome = OUTCOME_WON;
    if (state->outcome != OUTCOME_PLAYING)
        players_emit(world, state->outcome == OUTCOME_WON ? EVENT_WON : EVENT_LOST, 0);
}

/* ---- Medals ---- */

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
