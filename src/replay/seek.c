#include "replay/seek.h"

#include <stdlib.h>

#include "run/run.h"
#include "sim/snapshot.h"

/* The work in one call is limited by a count and not by a clock. The unit is moving one chaser for
 * one tick. */
enum {
    WORK_OF_A_TICK = 1500,     /* what a tick costs apart from its chasers */
    WORK_OF_THE_PILOT = 20000, /* what it costs to compare a tick with what the pilot would do */
    INDEXING_WORK = 200000,
    SEEKING_WORK = 1500000,
    FIRST_TICKS_APART = 60,
    FEWEST_IN_A_GREAT_LOOP = 3
};

static int work_of_a_tick(const World *world)
{
    return WORK_OF_A_TICK + world_count(world, ROLE_CHASER);
}

/* Drops every second keyframe. So a replay of any length fits in the budget, with its keyframes
 * evenly spaced. */
static void thin_out(ReplaySeeker *seeker)
{
    for (int i = 1; i < seeker->frame_count; i += 2) {
        seeker->bytes -= seeker->frames[i].size;
        free(seeker->frames[i].snapshot);
    }
    seeker->frame_count = (seeker->frame_count + 1) / 2;
    for (int i = 1; i < seeker->frame_count; i++)
        seeker->frames[i] = seeker->frames[2 * i];
    seeker->ticks_apart *= 2;
}

static bool frame_is_due(const ReplaySeeker *seeker)
{
    return seeker->index_run->world->state.tick == seeker->frame_count * seeker->ticks_apart;
}

/* Takes a keyframe if one is due. If memory runs out, no more are taken, which only makes seeking
 * slower. */
static void keep_frame(ReplaySeeker *seeker)
{
    const World *world = seeker->index_run->world;
    size_t size = snapshot_size(world);
    while (frame_is_due(seeker) && seeker->frame_count > 1 &&
           (seeker->frame_count == MAX_SEEKER_KEYFRAMES || seeker->bytes + size > KEYFRAME_BUDGET))
        thin_out(seeker);
    void *snapshot = frame_is_due(seeker) ? malloc(size) : NULL;
    if (!snapshot)
        return;
    snapshot_take(world, snapshot);
    seeker->frames[seeker->frame_count].snapshot = snapshot;
    seeker->frames[seeker->frame_count++].size = size;
    seeker->bytes += size;
}

ReplaySeeker *replay_seeker_open(const Replay *replay, Workers *workers, Problem *problem)
{
    ReplaySeeker *seeker = calloc(1, sizeof *seeker);
    problem_set(problem, STATUS_MACHINE, "not enough memory for the replay");
    if (!seeker)
        return NULL;
    seeker->replay = replay;
    seeker->length = replay->command.ticks;
    seeker->ticks_apart = FIRST_TICKS_APART;
    seeker->index_run = playback_open(
        replay, (RunSetup){.workers = workers, .suspects_pilot = true}, true, problem);
    if (seeker->index_run && run_start(seeker->index_run, problem))
        keep_frame(seeker);
    if (seeker->frame_count > 0)
        return seeker;
    replay_seeker_close(seeker);
    return NULL;
}

void replay_seeker_close(ReplaySeeker *seeker)
{
    if (!seeker)
        return;
    run_close(seeker->index_run);
    for (int i = 0; i < seeker->frame_count; i++)
        free(seeker->frames[i].snapshot);
    free(seeker);
}

bool replay_seeker_shows(const ReplaySeeker *seeker, const Moment *moment)
{
    return moment->type != MOMENT_LOOP ||
           (moment->size >= FEWEST_IN_A_GREAT_LOOP && 2 * moment->size >= seeker->best_loop);
}

static void note(ReplaySeeker *seeker, MomentType type, int size)
{
    Moment moment = {type, seeker->index_run->world->state.tick, size};
    seeker->best_loop = size > seeker->best_loop ? size : seeker->best_loop;
    if (seeker->moment_count < MAX_MOMENTS && replay_seeker_shows(seeker, &moment))
        seeker->moments[seeker->moment_count++] = moment;
}

static void index_a_tick(ReplaySeeker *seeker)
{
    const World *world = seeker->index_run->world;
    int checkpoints = world_totals(world).checkpoints_passed;
    run_tick(seeker->index_run, (Actions){0});
    keep_frame(seeker);
    for (const Event *event = world->events.list; event < world->events.list + world->events.count;
         event++) {
        if (event->type == EVENT_PLAYER_HURT)
            note(seeker, MOMENT_DEATH, 0);
        else if (event->type == EVENT_LOOPED)
            note(seeker, MOMENT_LOOP, event->value);
        else if (event->type == EVENT_BOSS_DIED)
            note(seeker, MOMENT_BOSS, 0);
    }
    if (world_totals(world).checkpoints_passed > checkpoints)
        note(seeker, MOMENT_CHECKPOINT, 0);
    seeker->indexed_ticks = world->state.tick;
}

void replay_seeker_index(ReplaySeeker *seeker)
{
    for (int work = 0; seeker->index_run && work < INDEXING_WORK;) {
        if (playback_is_at_end(seeker->replay, seeker->index_run)) {
            seeker->length = seeker->indexed_ticks;
            playback_agrees(seeker->replay, seeker->index_run, &seeker->mismatch);
            seeker->help = run_assistance(seeker->index_run);
            run_close(seeker->index_run);
            seeker->index_run = NULL;
        } else {
            index_a_tick(seeker);
            const Assistance *assistance = &seeker->index_run->assistance;
            seeker->help = assistance->found;
            work += work_of_a_tick(seeker->index_run->world) +
                    (assistance->suspects_pilot ? WORK_OF_THE_PILOT : 0);
        }
    }
}

bool replay_seeker_seek(const ReplaySeeker *seeker, Run *run, int tick)
{
    const WorldState *state = &run->world->state;
    int frame = tick / seeker->ticks_apart < seeker->frame_count ? tick / seeker->ticks_apart
                                                                 : seeker->frame_count - 1;
    if (tick < state->tick || frame * seeker->ticks_apart > state->tick)
        run_jump(run, seeker->frames[frame].snapshot);
    for (int work = 0; work < SEEKING_WORK; work += work_of_a_tick(run->world)) {
        if (state->tick >= tick || playback_is_at_end(seeker->replay, run))
            return true;
        run_tick(run, (Actions){0});
    }
    return false;
}
