#include "run/assistance.h"

#include <string.h>

enum {
    /* A shared move is a tick in which the player and the built-in pilot make the same change of
     * steering. TELLING_MOVES of them show that the pilot flew. FEWEST_MOVES are enough if the two
     * never disagreed. */
    TELLING_MOVES = 10,
    FEWEST_MOVES = 3,

    /* Asking the pilot is slow. The ace is no longer asked once it has disagreed with the player
     * for more than 40 ticks plus a tenth of the ticks played. A human level is dropped at once. */
    GRACE_TICKS = 40,
    TICKS_FOR_ONE_APART = 10
};

const char *const AID_NAMES[AID_COUNT] = {"slowed", "inspected", "retried", "taken-over"};
const char *const AID_CLAUSES[AID_COUNT] = {"the speed was lowered", "the inspector was used",
                                            "an act was tried again",
                                            "it was taken over from a replay"};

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

/* A replay holds the moves of a challenge's opponents, and could be edited to make them easy. */
static void check_opponents(Assistance *assistance, const World *world, const TickActions *actions)
{
    for (int ship = 1; ship < world->state.player_count; ship++)
        if (pilot_act(&assistance->suspects[ship][0].pilot, world).held !=
            actions->ships[ship].held)
            assistance->found = "the opponent did not fly as this version's pilot does";
}

/* Returns how many ships, from the first, are meant to be flown without the pilot. */
static int ships_suspected(const Arena *arena)
{
    return arena_is_challenge(arena) ? arena->challenge == CHALLENGE_BOT : arena->players;
}

static void ask_the_pilot(Assistance *assistance, const World *world, const TickActions *actions)
{
    assistance->suspects_pilot = arena_is_challenge(world->arena);
    if (arena_is_challenge(world->arena))
        check_opponents(assistance, world, actions);
    for (int ship = 0; ship < ships_suspected(world->arena); ship++) {
        for (int i = 0; i < SUSPECTS; i++) {
            Suspect *suspect = &assistance->suspects[ship][i];
            if (!suspect->is_cleared)
                ask_suspect(suspect, world, actions->ships[ship], assistance->before.ships[ship]);
            if (suspect->shared_moves >= TELLING_MOVES)
                assistance->found = PILOTED;
            assistance->suspects_pilot |= !suspect->is_cleared;
        }
    }
    assistance->before = *actions;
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

void assistance_begin(Assistance *assistance, const Crew *flown_by, const Arena *arena,
                      Overrides overrides)
{
    const int players = ships_suspected(arena);
    const bool needs_bot = arena->challenge == CHALLENGE_BOT;
    memset(assistance, 0, sizeof *assistance);
    if (crew_has(flown_by, players, FLIER_BOT) && !needs_bot)
        assistance->found = "a bot played";
    else if (crew_has(flown_by, players, FLIER_PILOT))
        assistance->found = "the pilot played";
    else if (crew_has(flown_by, players, FLIER_PERSON) && needs_bot)
        assistance->found = "no program flew the ship";
    else if (overrides.set_count > 0)
        assistance->found = "a value of the arena was overridden";
}

void assistance_suspect_pilot(Assistance *assistance, const Arena *arena, uint64_t seed)
{
    assistance->suspects_pilot = true;
    for (int ship = 1; ship < arena->players && arena_is_challenge(arena); ship++)
        assistance->suspects[ship][0].pilot = pilot_begin(opponent_of(arena), seed, ship);
    /* The first suspect is the ace. A favourite colour needs no suspect of its own, because it
     * changes nothing until the first upgrade, and the moves tell long before that. */
    for (int ship = 0; ship < ships_suspected(arena); ship++) {
        assistance->suspects[ship][0].pilot = pilot_begin((PilotSetup){0}, seed, ship);
        for (int i = 0; i < SUSPECTS - 1; i++) {
            PilotSetup setup = {(Skill)(SKILL_NOVICE + i / STYLE_COUNT),
                                (PilotStyle)(i % STYLE_COUNT)};
            assistance->suspects[ship][i + 1].pilot = pilot_begin(setup, seed, ship);
        }
    }
}

const char *assistance_in_actions(const Arena *arena, const TickActions *actions)
{
    const bool is_steered = actions->ships[0].steers.count > 0;
    const char *found =
        is_steered && arena->challenge != CHALLENGE_BRAIN ? "a brain steered" : NULL;
    for (int ship = 0; ship < arena->players; ship++)
        for (Action action = 0; action < ACTION_COUNT; action++)
            if (!found && actions_have(actions->ships[ship], action))
                found = help_from(action, arena);
    return found;
}

const char *assistance_watch(Assistance *assistance, const World *world, const TickActions *actions)
{
    if (!assistance->found)
        assistance->found = assistance_in_actions(world->arena, actions);
    if (!assistance->found && assistance->suspects_pilot)
        ask_the_pilot(assistance, world, actions);
    assistance->suspects_pilot &= !assistance->found;
    return assistance->found;
}

const char *assistance_conclude(const Assistance *assistance)
{
    for (int ship = 0; ship < MAX_PLAYERS && !assistance->found; ship++) {
        for (int i = 0; i < SUSPECTS; i++) {
            const Suspect *suspect = &assistance->suspects[ship][i];
            if (suspect->ticks_apart == 0 && suspect->shared_moves >= FEWEST_MOVES)
                return PILOTED;
        }
    }
    return assistance->found;
}
