#include "run/run.h"

#include <SDL.h>
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "platform/calendar.h"
#include "platform/memory.h"
#include "run/arena_file.h"
#include "run/case_report.h"
#include "run/learner_code.h"
#include "sim/cases.h"
#include "sim/simulation.h"

/* Fails if a challenge has been given a kind of program that it does not ask for. Otherwise it
 * seats the arena's own opponents, and lets no pilot fly the learner's ship. */
static bool seat_challenge(RunSetup *setup, const Arena *arena, Problem *problem)
{
    const int bots = crew_count(&setup->crew, MAX_PLAYERS, FLIER_BOT);
    if (arena->challenge == CHALLENGE_BRAIN ? bots > 0 : setup->brain || bots > 1)
        return wrong_input(problem, "this challenge is played with one program, as in %s",
                           challenge_option(arena).text);
    for (int i = bots; i < MAX_PLAYERS; i++)
        setup->crew.seats[i] =
            i > 0 && i < arena->players ? (Seat){FLIER_PILOT, opponent_of(arena)} : (Seat){0};
    setup->autopilot = false;
    return true;
}

/* Fails if the setup names a bot or a pilot for a ship that the game does not have. */
static bool crew_fits(const RunSetup *setup, const Arena *arena, Problem *problem)
{
    int wanted = 0;
    for (int i = 0; i < MAX_PLAYERS; i++)
        wanted = setup->crew.seats[i].flier != FLIER_PERSON ? i + 1 : wanted;
    if (arena->players == 1 && setup->autopilot && setup->crew.seats[0].flier == FLIER_BOT)
        return wrong_input(problem,
                           "--bot and --autopilot cannot be used together with one ship; keep one");
    return wanted <= arena->players ||
           wrong_input(problem, "there are bots and pilots for %d ships, but the game has %d%s",
                       wanted, arena->players,
                       wanted <= arena->most_players ? "; give more with --players" : "");
}

Flier run_flier(const Run *run, int ship)
{
    const Flier flier = run->setup.crew.seats[ship].flier;
    return flier == FLIER_PERSON && run->setup.autopilot ? FLIER_PILOT : flier;
}

/* Returns the index of the first ship that a person flies, or -1. */
static int first_person(const Run *run)
{
    return run->setup.script || run->setup.autopilot || arena_is_challenge(run->arena)
               ? -1
               : crew_find(&run->setup.crew, run->arena->players, FLIER_PERSON);
}

Run *run_open(const char *arena, RunSetup setup, Problem *problem)
{
    Run *run = calloc(1, sizeof *run);
    if (!run) {
        problem_set(problem, STATUS_MACHINE, "not enough memory to start");
        return NULL;
    }
    run->setup = setup;
    bool loaded = arena_file_load(run, arena, problem);
    if (loaded && arena_is_challenge(run->arena))
        loaded = seat_challenge(&run->setup, run->arena, problem);
    for (int i = 0; i < MAX_PLAYERS && !setup.script; i++)
        run->flown_by.seats[i] = (Seat){run_flier(run, i), run->setup.crew.seats[i].pilot};
    if (loaded && crew_fits(&run->setup, run->arena, problem) &&
        (!setup.brain || brain_fits(setup.brain, run->arena, &run->brain.kind, problem)) &&
        (!setup.script || script_fits(setup.script, run->arena, problem)))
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
    for (int i = 0; i < MAX_PLAYERS; i++)
        bot_stop(&run->bots[i]);
    brain_stop(&run->brain);
    for (int i = 0; i < MAX_KINDS; i++)
        sheet_free(&run->sheets[i]);
    sound_files_release(run->sounds);
    history_free(&run->ending.actions);
    history_free(&run->history);
    free(run->arena);
    free(run->own_text);
    buffer_free(&run->code);
    free(run);
}

/* Picks a random seed. It has nine digits at most, so that it is easy to read out and type in. */
static uint64_t draw_seed(void)
{
    return random_scramble(calendar_now().nanoseconds) % 1000000000;
}

static void trace(const Run *run)
{
    Output *output = run->setup.outputs ? &run->setup.outputs->trace : NULL;
    if (output && output->stream) {
        trace_tick(output->stream, run->world);
        output_check(output);
    }
}

/* Opens the trace if this is the first game, since one file holds all the games, and writes tick 0
 * to it. */
static bool begin_trace(const Run *run, Problem *problem)
{
    Output *output = run->setup.outputs ? &run->setup.outputs->trace : NULL;
    if (output && output->path && !output->written) {
        if (!output_begin_stream(output, problem))
            return false;
        trace_header(output->stream);
    }
    trace(run);
    return true;
}

bool run_is_ranked(const Run *run)
{
    return !run->practice && run->arena->ranking != RANKING_NONE;
}

bool run_is_recorded(const Run *run)
{
    return run->setup.outputs && run->setup.outputs->record.path;
}

static bool is_arenas_seed(const Run *run)
{
    return run->arena->has_seed && run->seed == (uint64_t)run->arena->seed;
}

/* Returns the reason why a game with this setup cannot be ranked, or NULL if it can. */
static const char *why_practice(const Run *run)
{
    const RunSetup *setup = &run->setup;
    if (run->assistance.found)
        return run->assistance.found;
    if (arena_is_challenge(run->arena) && !setup->script)
        return NULL;
    if (setup->brain)
        return "a brain steered";
    if (setup->script)
        return "a script played";
    if ((setup->seeded || run->arena->has_seed) && !is_arenas_seed(run) && !setup->daily)
        return setup->ghost ? "not everyone has that seed" : "the seed was set";
    return setup->arena_text ? "the arena came with a replay" : NULL;
}

/* Gives each ship a fresh pilot, and makes the screen follow the first ship that is a person's. */
static void seat_crew(Run *run)
{
    const int shown = run->setup.script
                          ? crew_find(&run->flown_by, run->arena->players, FLIER_PERSON)
                          : first_person(run);
    run->world->shown_player = SDL_max(0, shown);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        PilotSetup pilot = run->setup.crew.seats[i].pilot;
        pilot.flies_with_person = run_is_played_by_hand(run);
        run->pilots[i] = pilot_begin(pilot, run->seed, i);
    }
}

static bool start_bots(Run *run, Problem *problem)
{
    for (int i = 0; i < run->arena->players; i++)
        if (run_flier(run, i) == FLIER_BOT &&
            !bot_start(&run->bots[i], run->setup.crew.seats[i].bot, run->arena, i, problem))
            return false;
    return true;
}

void run_hand_over(Run *run, Crew crew)
{
    run->setup.script = NULL;
    run->setup.crew = crew;
    for (int i = 0; i < run->arena->players; i++)
        if (run->flown_by.seats[i].flier == FLIER_PERSON)
            run->flown_by.seats[i] = crew.seats[i];
    seat_crew(run);
    /* The keyframes hold the old crew's pilots. */
    if (crew_has(&crew, run->arena->players, FLIER_PILOT))
        history_replace_pilots(&run->history, run->pilots, run->arena->players);
}

bool run_start(Run *run, Problem *problem)
{
    uint64_t seed = run->arena->has_seed ? (uint64_t)run->arena->seed : draw_seed();
    return run_start_with_seed(run, run->setup.seeded ? run->setup.seed : seed, problem);
}

/* Notes what a replay will say of a new game, other than its actions. A challenge's code is read
 * now, because the learner may edit it while the game is played. */
static void note_how_played(Run *run)
{
    const RunSetup *setup = &run->setup;
    const char *command = setup->brain ? strchr(setup->brain, '=') + 1 : setup->crew.seats[0].bot;
    run->aids = 0;
    buffer_free(&run->code);
    if (arena_is_challenge(run->arena) && command)
        learner_code_read(&run->code, command);
}

bool run_start_with_seed(Run *run, uint64_t seed, Problem *problem)
{
    world_destroy(run->world);
    history_free(&run->history);

    run->seed = seed;
    if (!run->setup.script)
        note_how_played(run);
    run->world = world_create(run->arena, run->seed);
    run->cases_told = 0;
    assistance_begin(&run->assistance, &run->flown_by, run->arena, run->setup.overrides);
    if (run->setup.suspects_pilot)
        assistance_suspect_pilot(&run->assistance, run->arena, seed);
    run->practice = why_practice(run);
    if (!run->world)
        return machine_failed(problem, "not enough memory for the bodies of %s", run->path);
    /* A rewindable game has someone watching. Its memory is touched now, so that page faults do not
     * make a frame late when a crowd arrives. */
    if (run->setup.rewindable)
        FOR_EACH_POOL (pool, run->world)
            memory_touch(pool->cells, pool->column_size * (size_t)pool->columns);
    seat_crew(run);
    run->world->workers = run->setup.workers;
    if (run->setup.kernels)
        run->world->kernels = run->setup.kernels;
    return start_bots(run, problem) &&
           (!run->setup.brain || brain_start(&run->brain, run->setup.brain, run->arena, problem)) &&
           begin_trace(run, problem);
}

bool run_is_played_by_hand(const Run *run)
{
    return first_person(run) >= 0;
}

TickActions run_one_person(const Run *run, Actions person)
{
    TickActions people = {0};
    people.ships[run->world->shown_player] = person;
    return people;
}

/* Adds a person's AI switch and tuning to the actions of a script, a bot or the pilot. */
static Actions with_tuning(Actions actions, Actions person)
{
    if (person.held & TUNING_ACTIONS) {
        actions.held &= ~(unsigned)TUNING_ACTIONS;
        actions.tuned_kind = person.tuned_kind;
        actions.tuning = person.tuning;
    }
    actions.held |= person.held & (1u << ACTION_AI_ON | 1u << ACTION_AI_OFF | TUNING_ACTIONS);
    return actions;
}

/* Returns the actions of a ship that the pilot or a bot flies. The training is for people, so it is
 * skipped unless one of them is playing. */
static Actions actions_of_program(const Run *run, Pilot *pilots, int ship)
{
    Actions actions = run_flier(run, ship) == FLIER_PILOT ? pilot_act(&pilots[ship], run->world)
                                                          : run->bots[ship].actions;
    if (run_is_played_by_hand(run))
        actions.held &= ~(1u << ACTION_SKIP);
    else if (world_is_training(run->world))
        actions_add(&actions, ACTION_SKIP);
    return actions;
}

/* Returns the actions for the next tick, from whoever flies each ship. */
static TickActions actions_for_tick(const Run *run, Pilot *pilots, TickActions people)
{
    const Script *script = run->setup.script;
    TickActions actions = {0};
    if (script)
        actions = script_all_actions(script, run->arena, run->world->state.tick + 1);
    for (int i = 0; i < run->arena->players; i++) {
        if (script)
            actions.ships[i] = with_tuning(actions.ships[i], people.ships[i]);
        else if (run_flier(run, i) == FLIER_PERSON)
            actions.ships[i] = arena_is_challenge(run->arena) ? (Actions){0} : people.ships[i];
        else
            actions.ships[i] = with_tuning(actions_of_program(run, pilots, i), people.ships[i]);
    }
    return actions;
}

/* Like actions_for_tick, but leaves the pilots' memories as they are. */
static TickActions actions_foreseen(const Run *run, TickActions people)
{
    Pilot pilots[MAX_PLAYERS];
    memcpy(pilots, run->pilots, sizeof pilots);
    return actions_for_tick(run, pilots, people);
}

/* Every bot is asked before any is waited for, so that they all think at the same time. */
static bool bots_have_answered(Run *run, double seconds, Problem *problem)
{
    for (int i = 0; i < run->arena->players; i++)
        if (run_flier(run, i) == FLIER_BOT)
            bot_ask(&run->bots[i], run->world);
    for (int i = 0; i < run->arena->players; i++)
        if (run_flier(run, i) == FLIER_BOT &&
            !bot_await(&run->bots[i], run->world, seconds, problem))
            return false;
    return true;
}

/* Returns the scratch World, which is created at the first call, or NULL if there is not enough
 * memory. */
static World *scratch_of(Run *run)
{
    if (!run->scratch)
        run->scratch = world_create(run->arena, 0);
    return run->scratch;
}

bool run_is_ready(Run *run, TickActions people, double seconds, Problem *problem)
{
    const World *world = run->world;
    if (world->state.outcome != OUTCOME_PLAYING || cases_are_changing(world))
        return true;
    if (!bots_have_answered(run, seconds, problem))
        return false;
    if (!run->setup.brain)
        return true;
    if (!scratch_of(run))
        return machine_failed(problem, "not enough memory for the brain's questions");
    if (!run->brain.asked)
        brain_ask(&run->brain, run->scratch, world, actions_foreseen(run, people));
    return brain_await(&run->brain, world->state.tick + 1, seconds, problem);
}

bool run_is_waiting(const Run *run)
{
    for (int i = 0; i < MAX_PLAYERS; i++)
        if (run->bots[i].asked && !run->bots[i].answered)
            return true;
    return run->brain.answered < run->brain.count;
}

bool run_next_notice(Run *run, Problem *notice)
{
    if (run->setup.brain && !run->warned_of_steer_limit &&
        run->world->pools[run->brain.kind].count > MAX_STEERS) {
        problem_set(notice, STATUS_DONE,
                    "a brain steers %d chasers at most; the rest keep their own behaviour",
                    MAX_STEERS);
        run->warned_of_steer_limit = true;
        return true;
    }
    for (int i = 0; i < MAX_PLAYERS; i++)
        if (external_program_next_notice(&run->bots[i].program, notice))
            return true;
    return brain_next_notice(&run->brain, notice);
}

BodyPreview run_foresee(Run *run, uint32_t id, TickActions people)
{
    if (!scratch_of(run) || run->world->state.outcome != OUTCOME_PLAYING)
        return (BodyPreview){0};
    const TickActions actions = actions_foreseen(run, people);
    return preview_body(run->scratch, run->world, id, &actions);
}

/* The simulation limits the work in one tick. This tells the user, once, when a limit has changed
 * the game. */
static void warn_of_overwork(Run *run)
{
    const World *world = run->world;
    if (!run->warned_of_hits && world->state.untested_shots > 0)
        fprintf(stderr,
                "shortarc: in tick %d, too many shots met too dense a crowd; the last flew on "
                "untested\n",
                world->state.tick);
    if (!run->warned_of_targets && world->search_budget < 0)
        fprintf(stderr,
                "shortarc: in tick %d, too many bodies sought targets among too many; the last "
                "went without\n",
                world->state.tick);
    if (!run->warned_of_rules && (world->state.dropped_effects > 0 || world->agenda.work_left < 0))
        fprintf(stderr,
                "shortarc: in tick %d, the rules had more to do than a tick allows; some effects "
                "came late or were dropped\n",
                world->state.tick);
    run->warned_of_rules |= world->state.dropped_effects > 0 || world->agenda.work_left < 0;
    run->warned_of_hits |= world->state.untested_shots > 0;
    run->warned_of_targets |= world->search_budget < 0;
}

void run_tick_all(Run *run, TickActions people)
{
    assert(run->world);
    if (run->world->state.outcome != OUTCOME_PLAYING) {
        world_tick_all(run->world, &people); /* after the end, a tick only clears the events */
        return;
    }
    if (run->setup.rewindable)
        history_keep_world(&run->history, run->world, run->pilots);
    TickActions actions = actions_for_tick(run, run->pilots, people);
    if (run->setup.brain)
        actions.ships[0].steers = (Steers){run->brain.steers, run->brain.answered};
    const char *help = assistance_watch(&run->assistance, run->world, &actions);
    run->practice = run->practice ? run->practice : help;
    world_tick_all(run->world, &actions);
    for (int i = 0; i < MAX_PLAYERS; i++)
        bot_next_tick(&run->bots[i]);
    brain_next_tick(&run->brain);
    /* A challenge has its own reports, and may not want a plain chase. */
    const bool is_diagnosed = run->setup.brain && !arena_is_challenge(run->arena);
    for (int i = 0; is_diagnosed && i < run->world->questions.count; i++)
        diagnosis_note(&run->brain.diagnosis, run->arena, &run->world->questions.list[i],
                       run->world->state.tick);
    warn_of_overwork(run);
    if (run->setup.rewindable || run_is_recorded(run))
        history_keep_actions(&run->history, run->world->state.tick, &actions);
    trace(run);
}

const char *run_assistance(const Run *run)
{
    return assistance_conclude(&run->assistance);
}

bool run_lacks_program(const Run *run)
{
    return arena_is_challenge(run->arena) && !run->setup.script && !run->setup.brain &&
           run_flier(run, 0) != FLIER_BOT;
}

bool run_solved_challenge(const Run *run)
{
    return arena_is_challenge(run->arena) && run->world->state.outcome == OUTCOME_WON &&
           !run->setup.script && !run_assistance(run);
}

int run_matches_won(const Run *run, int ship)
{
    return run->setup.matches_won[ship] +
           (arena_is_versus(run->arena) && run->world->state.match.winner == ship);
}

bool run_fell_after_winning(const Run *run)
{
    const WorldState *state = &run->world->state;
    return state->outcome == OUTCOME_WON && state->has_won &&
           (world_player(run->world)->lives == 0 || state->verdict == OUTCOME_LOST);
}

bool run_is_finished(const Run *run)
{
    const WorldState *state = &run->world->state;
    if (run->setup.outputs && run->setup.outputs->trace.error)
        return true;
    return run->setup.limited &&
           (state->tick >= run->setup.ticks || state->outcome != OUTCOME_PLAYING);
}
