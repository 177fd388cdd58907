#include "screens/start.h"

#include <stdlib.h>

#include "base/strings.h"
#include "platform/files.h"
#include "replay/ghost.h"
#include "replay/playback.h"
#include "run/arena_file.h"
#include "run/catalog.h"
#include "run/daily.h"
#include "screens/unlocks.h"
#include "store/replay_folder.h"

RunSetup start_setup(const Session *session, RunSetup setup)
{
    /* A game that is meant to be repeatable must not depend on this player's settings. */
    bool repeatable = session->is_batch || setup.seeded || setup.script || setup.autopilot ||
                      crew_has(&setup.crew, MAX_PLAYERS, FLIER_BOT) || setup.brain;
    int difficulty = session->profile->settings.values[SETTING_DIFFICULTY];
    setup.overrides.usual_difficulty =
        repeatable ? NULL : SETTINGS[SETTING_DIFFICULTY].words[difficulty];
    setup.rewindable = true;
    return setup;
}

/* Starts a run that has just been opened, and makes it the session's. `run` is NULL if it failed to
 * open. `seed` is NULL to let the setup or the arena decide. */
static bool begin_run(Session *session, Run *run, Replay *replay, const uint64_t *seed,
                      Problem *problem)
{
    if (!run || !(seed ? run_start_with_seed(run, *seed, problem) : run_start(run, problem))) {
        run_close(run);
        return false;
    }
    /* The names of the hull and the difficulty may have been borrowed from the profile, a screen or
     * the last run. */
    if (run->setup.overrides.hull && run->arena->hull_count > 0)
        run->setup.overrides.hull = run->arena->hulls[run->arena->hull].name;
    if (run->setup.overrides.difficulty)
        run->setup.overrides.difficulty = run->arena->difficulty;
    session_replace_run(session, run, replay);
    return true;
}

static bool start_with_setup(Session *session, const char *arena, RunSetup setup)
{
    Problem problem;
    Run *run = run_open(arena, start_setup(session, setup), &problem);
    if (!begin_run(session, run, NULL, NULL, &problem)) {
        notices_add(session->notices, problem.message);
        return false;
    }
    session_show_warnings(session);
    return true;
}

bool start_arena(Session *session, const char *arena)
{
    return start_with_setup(session, arena, session->base_setup);
}

/* --hull and --round take priority over the choice in the hangar. */
bool start_sortie(Session *session, bool trains)
{
    char path[PATH_SIZE];
    Problem ignored; /* If the arena does not load, start_with_setup finds that too, and says so. */
    RunSetup setup = session->base_setup;
    setup.trains = trains;
    ArenaProgress progress = progress_of(&session->profile->progress, MAIN_ARENA);
    Arena *arena =
        catalog_find_built_in(MAIN_ARENA, path) ? arena_load(path, (Overrides){0}, &ignored) : NULL;
    int hull = arena ? unlocks_chosen_hull(&progress, arena) : 0;
    if (hull > 0 && !setup.overrides.hull)
        setup.overrides.hull = arena->hulls[hull].name;
    if (arena && progress.round > 0 && setup.overrides.round == 0)
        setup.overrides.round = unlocks_chosen_round(&progress, arena);
    bool started = start_with_setup(session, MAIN_ARENA, setup);
    free(arena);
    return started;
}

bool start_daily(Session *session)
{
    return start_with_setup(session, DAILY_ARENA, daily_setup(session->base_setup, daily_seed()));
}

bool start_tide(Session *session, const char *difficulty)
{
    RunSetup setup = session->base_setup;
    setup.overrides.difficulty = difficulty;
    return start_with_setup(session, CROWD_ARENA, setup);
}

bool start_together(Session *session, const GameTogether *game)
{
    RunSetup setup = session->base_setup;
    setup.overrides.players = game->players;
    setup.overrides.difficulty = game->difficulty[0] ? game->difficulty : NULL;
    setup.crew = game->crew;
    setup.autopilot = false;
    return start_with_setup(session, game->path, setup);
}

bool start_next_lesson(Session *session)
{
    Catalog catalog;
    Problem problem;
    catalog_of_series(&catalog, SERIES_LESSONS, &problem);
    int next = 0;
    while (next < catalog.count && catalog.entries[next].order <= session->run->arena->order)
        next++;
    /* After the last lesson comes the first. */
    bool started =
        catalog.count > 0 && start_arena(session, catalog.entries[next % catalog.count].path);
    catalog_free(&catalog);
    return started;
}

/* A setup that is not seeded has no other use for its `seed`. So keep_cases stores there the seed
 * of cases that have been played before. */
bool start_repeats_cases(const Run *run)
{
    return arena_is_challenge(run->arena) && !run->arena->has_seed && !run->setup.seeded &&
           run->setup.seed == run->seed;
}

/* Returns the seed that a learner's next try at a challenge keeps, or NULL if it gets a new one.
 * If the cases have been played before, the seed is also noted in `setup`, which stays unseeded. */
static const uint64_t *keep_cases(const Session *session, RunSetup *setup)
{
    const Run *last = session->parked.run ? session->parked.run : session->run;
    if (!arena_is_challenge(last->arena) || last->arena->has_seed || setup->seeded ||
        last->setup.script)
        return NULL;
    const bool keeps = last->world->state.outcome != OUTCOME_WON;
    const bool is_known = last->world->state.tick > 0 || start_repeats_cases(last);
    setup->seed = keeps && is_known ? last->seed : 0;
    return keeps ? &last->seed : NULL;
}

/* `is_learners` says that the game is played by a program that start_with_program was given. */
static bool start_again_with(Session *session, RunSetup setup, bool is_learners, Problem *problem)
{
    const uint64_t *seed = is_learners ? keep_cases(session, &setup) : NULL;
    setup.trains &= world_is_training(session->run->world);
    FOR_EACH_PLAYER (player, session->run->world)
        setup.matches_won[player->body] = run_matches_won(session->run, player->body);
    if (setup.daily && setup.seed != daily_seed()) { /* A new day has begun. */
        setup = daily_setup(setup, daily_seed());
        setup.ghost = NULL;
    }
    /* A continued game may be on rules that have changed since. The next game has the new ones. */
    const char *arena = session->run->path;
    if (session->is_from_save && path_exists(session->autosave.game.file)) {
        setup.arena_text = NULL;
        setup.overrides.base[0] = '\0';
    } else if (session->is_from_save && !session->run->own_text) {
        arena = session->replay->command.arena;
    }
    Run *run = run_open(arena, start_setup(session, setup), problem);
    return begin_run(session, run, session->replay, seed, problem);
}

bool start_again(Session *session, Problem *problem)
{
    return start_again_with(session, session->run->setup, session->program.size > 0, problem);
}

/* Returns the run's setup with a brain or a bot in place of any program or script that it had. */
static RunSetup setup_with_program(const Session *session, const char *option, bool is_bot)
{
    const Run *run = session->run, *watched = session->parked.run;
    RunSetup setup = run->setup;
    /* A replay's seed and name belong to it, unless it is of the player's own seeded game. */
    setup.seeded &= !setup.script || (watched && watched->setup.seeded);
    setup.player_name = session->base_setup.player_name;
    setup.script = NULL;
    setup.brain = is_bot ? NULL : option;
    if (is_bot || setup.crew.seats[0].flier == FLIER_BOT)
        setup.crew.seats[0] = is_bot ? (Seat){FLIER_BOT, .bot = option} : (Seat){0};
    for (int i = 1; is_bot && i < run->arena->players; i++)
        setup.crew.seats[i].flier = FLIER_PILOT;
    setup.autopilot &= !is_bot;
    return setup;
}

bool start_with_program(Session *session, const char *kind, const char *command)
{
    Problem problem;
    Buffer option = {0};
    buffer_print(&option, "%s%s%s", kind, *kind ? "=" : "", command);
    const RunSetup setup = setup_with_program(session, buffer_text(&option), !*kind);
    if (!start_again_with(session, setup, true, &problem)) {
        notices_add(session->notices, problem.message);
        buffer_free(&option);
        return false;
    }
    buffer_free(&session->program);
    session->program = option;
    return true;
}

bool start_again_from_memory(Session *session)
{
    session_end_recording(session);
    return run_start(session->run, session->failure);
}

bool start_can_retry_act(const Session *session)
{
    const Run *run = session->run;
    return run->world->state.outcome == OUTCOME_LOST && world_act(run->world) &&
           run_is_played_by_hand(run) && run->setup.rewindable && !arena_is_trial(run->arena);
}

bool start_act_again(Session *session)
{
    session_end_recording(session);
    if (!run_rewind_to_act(session->run)) {
        session->is_recorded = true;
        notices_add(session->notices, "There is not enough memory to try the act again.");
        return false;
    }
    session->run->practice = AID_CLAUSES[AID_RETRIED];
    session->run->aids |= 1u << AID_RETRIED;
    session->inspecting = false;
    return true;
}

bool start_reload(Session *session)
{
    Problem problem;
    if (arena_file_follow_save(session->run)) {
        notices_pin(session->notices, ""); /* An edit with a mistake may have been undone. */
        return false;
    }
    Run *run = run_open(session->run->path, session->run->setup, &problem);
    if (!begin_run(session, run, session->replay, &session->run->seed, &problem)) {
        notices_pin(session->notices, problem.message);
        return false;
    }
    session->notices->count = 0; /* The notices were about the file before the edit. */
    session_show_warnings(session);
    return true;
}

/* Starts watching a replay, and takes ownership of it. If `replay` is NULL, `problem` says why it
 * could not be read. `take` is the function that hands the new run to the session. */
static bool start_watching(Session *session, Replay *replay,
                           void (*take)(Session *, Run *, Replay *), Problem *problem)
{
    RunSetup setup = session->base_setup;
    setup.rewindable = true;
    Run *run = replay ? playback_open(replay, setup, true, problem) : NULL;
    if (!run || !run_start(run, problem)) {
        run_close(run);
        replay_free(replay);
        notices_add(session->notices, problem->message);
        return false;
    }
    take(session, run, replay);
    /* --record skips a watched replay, unless the player takes over. */
    session->is_recorded = true;
    session->inspecting = false;
    return true;
}

bool start_watching_file(Session *session, const char *path)
{
    Problem problem;
    return start_watching(session, replay_load(path, &problem), session_replace_run, &problem);
}

bool start_watching_run(Session *session)
{
    Problem problem;
    Buffer text = {0};
    char path[PATH_SIZE];
    if (!replays_path(session->profile->folder, REPLAY_RECENT, session->autosave.game.id, path))
        str_copy(path, sizeof path, "this game");
    recording_compose(&text, session->run, path);
    problem_set(&problem, STATUS_MACHINE, "not enough memory for the replay");
    Replay *replay = text.out_of_memory ? NULL : replay_parse(text.bytes, path, &problem);
    bool started = start_watching(session, replay, session_park_run, &problem);
    buffer_free(&text);
    return started;
}

bool start_race(Session *session)
{
    Problem problem;
    Run *run = race_open(session->replay, start_setup(session, session->base_setup), &problem);
    if (!begin_run(session, run, session->replay, NULL, &problem)) {
        notices_add(session->notices, problem.message);
        return false;
    }
    session->inspecting = false;
    return true;
}

/* The run goes on with the replay's seed, but that seed and the script are removed from its setup.
 * So Play again is an ordinary new game of the same arena. The player takes the ship that the
 * screen follows. If that was a person's, and as many people are here as flew in the replay, they
 * all take their ships. The pilot takes any others. */
void start_take_over(Session *session, int people)
{
    Run *run = session->run;
    Crew crew = {0};
    const Seat *flew = run->flown_by.seats;
    const int shown = run->world->shown_player;
    const bool all_return = flew[shown].flier == FLIER_PERSON &&
                            crew_count(&run->flown_by, run->arena->players, FLIER_PERSON) == people;
    for (int i = 0; i < run->arena->players; i++)
        if (i != shown && !(all_return && flew[i].flier == FLIER_PERSON))
            crew.seats[i] = (Seat){FLIER_PILOT, flew[i].pilot};
    run_hand_over(run, crew);
    run->setup.seeded = false;
    run->setup.player_name = session->base_setup.player_name;
    run->practice = AID_CLAUSES[AID_TAKEN_OVER];
    run->aids |= 1u << AID_TAKEN_OVER;
    session->inspecting = false;
}
