#include "run/assistance.h"

#include "base/strings.h"

enum {
    /* A shared move is a tick in which the player and the built-in pilot make the same change of
     * steering. TELLING_MOVES of them show that the pilot flew. FEWEST_MOVES are enough if the two
     * never disagreed.      */
    TELLING_MOVES = 10,
    FEWEST_MOVES = 3,

    /* Asking the pilot is slow. The ace is no longer asked once it has disagreed with the player
     * for more than 40 ticks plus a tenth of the ticks played. A human level is dropped at once. */
    GRACE_TICKS = 40,
    TICKS_FOR_ONE_APART = 10
};

static const char PILOTED[] = "the moves are the pilot's";

/* Whether two sets of actions move the ship in the same way. Other keys are ignored, so adding keys
 * that do nothing cannot disguise the pilot. */
static bool steer_alike(const Arena *arena, Actions a, Actions b)
{
    if (arena_uses_pointer(arena))
        return actions_have(a, ACTION_POINTER) == actions_have(b, ACTION_POINTER) &&
               (!actions_have(a, ACTION_POINTER) || sa_distance(a.pointer, b.pointer) < 1);
    return actions_axis(a, ACTION_LEFT, ACTION_RIGHT) ==
               actions_axis(b, ACTION_LEFT, ACTION_RIGHT) &&
           actions_have(a, ACTION_THRUST) == actions_have(b, ACTION_THRUST);
}

static void ask_suspect(Suspect *suspect, const World *world, Actions actions, Actions before)
{
    const Arena *arena = world->arena;
    Actions advice = pilot_act(&suspect->pilot, world);
    bool alike = steer_alike(arena, advice, actions);
    suspect->ticks_apart += !alike;
    suspect->shared_moves += alike && !steer_alike(arena, advice, suspect->before) &&
                             !steer_alike(arena, actions, before);
    suspect->before = advice;
    int allowed = GRACE_TICKS + (world->state.tick + 1) / TICKS_FOR_ONE_APART;
    suspect->is_cleared = suspect->ticks_apart > (pilot_is_human(&suspect->pilot) ? 0 : allowed);
}

static void ask_the_pilot(Assistance *assistance, const World *world, Actions actions)
{
    assistance->suspects_pilot = false;
    for (int i = 0; i < SUSPECTS; i++) {
        Suspect *suspect = &assistance->suspects[i];
        if (!suspect->is_cleared)
            ask_suspect(suspect, world, actions, assistance->player_before);
        if (suspect->shared_moves >= TELLING_MOVES)
            assistance->found = PILOTED;
        assistance->suspects_pilot |= !suspect->is_cleared;
    }
    assistance->player_before = actions;
}

/* Whether the rotation of any body is more than a look, because it turns a shield or a gun. */
static bool spin_is_a_rule(const Arena *arena)
{
    FOR_EACH_KIND (kind, arena)
        if ((kind->spin.low != 0 || kind->spin.high != 0) &&
            (kind->shield > 0 || (kind->aim == AIM_SPIN && kind->weapon.index != NO_KIND)))
            return true;
    return false;
}

/* Describes the help that an action gives, or returns NULL if it is ordinary play. The switch has
 * no default, so that the compiler asks about each new action. */
static const char *help_from(Action action, const Arena *arena)
{
    switch (action) {
    case ACTION_AI_OFF:
        return "the AI was off";
    case ACTION_SPIN:
        return spin_is_a_rule(arena) ? "the spinning was stopped" : NULL;
    case ACTION_SPEED:
    case ACTION_TURN:
    case ACTION_MISTAKE:
        return "the steering was tuned";
    case ACTION_LEFT:
    case ACTION_RIGHT:
    case ACTION_THRUST:
    case ACTION_DOWN:
    case ACTION_FIRE:
    case ACTION_AI_ON:
    case ACTION_CLICK:
    case ACTION_POINTER:
    case ACTION_STICK:
    case ACTION_SKIP:
    case ACTION_COUNT:
        break;
    }
    return NULL;
}

Assistance assistance_begin(const char *flown_by, Overrides overrides, bool suspects_pilot,
                            uint64_t seed)
{
    Assistance assistance = {.suspects_pilot = suspects_pilot};
    /* The first suspect is the ace. A favourite colour needs no suspect of its own, because it
     * changes nothing until the first upgrade, and the moves tell long before that. */
    for (int i = 0; i < SUSPECTS - 1; i++) {
        PilotSetup setup = {(Skill)(SKILL_NOVICE + i / STYLE_COUNT), (PilotStyle)(i % STYLE_COUNT)};
        assistance.suspects[i + 1].pilot = pilot_begin(setup, seed);
    }
    if (flown_by)
        assistance.found = str_same(flown_by, "pilot") ? "the pilot played" : "a bot played";
    else if (overrides.set_count > 0)
        assistance.found = "a value of the arena was overridden";
    return assistance;
}

const char *assistance_watch(Assistance *assistance, const World *world, Actions actions)
{
    if (!assistance->found && actions.steers.count > 0)
        assistance->found = "a brain steered";
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (!assistance->found && actions_have(actions, action))
            assistance->found = help_from(action, world->arena);
    if (!assistance->found && assistance->suspects_pilot)
        ask_the_pilot(assistance, world, actions);
    assistance->suspects_pilot &= !assistance->found;
    return assistance->found;
}

const char *assistance_conclude(const Assistance *assistance)
{
    for (int i = 0; i < SUSPECTS && !assistance->found; i++) {
        const Suspect *suspect = &assistance->suspects[i];
        if (suspect->ticks_apart == 0 && suspect->shared_moves >= FEWEST_MOVES)
            return PILOTED;
    }
    return assistance->found;
}
