/* The part of run.h that reports how a game went: its summary, and the cases of a challenge. */
#include <inttypes.h>

#include "arena/keys.h"
#include "run/case_report.h"
#include "run/run.h"
#include "sim/cases.h"
#include "sim/outcome.h"
#include "sim/snapshot.h"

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
