#include "run/rewind.h"

#include <SDL.h>
#include <assert.h>

#include "sim/simulation.h"
#include "sim/snapshot.h"

bool run_can_rewind(const Run *run)
{
    return history_oldest(&run->history, run->world->state.tick) < run->world->state.tick;
}

static void replay(Run *run, Actions actions)
{
    history_keep_world(&run->history, run->world, &run->pilot);
    if (run->setup.autopilot)
        pilot_act(&run->pilot, run->world); /* so that it remembers what it did then */
    world_tick(run->world, actions);
}

void run_rewind(Run *run, int tick)
{
    const WorldState *state = &run->world->state;
    tick = SDL_max(tick, history_oldest(&run->history, state->tick));
    if (tick >= state->tick)
        return;
    run->ending.unchanged_through = SDL_min(run->ending.unchanged_through, tick);
    brain_next_tick(&run->brain);
    run->rewinds++;
    history_go_back(&run->history, tick, run->world, &run->pilot);
    while (state->tick < tick)
        replay(run, history_actions(&run->history, state->tick + 1));
}

void run_jump(Run *run, const void *snapshot)
{
    assert(run->setup.script);
    snapshot_restore(run->world, snapshot);
    history_free(&run->history);
    run->rewinds++;
    for (int tick = 1; tick <= run->world->state.tick; tick++)
        history_keep_actions(&run->history, tick,
                             script_actions(run->setup.script, run->arena, tick));
}

void run_forget_ending(Run *run)
{
    history_free(&run->ending.actions);
}

void run_keep_ending(Run *run)
{
    run_forget_ending(run);
    int tick = run->world->state.tick;
    run->ending = (Ending){history_copy_actions(&run->history), tick, tick, run->practice};
}

bool run_return_to_ending(Run *run)
{
    const WorldState *state = &run->world->state;
    Ending *ending = &run->ending;
    if (ending->actions.count == 0 ||
        history_oldest(&run->history, state->tick) > ending->unchanged_through)
        return false;
    run_rewind(run, ending->unchanged_through);
    while (state->tick < ending->tick) {
        Actions actions = history_actions(&ending->actions, state->tick + 1);
        replay(run, actions);
        history_keep_actions(&run->history, state->tick, actions);
    }
    run->practice = ending->practice;
    run_forget_ending(run);
    return true;
}
