#include "replay/ghost.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/strings.h"
#include "replay/playback.h"
#include "run/catalog.h"
#include "run/daily.h"

/* In a race against the clock, the player's lead is known only if the ghost has already reached the
 * same checkpoint. So the ghost plays up to TICKS_AHEAD ticks in each of the player's, unless it
 * has too many chasers to do that in a frame. */
enum {
    TICKS_AHEAD = 8,
    MAX_BODIES_AHEAD = 2000
};

/* Whether a replay is of the daily run with this seed, with no option changed. */
static bool daily_was_played_in(const Replay *replay, uint64_t seed)
{
    const ReplayCommand *command = &replay->command;
    const Overrides *overrides = &command->overrides;
    return command->seed == seed && str_same(command->arena, DAILY_ARENA) &&
           !replay->arena_text.bytes && overrides->set_count == 0 && !overrides->hull &&
           overrides->round <= 1 && overrides->players <= 1 && overrides->difficulty &&
           str_same(overrides->difficulty, DAILY_DIFFICULTY);
}

Run *race_open(const Replay *replay, RunSetup setup, Problem *problem)
{
    setup.ghost = replay;
    /* A race against a person and the pilot is flown with the same partners. */
    const int players = replay->command.overrides.players;
    if (!crew_has_program(&setup.crew, MAX_PLAYERS) &&
        crew_has(&replay->flown_by, players, FLIER_PERSON) &&
        !crew_has(&replay->flown_by, MAX_PLAYERS, FLIER_BOT))
        setup.crew = replay->flown_by;
    setup.daily = daily_was_played_in(replay, daily_seed());
    Run *run = playback_open(replay, setup, false, problem);
    /* A race on past rules does not count as the daily run. */
    if (run && setup.daily)
        run->setup.daily = run->arena->rules == catalog_digest(DAILY_ARENA, run->setup.overrides);
    return run;
}

static int64_t race_progress(const World *world)
{
    return world->arena->goal == GOAL_COURSE ? world_totals(world).checkpoints_passed
                                             : world_kills(world);
}

/* Adds the ghost's present tick to its list. Returns false if there is not enough memory. */
static bool note_tick(Ghost *ghost)
{
    const World *world = ghost->run->world;
    GhostTick *ticks = array_with_room(ghost->ticks, ghost->count, &ghost->room, sizeof *ticks);
    if (!ticks)
        return false;
    ghost->ticks = ticks;
    GhostTick *now = &ghost->ticks[ghost->count++];
    *now = (GhostTick){.score = world_score(world), .progress = race_progress(world)};
    FOR_EACH_PLAYER (player, world)
        now->ships[player->body] =
            (sa_pose){ship_position(world, player), body_heading(player_ship(world, player))};
    return true;
}

Ghost *ghost_open(const Replay *replay, Workers *workers, Problem *problem)
{
    Ghost *ghost = calloc(1, sizeof *ghost);
    problem_set(problem, STATUS_MACHINE, "not enough memory for the ghost");
    if (!ghost)
        return NULL;
    ghost->replay = replay;
    ghost->run = playback_open(replay, (RunSetup){.workers = workers}, true, problem);
    if (ghost->run && run_start(ghost->run, problem) && note_tick(ghost))
        return ghost;
    ghost_close(ghost);
    return NULL;
}

void ghost_close(Ghost *ghost)
{
    if (!ghost)
        return;
    run_close(ghost->run);
    free(ghost->ticks);
    free(ghost);
}

/* Whether the ghost has more to play. If a tick could not be listed for lack of memory, the ghost
 * stops there. */
static bool can_go_on(const Ghost *ghost)
{
    return !playback_is_at_end(ghost->replay, ghost->run) &&
           ghost->count > ghost->run->world->state.tick;
}

void ghost_follow(Ghost *ghost, const World *world)
{
    bool runs_ahead = world->arena->ranking == RANKING_TIME &&
                      ghost->run->world->state.peak_chasers <= MAX_BODIES_AHEAD;
    int wanted =
        runs_ahead ? ghost->count + TICKS_AHEAD : SDL_min(world->state.tick + 1, ghost->count + 2);
    while (ghost->count < wanted && can_go_on(ghost)) {
        run_tick(ghost->run, (Actions){0});
        note_tick(ghost);
    }
    if (race_progress(world) != ghost->player_progress ||
        world->state.tick < ghost->player_progress_tick) {
        ghost->player_progress = race_progress(world);
        ghost->player_progress_tick = world->state.tick;
    }
}

bool ghost_is_behind(const Ghost *ghost, const World *world)
{
    return ghost->count <= world->state.tick && can_go_on(ghost);
}

bool ghost_play_ahead(Ghost *ghost, const World *world, unsigned milliseconds)
{
    Uint64 start = SDL_GetTicks64();
    while (can_go_on(ghost) && SDL_GetTicks64() - start < milliseconds &&
           (ghost->run->world->state.peak_chasers <= MAX_BODIES_AHEAD ||
            ghost_is_behind(ghost, world))) {
        run_tick(ghost->run, (Actions){0});
        note_tick(ghost);
    }
    return playback_is_at_end(ghost->replay, ghost->run);
}

const GhostTick *ghost_at(const Ghost *ghost, int tick)
{
    return tick >= 0 && tick < ghost->count ? &ghost->ticks[tick] : NULL;
}

/* Returns the first tick at which the ghost had this much progress, or its count of ticks if it has
 * not got so far. */
static int tick_of_progress(const Ghost *ghost, int64_t progress)
{
    int low = 0;
    int high = ghost->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (ghost->ticks[middle].progress < progress)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int64_t ghost_lead(const Ghost *ghost, const World *world)
{
    int now = world->state.tick;
    if (world->arena->ranking != RANKING_TIME)
        return world_score(world) - ghost->ticks[now < ghost->count ? now : ghost->count - 1].score;
    int at_the_last = tick_of_progress(ghost, ghost->player_progress) - ghost->player_progress_tick;
    int next = tick_of_progress(ghost, ghost->player_progress + 1);
    /* If the ghost has reached the next checkpoint and the player has not, the player's lead is
     * already known to be less than next - now. */
    return next < ghost->count && next - now < at_the_last ? next - now : at_the_last;
}
