/* The part of run.h that takes a game back in time, with the help of its History. */
#include <SDL.h>
#include <assert.h>

#include "run/run.h"
#include "sim/simulation.h"
#include "sim/snapshot.h"

bool run_can_rewind(const Run *run)
{
    return history_oldest(&run->history, run->world->state.tick) < run->world->state.tick;
}

/* Plays one tick again after a rewind. */
static void replay_tick(Run *run, TickActions actions)
{
    history_keep_world(&run->history, run->world, run->pilots);
    for (int i = 0; i < run->arena->players; i++)
        if (run_flier(run, i) == FLIER_PILOT)
            pilot_act(&run->pilots[i], run->world); /* keeps the pilot's memory in step */
    world_tick_all(run->world, &actions);
}

static void replay_to(Run *run, int tick)
{
    while (run->world->state.tick < tick)
        replay_tick(run, history_actions(&run->history, run->world->state.tick + 1));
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
    history_go_back(&run->history, tick, run->world, run->pilots);
    replay_to(run, tick);
}

bool run_rewind_to_act(Run *run)
{
    const int tick = run->world->state.act_began;
    if (run->history.incomplete)
        return false;
    if (!history_go_back_to_act(&run->history, run->world, run->pilots)) {
        /* No keyframe is left from then, so the game is played again from its start. */
        World *start = world_create(run->arena, run->seed);
        if (!start)
            return false;
        world_copy(run->world, start);
        world_destroy(start);
        history_forget_after(&run->history, tick);
        history_forget_keyframes(&run->history);
    }
    run_forget_ending(run);
    brain_next_tick(&run->brain);
    run->rewinds++;
    replay_to(run, tick);
    return true;
}

void run_jump(Run *run, const void *snapshot)
{
    assert(run->setup.script);
    snapshot_restore(run->world, snapshot);
    history_free(&run->history);
    run->rewinds++;
    for (int tick = 1; tick <= run->world->state.tick; tick++) {
        const TickActions actions = script_all_actions(run->setup.script, run->arena, tick);
        history_keep_actions(&run->history, tick, &actions);
    }
}

void run_forget_ending(Run *run)
{
    history_free(&run->ending.actions);
}

void run_keep_ending(Run *run)
{
    run_forget_ending(run);
    int tick = run->world->state.tick;
    run->ending = (KeptEnding){history_copy_actions(&run->history),
                               tick,
                               tick,
                               run->practice,
                               run->assistance.found,
                               run->aids};
}

bool run_return_to_ending(Run *run)
{
    const WorldState *state = &run->world->state;
    KeptEnding *ending = &run->ending;
    if (history_is_empty(&ending->actions) ||
        history_oldest(&run->history, state->tick) > ending->unchanged_through)
        return false;
    run_rewind(run, ending->unchanged_through);
    while (state->tick < ending->tick) {
        TickActions actions = history_actions(&ending->actions, state->tick + 1);
        replay_tick(run, actions);
        history_keep_actions(&run->history, state->tick, &actions);
    }
    run->practice = ending->practice;
    run->aids = ending->aids;
    run->assistance.found = ending->help;
    run_forget_ending(run);
    return true;
}
