#include "screens/play/training.h"

#include "screens/unlocks.h"
#include "ui/hints.h"

bool training_can_be_skipped(const Session *session)
{
    const Run *run = session->run;
    return world_is_training(run->world) && run->world->state.outcome == OUTCOME_PLAYING &&
           run_is_played_by_hand(run) && !session->is_batch;
}

void training_skip(Session *session)
{
    session->skips_training = true;
    unlocks_learn(session, LEARNED_LOOP);
}

static bool any_ship_skips(TickActions actions)
{
    for (int i = 0; i < MAX_PLAYERS; i++)
        if (actions_have(actions.ships[i], ACTION_SKIP))
            return true;
    return false;
}

/* Whether a new game goes straight to wave 1. A race begins as its ghost's game did, so that the
 * two keep in step. For the same reason, nobody trains in the daily run. */
static bool begins_without_training(const Session *session)
{
    const Run *run = session->run;
    if (run->setup.daily)
        return true;
    if (run->setup.ghost)
        return any_ship_skips(script_all_actions(run->setup.ghost->script, run->arena, 1));
    return !run->setup.trains && unlocks_progress(session).learned >= LEARNED_LOOP;
}

bool training_is_to_be_skipped(const Session *session)
{
    return training_can_be_skipped(session) &&
           (session->skips_training ||
            (session->run->world->state.tick == 0 && begins_without_training(session)));
}

bool training_tick(Session *session, bool was_training)
{
    const World *world = session->run->world;
    if (!was_training || world_is_training(world))
        return false;
    session->skips_training = false;
    bool was_skipped = false;
    FOR_EACH_PLAYER (player, world)
        was_skipped |= player->held >> ACTION_SKIP & 1;
    if (was_skipped || !run_is_played_by_hand(session->run) || session->is_batch)
        return false;
    unlocks_learn(session, LEARNED_LOOP);
    return true;
}

/* A pad has no button to spare, so skipping borrows one unless the player has bound another. */
static Command skip_command(const Devices *devices)
{
    bool borrows = devices->last_used == DEVICE_PAD &&
                   devices->settings->bindings.codes[DEVICE_PAD][COMMAND_SKIP][0] == UNBOUND;
    return borrows ? COMMAND_NEXT : COMMAND_SKIP;
}

bool training_skip_is_pressed(const Devices *devices, const Session *session,
                              const SDL_Event *event)
{
    return training_can_be_skipped(session) &&
           devices_command(devices, event) == skip_command(devices);
}

void training_draw_hint(const Devices *devices, const Ui *ui, Box arena)
{
    Command command = skip_command(devices);

    if (devices->settings->bindings.codes[devices->last_used][command][0] == UNBOUND)
        command = COMMAND_PAUSE; /* The pause menu can skip too. */
    Hints hints = {0};
    hints_add(&hints, devices_key_name(devices, command).text, NULL, "skips");
    devices_add_button(devices, &hints, COMMAND_SKIP, "Skip");
    hints_draw_in_corner(ui, arena, &hints);
}
