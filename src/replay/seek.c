#include "replay/seek.h"

#include <stdlib.h>

#include "run/rewind.h"
#include "sim/snapshot.h"

/* Work is counted in bodies ticked. */
enum {
    WORK_OF_A_TICK = 1500,
    SCOUTING_WORK = 200000,
    WINDING_WORK = 1500000,
    FIRST_TICKS_APART = 60,
    FEWEST_IN_A_GREAT_LOOP = 3
};

static int work_of_a_tick(const World *world)
{
    return WORK_OF_A_TICK + world_count(world, ROLE_CHASER);
}

/* Every other keyframe goes. */
static void thin_out(Reel *reel)
{
    for (int i = 1; i < reel->frame_count; i += 2) {
        reel->bytes -= reel->frames[i].size;
        free(reel->frames[i].snapshot);
    }
    reel->frame_count = (reel->frame_count + 1) / 2;
    for (int i = 1; i < reel->frame_count; i++)
        reel->frames[i] = reel->frames[2 * i];
    reel->ticks_apart *= 2;
}

static bool frame_is_due(const Reel *reel)
{
    return reel->scout->world->state.tick == reel->frame_count * reel->ticks_apart;
}

/* If memory runs out, no more are due, and winding is only slower. */
static void keep_frame(Reel *reel)
{
    const World *world = reel->scout->world;
    size_t size = snapshot_size(world);
    while (frame_is_due(reel) && reel->frame_count > 1 &&
           (reel->frame_count == MAX_REEL_FRAMES || reel->bytes + size > KEYFRAME_BUDGET))
        thin_out(reel);
    void *snapshot = frame_is_due(reel) ? malloc(size) : NULL;
    if (!snapshot)
        return;
    snapshot_take(world, snapshot);
    reel->frames[reel->frame_count].snapshot = snapshot;
    reel->frames[reel->frame_count++].size = size;
    reel->bytes += size;
}

Reel *reel_open(const Replay *replay, Workers *workers, Problem *problem)
{
    Reel *reel = calloc(1, sizeof *reel);
    problem_set(problem, STATUS_MACHINE, "not enough memory for the replay");
    if (!reel)
        return NULL;
    reel->replay = replay;
    reel->length = replay->command.ticks;
    reel->ticks_apart = FIRST_TICKS_APART;
    reel->scout = playback_open(replay, (RunSetup){.workers = workers}, true, problem);
    if (reel->scout && run_start(reel->scout, problem))
        keep_frame(reel);
    if (reel->frame_count > 0)
        return reel;
    reel_close(reel);
    return NULL;
}

void reel_close(Reel *reel)
{
    if (!reel)
        return;
    run_close(reel->scout);
    for (int i = 0; i < reel->frame_count; i++)
        free(reel->frames[i].snapshot);
    free(reel);
}

bool reel_shows(const Reel *reel, const Moment *moment)
{
    return moment->type != MOMENT_LOOP ||
           (moment->size >= FEWEST_IN_A_GREAT_LOOP && 2 * moment->size >= reel->best_loop);
}

static void note(Reel *reel, MomentType type, int size)
{
    Moment moment = {type, reel->scout->world->state.tick, size};
    reel->best_loop = size > reel->best_loop ? size : reel->best_loop;
    if (reel->moment_count < MAX_MOMENTS && reel_shows(reel, &moment))
        reel->moments[reel->moment_count++] = moment;
}

static void scout_a_tick(Reel *reel)
{
    const World *world = reel->scout->world;
    int checkpoints = world->state.checkpoints_passed;
    run_tick(reel->scout, (Actions){0});
    keep_frame(reel);
    for (const Event *event = world->events.list; event < world->events.list + world->events.count;
         event++) {
        if (event->type == EVENT_PLAYER_HURT)
            note(reel, MOMENT_DEATH, 0);
        else if (event->type == EVENT_LOOPED)
            note(reel, MOMENT_LOOP, event->value);
        else if (event->type == EVENT_BOSS_DIED)
            note(reel, MOMENT_BOSS, 0);
    }
    if (world->state.checkpoints_passed > checkpoints)
        note(reel, MOMENT_CHECKPOINT, 0);
    reel->scouted = world->state.tick;
}

void reel_scout(Reel *reel)
{
    for (int work = 0; reel->scout && work < SCOUTING_WORK;) {
        if (playback_is_at_end(reel->replay, reel->scout)) {
            reel->length = reel->scouted;
            playback_agrees(reel->replay, reel->scout, &reel->doubt);
            run_close(reel->scout);
            reel->scout = NULL;
        } else {
            scout_a_tick(reel);
            work += work_of_a_tick(reel->scout->world);
        }
    }
}

bool reel_wind(const Reel *reel, Run *run, int tick)
{
    const WorldState *state = &run->world->state;
    int frame = tick / reel->ticks_apart < reel->frame_count ? tick / reel->ticks_apart
                                                             : reel->frame_count - 1;
    if (tick < state->tick || frame * reel->ticks_apart > state->tick)
        run_jump(run, reel->frames[frame].snapshot);
    for (int work = 0; work < WINDING_WORK; work += work_of_a_tick(run->world)) {
        if (state->tick >= tick || playback_is_at_end(reel->replay, run))
            return true;
        run_tick(run, (Actions){0});
    }
    return false;
}
