#include "run/summary.h"

#include <inttypes.h>

#include "arena/keys.h"
#include "sim/medals.h"
#include "sim/snapshot.h"

const char *run_outcome(const Run *run)
{
    static const char *const OUTCOMES[] = {"playing", "won", "lost"};
    return OUTCOMES[run->world->state.outcome];
}

static void summarize(const Run *run, bool hashed, Buffer *out)
{
    const WorldState *state = &run->world->state;
    buffer_print(out,
                 "ticks=%d seed=%" PRIu64 " score=%" PRId64 " wave=%d lives=%d kills=%" PRId64
                 " shots=%" PRId64 " chasers=%d peak_chasers=%d",
                 state->tick, run->seed, state->score, state->wave, state->player.lives,
                 state->kills, state->shots, world_count(run->world, ROLE_CHASER),
                 state->peak_chasers);
    if (hashed)
        buffer_print(out, " hash=%016" PRIx64, world_hash(run->world));
    buffer_print(out, " outcome=%s turn_score=%" PRId64, run_outcome(run), state->turn_score);
    buffer_print(out,
                 " spinouts=%" PRId64 " loops=%" PRId64 " loop_kills=%" PRId64
                 " wreck_kills=%" PRId64 " best_loop=%" PRId64 " upgrades=%d fight_ticks=%d",
                 state->spinouts, state->loops, state->loop_kills, state->wreck_kills,
                 state->best_loop, state->player.upgrade_count,
                 state->tick - state->choosing_ticks);
    buffer_print(out, " brain_wrong=%" PRId64, state->brain_wrong);
    if (run->arena->checkpoint_count > 0)
        buffer_print(out, " checkpoints=%d", state->checkpoints_passed);
    if (arena_is_trial(run->arena))
        buffer_print(out, " medal=%s", MEDAL_NAMES[medal_earned(run->world)]);
}

void run_summarize(const Run *run, Buffer *out)
{
    summarize(run, true, out);
}

void run_summarize_quickly(const Run *run, Buffer *out)
{
    summarize(run, false, out);
}
