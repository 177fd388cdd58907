#include "replay/assistance.h"

enum {
    TELLING_MOVES = 10,
    FEWEST_MOVES = 3, /* in a run that is the pilot's from end to end */

    /* The pilot is dismissed once the two have differed for this many ticks, and this share of all.
     */
    GRACE_TICKS = 40,
    TICKS_FOR_ONE_APART = 10
};

static const char PILOTED[] = "the pilot's moves";

/* Only what moves the ship counts, so keys that do nothing cannot disguise it. */
static bool steer_alike(const Arena *arena, Actions a, Actions b)
{
    if (arena_uses_pointer(arena))
        return actions_have(a, ACTION_POINTER) == actions_have(b, ACTION_POINTER) &&
               (!actions_have(a, ACTION_POINTER) || sa_distance(a.pointer, b.pointer) < 1);
    return actions_axis(a, ACTION_LEFT, ACTION_RIGHT) ==
               actions_axis(b, ACTION_LEFT, ACTION_RIGHT) &&
           actions_have(a, ACTION_THRUST) == actions_have(b, ACTION_THRUST);
}

static void ask_the_pilot(Assistance *assistance, const World *world, Actions actions)
{
    const Arena *arena = world->arena;
    Actions advice = pilot_act(&assistance->pilot, world);
    bool alike = steer_alike(arena, advice, actions);
    assistance->ticks_apart += !alike;
    assistance->shared_moves += alike && !steer_alike(arena, advice, assistance->pilot_before) &&
                                !steer_alike(arena, actions, assistance->player_before);
    assistance->pilot_before = advice;
    assistance->player_before = actions;
    if (assistance->shared_moves >= TELLING_MOVES)
        assistance->found = PILOTED;
}

void assistance_watch(Assistance *assistance, const World *world, Actions actions)
{
    if (assistance->found)
        return;
    if (actions_have(actions, ACTION_AI_OFF))
        assistance->found = "the AI was off";
    else if (actions.steers.count > 0)
        assistance->found = "a brain steered the chasers";
    else if (actions.held & TUNING_ACTIONS)
        assistance->found = "tuning";
    else if (assistance->ticks_apart <= GRACE_TICKS + world->state.tick / TICKS_FOR_ONE_APART)
        ask_the_pilot(assistance, world, actions);
    else
        assistance->ticks_apart = INT32_MAX;
}

const char *assistance_found(const Assistance *assistance)
{
    if (!assistance->found && assistance->ticks_apart == 0 &&
        assistance->shared_moves >= FEWEST_MOVES)
        return PILOTED;
    return assistance->found;
}
