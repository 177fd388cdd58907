#include "run/run.h"

#include <SDL.h>
#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "arena/keys.h"
#include "base/strings.h"
#include "platform/calendar.h"
#include "platform/files.h"
#include "platform/memory.h"
#include "run/case_report.h"
#include "run/catalog.h"
#include "run/learner_code.h"
#include "run/output.h"
#include "run/sprites.h"
#include "sim/cases.h"
#include "sim/outcome.h"
#include "sim/simulation.h"
#include "sim/snapshot.h"
#include "text/textfile.h"

static const double SECONDS_BETWEEN_LOOKS = 0.2;

FileWatch watch_begin(const char *path)
{
    uint64_t now = file_stamp(path);
    return (FileWatch){now, now};
}

bool watch_saw_save(FileWatch *watch, const char *path, double seconds_passed)
{
    watch->seconds += seconds_passed;
    if (watch->seconds < SECONDS_BETWEEN_LOOKS)
        return false;
    uint64_t now = file_stamp(path);
    bool saved = now != 0 && now == watch->seen && now != watch->read;
    *watch = (FileWatch){saved ? now : watch->read, now};
    return saved;
}

static bool file_is_spared(const Run *run, const char *name, Problem *problem)
{
    char path[PATH_SIZE];
    return !*name || !sprites_find(name, run->path, path, problem) ||
           outputs_spare(run->setup.outputs, path, "a sprite or sound of the arena", problem);
}

/* Fails if an output such as --record would overwrite the arena's file, or a file that it uses. */
static bool inputs_are_spared(const Run *run, Problem *problem)
{
    FOR_EACH_KIND (kind, run->arena)
        if (!file_is_spared(run, kind->sprite, problem) ||
            !file_is_spared(run, kind->sound.name, problem))
            return false;
    if (!file_is_spared(run, run->arena->music.file.name, problem))
        return false;
    for (const char *at = run->arena->file_names, *end; (end = strchr(at, '/')); at = end + 1) {
        char name[TEXT_SIZE] = "";
        str_append(name, sizeof name, "%.*s", (int)(end - at), at);
        if (!file_is_spared(run, name, problem))
            return false;
    }
    char base[PATH_SIZE];
    if (run->arena->base[0] && catalog_find_built_in(run->arena->base, base) &&
        !outputs_spare(run->setup.outputs, base, "the arena's base", problem))
        return false;
    return outputs_spare(run->setup.outputs, run->path, "the arena", problem);
}

/* Loads the arena from a built-in name or a path. */
static bool load_arena(Run *run, const char *name, Problem *problem)
{
    if (!catalog_resolve(name, run->path, problem))
        return false;
    run->watch = watch_begin(run->path);
    run->own_text = textfile_read(run->path, MAX_ARENA_MEGABYTES, problem);
    if (run->own_text)
        run->arena = catalog_parse(run->own_text, run->path, run->setup.overrides, problem);
    if (catalog_is_built_in(run->path)) {
        free(run->own_text);
        run->own_text = NULL;
    }
    return run->arena && sprites_load(run->sheets, run->arena, run->path, problem) &&
           sound_files_load(&run->sounds, run->arena, run->path, sounds_find, problem) &&
           inputs_are_spared(run, problem);
}

/* Skips the lines that renaming an arena may add or change: titles, [arena] and empty lines. */
static const char *skip_title_lines(const char *text)
{
    for (;; text += strcspn(text, "\n")) {
        text += strspn(text, " \t\n");
        bool is_title = SDL_strncasecmp(text, "title", 5) == 0 && strspn(text + 5, " \t=:") > 0;
        if (!is_title && !str_starts_with(text, "[arena]\n"))
            return text;
    }
}

static bool same_but_for_titles(const char *a, const char *b)
{
    for (;;) {
        a = skip_title_lines(a);
        b = skip_title_lines(b);
        size_t length = strcspn(a, "\n");
        if (length != strcspn(b, "\n") || strncmp(a, b, length) != 0)
            return false;
        if (length == 0)
            return true;
        a += length;
        b += length;
    }
}

bool run_follow_rename(Run *run)
{
    Problem ignored; /* A file with a mistake has not only been renamed. */
    char *text = run->own_text ? textfile_read(run->path, MAX_ARENA_MEGABYTES, &ignored) : NULL;
    Arena *arena = text && same_but_for_titles(text, run->own_text)
                       ? catalog_parse(text, run->path, run->setup.overrides, &ignored)
                       : NULL;
    bool is_renamed =
        arena && arena->rules == run->arena->rules && strcmp(arena->title, run->arena->title) != 0;
    if (is_renamed) {
        str_copy(run->arena->title, sizeof run->arena->title, arena->title);
        free(run->own_text);
        run->own_text = text;
    } else {
        free(text);
    }
    free(arena);
    return is_renamed;
}

/* Loads the arena from RunSetup.arena_text. `name` is used only in messages and replays. */
static bool take_arena(Run *run, const char *name, Problem *problem)
{
    const char *text = run->setup.arena_text;
    str_copy(run->path, sizeof run->path, name);
    run->own_text = textfile_decode(text, strlen(text), name, problem);
    if (run->own_text)
        run->arena = catalog_parse(run->own_text, name, run->setup.overrides, problem);
    if (run->arena)
        sprites_load_built_in(run->sheets, run->arena);
    return run->arena != NULL;
}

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
    bool loaded =
        setup.arena_text ? take_arena(run, arena, problem) : load_arena(run, arena, problem);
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

void run_tell_of_cases(Run *run, FILE *out)
{
    const World *world = run->world;
    if (run->cases_told >= cases_judged(world))
        return;
    if (run_lacks_program(run)) {
        fprintf(out, "shortarc: no program played this challenge; give yours with %s\n",
                challenge_option(run->arena).text);
        run->cases_told = cases_judged(world);
        return;
    }
    for (; run->cases_told < cases_judged(world); run->cases_told++)
        fprintf(out, "shortarc: %s\n", case_line(world, run->cases_told).text);
    if (world->state.outcome == OUTCOME_PLAYING)
        fprintf(out, "shortarc: the game stopped before its last case was judged\n");
    else if (world->state.outcome == OUTCOME_WON && run_assistance(run))
        fprintf(out, "shortarc: this does not solve the challenge, because %s\n",
                run_assistance(run));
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

bool run_can_rewind(const Run *run)
{
    return history_oldest(&run->history, run->world->state.tick) < run->world->state.tick;
}

/* Plays one tick again after a rewind. */
static void replay(Run *run, TickActions actions)
{
    history_keep_world(&run->history, run->world, run->pilots);
    for (int i = 0; i < run->arena->players; i++)
        if (run_flier(run, i) == FLIER_PILOT)
            pilot_act(&run->pilots[i], run->world); /* keeps the pilot's memory in step */
    world_tick_all(run->world, &actions);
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
    while (state->tick < tick)
        replay(run, history_actions(&run->history, state->tick + 1));
}

bool run_rewind_to_act(Run *run)
{
    const WorldState *state = &run->world->state;
    const int tick = state->act_began;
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
    while (state->tick < tick)
        replay(run, history_actions(&run->history, state->tick + 1));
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
        replay(run, actions);
        history_keep_actions(&run->history, state->tick, &actions);
    }
    run->practice = ending->practice;
    run->aids = ending->aids;
    run->assistance.found = ending->help;
    run_forget_ending(run);
    return true;
}

const char *outcome_name(Outcome outcome)
{
    static const char *const OUTCOMES[] = {"playing", "won", "lost"};
    return OUTCOMES[outcome];
}

static void summarize_ships(const World *world, Totals totals, Buffer *out)
{
    buffer_print(out, " players=%d", world->state.player_count);
    FOR_EACH_PLAYER (player, world)
        buffer_print(out, " score_%d=%" PRId64, player->body + 1, player->score);
    buffer_print(out, " shared_loops=%" PRId64 " shared_loop_kills=%" PRId64 " rescues=%" PRId64,
                 totals.shared_loops, totals.shared_loop_kills, totals.rescues);
    if (arena_is_versus(world->arena))
        buffer_print(out, " winner=%d rounds=%d draws=%d", world->state.match.winner + 1,
                     world->state.match.round, world->state.match.draws);
}

static void summarize(const Run *run, bool hashed, Buffer *out)
{
    const WorldState *state = &run->world->state;
    const Totals totals = world_totals(run->world);
    buffer_print(out,
                 "ticks=%d seed=%" PRIu64 " score=%" PRId64 " wave=%d lives=%d kills=%" PRId64
                 " shots=%" PRId64 " chasers=%d peak_chasers=%d",
                 state->tick, run->seed, totals.score, state->wave, state->players[0].lives,
                 totals.kills, totals.shots, world_count(run->world, ROLE_CHASER),
                 state->peak_chasers);
    if (hashed)
        buffer_print(out, " hash=%016" PRIx64, world_hash(run->world));
    buffer_print(out, " outcome=%s turn_score=%" PRId64, outcome_name(state->outcome),
                 totals.turn_score);
    buffer_print(out,
                 " spinouts=%" PRId64 " loops=%" PRId64 " loop_kills=%" PRId64
                 " wreck_kills=%" PRId64 " best_loop=%" PRId64 " upgrades=%d fight_ticks=%d",
                 totals.spinouts, totals.loops, totals.loop_kills, totals.wreck_kills,
                 totals.best_loop, totals.upgrade_count, state->tick - state->choosing_ticks);
    buffer_print(out, " brain_wrong=%" PRId64, state->brain_wrong);
    if (run->arena->checkpoint_count > 0)
        buffer_print(out, " checkpoints=%d", totals.checkpoints_passed);
    if (arena_is_trial(run->arena))
        buffer_print(out, " medal=%s", MEDAL_NAMES[medal_earned(run->world)]);
    if (arena_is_challenge(run->arena))
        buffer_print(out, " cases=%d passed=%d", run->arena->wave_count, cases_passed(run->world));
    if (state->player_count > 1)
        summarize_ships(run->world, totals, out);
}

void run_summarize(const Run *run, Buffer *out)
{
    summarize(run, true, out);
}

void run_summarize_quickly(const Run *run, Buffer *out)
{
    summarize(run, false, out);
}
