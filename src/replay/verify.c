#include "replay/verify.h"

#include <inttypes.h>

#include "base/strings.h"
#include "platform/process.h"
#include "replay/playback.h"
#include "run/run.h"
#include "text/csv.h"

/* Plays a replay, and returns a description of any help that the player had. */
static const char *play_to_end(const Replay *replay, Run *run)
{
    while (!playback_is_at_end(replay, run) && !process_is_asked_to_stop())
        run_tick(run, (Actions){0});
    return run_assistance(run);
}

/* Prints, to standard error, the facts about a replay that have no column in its row. */
static void remark(const Replay *replay, const Run *run, const char *help)
{
    const Arena *arena = run->arena;
    Problem said[4];
    int count = 0;
    if (replay_is_from_newer_version(replay))
        problem_set(&said[count++], STATUS_DONE, "it is from a newer version of the game, %s",
                    replay->version);
    if (arena->hull > 0 || arena->round > 1)
        problem_set(&said[count++], STATUS_DONE, "round %d%s%s", arena->round,
                    arena->hull > 0 ? ", with the hull " : "",
                    arena->hull > 0 ? arena->hulls[arena->hull].name : "");
    if (arena->players > 1)
        problem_set(&said[count++], STATUS_DONE, "%d ships", arena->players);
    if (help)
        problem_set(&said[count++], STATUS_DONE, "assisted: %s", help);
    for (int i = 0; i < count; i++) {
        problem_place(&said[i], replay->path, 0);
        fprintf(stderr, "%s\n", said[i].message);
    }
}

/* Plays a replay and adds the rest of its row. Returns whether it is ok. */
static bool add_figures(Buffer *row, const Replay *replay, Run *run, Problem *problem)
{
    char arena[TEXT_SIZE];
    const char *help = play_to_end(replay, run);
    bool agrees = playback_agrees(replay, run, problem);
    remark(replay, run, help);
    playback_name_arena(replay, run, arena);
    csv_add_text(row, arena);
    buffer_print(row, ",");
    csv_add_text(row, run->arena->difficulty);
    buffer_print(row, ",%" PRIu64 ",%d,%" PRId64 ",%s,%s,%s", run->seed, run->world->state.tick,
                 world_score(run->world), outcome_name(run->world->state.outcome),
                 help ? "yes" : "no", agrees ? "ok" : "differs");
    return agrees;
}

static bool verify_file(const char *path, RunSetup setup)
{
    Problem problem;
    Buffer row = {0};
    Replay *replay = replay_load(path, &problem);
    setup.suspects_pilot = true;
    Run *run = replay ? playback_open(replay, setup, true, &problem) : NULL;
    bool ok = false;
    csv_add_text(&row, path);
    buffer_print(&row, ",");
    csv_add_text(&row, replay ? replay->name : "");
    buffer_print(&row, ",");
    if (run && run_start(run, &problem))
        ok = add_figures(&row, replay, run, &problem);
    else
        buffer_print(&row, ",,,,,,,unreadable");
    if (!process_is_asked_to_stop()) {
        printf("%s\n", buffer_text(&row));
        if (!ok)
            fprintf(stderr, "%s\n", problem.message);
    }
    buffer_free(&row);
    run_close(run);
    replay_free(replay);
    return ok;
}

bool verify_files(const char *const *paths, int count, RunSetup setup, Problem *problem)
{
    int failed = 0;
    puts("file,name,arena,difficulty,seed,ticks,score,outcome,assisted,verdict");
    for (int i = 0; i < count && !process_is_asked_to_stop(); i++)
        failed += !verify_file(paths[i], setup);
    if (failed > 0)
        problem_set(problem, STATUS_DIFFERS, "%d of %d not ok", failed, count);
    return failed == 0;
}
