#include "run/run.h"

#include <SDL.h>
#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

#include "platform/calendar.h"
#include "run/catalog.h"
#include "run/sprites.h"
#include "run/trace.h"
#include "sim/simulation.h"
#include "sim/snapshot.h"

Run *run_open(const char *arena, RunSetup setup, Problem *problem)
{
    Run *run = calloc(1, sizeof *run);
    if (!run) {
        problem_set(problem, STATUS_MACHINE, "not enough memory to start");
        return NULL;
    }
    run->setup = setup;
    if (catalog_resolve(arena, run->path, problem)) {
        run->watch = watch_begin(run->path);
        run->arena = arena_load(run->path, setup.overrides, problem);
    }
    if (run->arena && (!setup.script || script_fits(setup.script, run->arena, problem)) &&
        sprites_load(run->sheets, run->arena, run->path, problem))
        return run;
    run_close(run);
    return NULL;
}

void run_close(Run *run)
{
    if (!run)
        return;
    world_destroy(run->world);
    world_destroy(run->scratch);
    for (int i = 0; i < MAX_KINDS; i++)
        sheet_free(&run->sheets[i]);
    history_free(&run->history);
    free(run->arena);
    free(run);
}

/* Nine digits at most: short enough to read out and type in. */
static uint64_t draw_seed(void)
{
    return random_scramble(calendar_now().nanoseconds) % 1000000000;
}

static void trace(const Run *run)
{
    if (run->setup.trace && run->setup.trace->file) {
        trace_tick(run->setup.trace->file, run->world);
        output_check(run->setup.trace);
    }
}

static const char *why_practice(const RunSetup *setup)
{
    if (setup->autopilot)
        return "the pilot played";
    if (setup->script)
        return "a script played";
    if (setup->seeded)
        return "the seed was set";
    return setup->overrides.set_count > 0 ? "--set was used" : NULL;
}

bool run_start(Run *run, Problem *problem)
{
    return run_start_with_seed(run, run->setup.seeded ? run->setup.seed : draw_seed(), problem);
}

bool run_start_with_seed(Run *run, uint64_t seed, Problem *problem)
{
    world_destroy(run->world);
    history_free(&run->history);
    run->history.keeps_all = run->setup.record != NULL;
    run->seed = seed;
    run->world = world_create(run->arena, run->seed);
    run->pilot = (Pilot){0};
    run->practice = why_practice(&run->setup);
    if (!run->world)
        return machine_failed(problem, "not enough memory for the bodies of %s", run->path);
    trace(run);
    if (run->setup.kernels)
        run->world->kernels = run->setup.kernels;
    return true;
}

bool run_is_played_by_hand(const Run *run)
{
    return !run->setup.script && !run->setup.autopilot;
}

static Actions actions_for_tick(const Run *run, Pilot *pilot, Actions player)
{
    if (run_is_played_by_hand(run))
        return player;
    Actions actions = run->setup.script ? script_actions(run->setup.script, run->arena,
                                                         run->world->state.tick + 1)
                                        : pilot_act(pilot, run->world);
    if (player.held & TUNING_ACTIONS) {
        actions.held &= ~(unsigned)TUNING_ACTIONS;
        actions.tuned_kind = player.tuned_kind;
        actions.tuning = player.tuning;
    }
    actions.held |= player.held & (1u << ACTION_AI_ON | 1u << ACTION_AI_OFF | TUNING_ACTIONS);
    return actions;
}

Foresight run_foresee(Run *run, uint32_t id, Actions player)
{
    if (!run->scratch)
        run->scratch = world_create(run->arena, 0);
    if (!run->scratch || run->world->state.outcome != OUTCOME_PLAYING)
        return (Foresight){0};
    Pilot pilot = run->pilot;
    return foresee(run->scratch, run->world, id, actions_for_tick(run, &pilot, player));
}

void run_tick(Run *run, Actions player)
{
    assert(run->world);
    if (run->world->state.outcome != OUTCOME_PLAYING) {
        world_tick(run->world, player); /* which only clears the events */
        return;
    }
    if (run->setup.rewindable)
        history_keep_world(&run->history, run->world, &run->pilot);
    Actions actions = actions_for_tick(run, &run->pilot, player);
    bool all_tested = run->world->state.untested_shots == 0;
    world_tick(run->world, actions);
    if (all_tested && run->world->state.untested_shots > 0)
        fprintf(stderr,
                "shortarc: in tick %d, too many shots met too dense a crowd; the last flew on "
                "untested\n",
                run->world->state.tick);
    if (run->setup.rewindable || run->setup.record)
        history_keep_actions(&run->history, run->world->state.tick, actions);
    if (run->world->state.ai_off)
        run->practice = "the AI was off";
    trace(run);
}

void run_rewind(Run *run, int tick)
{
    const WorldState *state = &run->world->state;
    tick = SDL_max(tick, history_oldest(&run->history, state->tick));
    if (tick >= state->tick)
        return;
    history_go_back(&run->history, tick, run->world, &run->pilot);
    while (state->tick < tick) {
        history_keep_world(&run->history, run->world, &run->pilot);
        if (run->setup.autopilot)
            pilot_act(&run->pilot, run->world); /* so that it remembers what it did then */
        world_tick(run->world, history_actions(&run->history, state->tick + 1));
    }
}

bool run_is_finished(const Run *run)
{
    const WorldState *state = &run->world->state;
    if (run->setup.trace && run->setup.trace->error)
        return true;
    return run->setup.limited &&
           (state->tick >= run->setup.ticks || state->outcome != OUTCOME_PLAYING);
}

void run_summarize(const Run *run, FILE *file)
{
    static const char *const OUTCOMES[] = {"playing", "won", "lost"};
    const WorldState *state = &run->world->state;
    fprintf(file,
            "ticks=%d seed=%" PRIu64 " score=%" PRId64 " wave=%d lives=%d kills=%" PRId64
            " shots=%" PRId64 " chasers=%d peak_chasers=%d hash=%016" PRIx64
            " outcome=%s turn_score=%" PRId64,
            state->tick, run->seed, state->score, state->wave, state->player.lives, state->kills,
            state->shots, world_count(run->world, ROLE_CHASER), state->peak_chasers,
            world_hash(run->world), OUTCOMES[state->outcome], state->turn_score);
}
