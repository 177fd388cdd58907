#include "replay/verify.h"

#include <inttypes.h>

#include "base/strings.h"
#include "platform/process.h"
#include "replay/playback.h"
#include "run/run.h"
#include "text/csv.h"

enum {
    /* This many shared moves show that the pilot flew. Fewer are enough if the two never disagreed.
     */
    TELLING_MOVES = 10,
    FEWEST_MOVES = 3,

    /* Asking the pilot is slow. It is no longer asked once the two have disagreed for more than 40
     * ticks plus a tenth of the ticks played. */
    GRACE_TICKS = 40,
    TICKS_FOR_ONE_APART = 10
};

static const char PILOTED[] = "the pilot's moves";

/* Whether two sets of actions move the ship in the same way. Other keys are ignored, so adding keys
 * that do nothing cannot disguise the pilot. */
static bool steer_alike(const Arena *arena, Actions a, Actions b)
{
    if (arena_uses_pointer(arena))
        return actions_have(a, ACTION_POINTER) == actions_have(b, ACTION_POINTER) &&
               (!actions_have(a, ACTION_POINTER) || sa_distance(a.pointer, b.pointer) < 1);
    return actions_axis(a, ACTION_LEFT, ACTION_RIGHT) ==
               actions_axis(b, ACTION_LEFT, ACTION_RIGHT) &&
           actions_have(a, ACTION_THRUST) == actions_have(b, ACTION_THRUST);
}

static void ask_the_pilot(Assistance *assistance, const World *world, Actions actions)
{
    const Arena *arena = world->arena;
    Actions advice = pilot_act(&assistance->pilot, world);
    bool alike = steer_alike(arena, advice, actions);
    assistance->ticks_apart += !alike;
    assistance->shared_moves += alike && !steer_alike(arena, advice, assistance->pilot_before) &&
                                !steer_alike(arena, actions, assistance->player_before);
    assistance->pilot_before = advice;
    assistance->player_before = actions;
    if (assistance->shared_moves >= TELLING_MOVES)
        assistance->found = PILOTED;
}

void assistance_watch(Assistance *assistance, const World *world, Actions actions)
{
    if (assistance->found)
        return;
    if (actions_have(actions, ACTION_AI_OFF))
        assistance->found = "the AI was off";
    else if (actions.steers.count > 0)
        assistance->found = "a brain steered the chasers";
    else if (actions.held & TUNING_ACTIONS)
        assistance->found = "tuning";
    else if (assistance->ticks_apart <= GRACE_TICKS + world->state.tick / TICKS_FOR_ONE_APART)
        ask_the_pilot(assistance, world, actions);
    else
        assistance->ticks_apart = INT32_MAX;
}

const char *assistance_found(const Assistance *assistance)
{
    if (!assistance->found && assistance->ticks_apart == 0 &&
        assistance->shared_moves >= FEWEST_MOVES)
        return PILOTED;
    return assistance->found;
}

/* Returns the help that a replay's header admits to, or NULL. */
static const char *help_in_header(const Replay *replay)
{
    if (replay->flown_by)
        return str_same(replay->flown_by, "pilot") ? "the pilot flew it" : "a bot flew it";
    return replay->command.overrides.set_count > 0 ? "--set" : NULL;
}

/* Plays a replay, and returns a description of any help that the player had. */
static const char *play_to_end(const Replay *replay, Run *run)
{
    Assistance assistance = {.found = help_in_header(replay)};
    while (!playback_is_at_end(replay, run) && !process_is_asked_to_stop()) {
        assistance_watch(&assistance, run->world,
                         script_actions(replay->script, run->arena, run->world->state.tick + 1));
        run_tick(run, (Actions){0});
    }
    return assistance_found(&assistance);
}

/* Prints, to standard error, the facts about a replay that have no column in its row. */
static void remark(const Replay *replay, const Run *run, const char *help)
{
    const Arena *arena = run->arena;
    Problem said[3];
    int count = 0;
    if (replay_is_from_newer_version(replay))
        problem_set(&said[count++], STATUS_DONE, "it is from a newer version of the game, %s",
                    replay->version);
    if (arena->hull > 0 || arena->round > 1)
        problem_set(&said[count++], STATUS_DONE, "round %d%s%s", arena->round,
                    arena->hull > 0 ? ", with the hull " : "",
                    arena->hull > 0 ? arena->hulls[arena->hull].name : "");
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
                 world_player(run->world)->score, run_outcome(run), help ? "yes" : "no",
                 agrees ? "ok" : "differs");
    return agrees;
}

static bool verify_file(const char *path, RunSetup setup)
{
    Problem problem;
    Buffer row = {0};
    Replay *replay = replay_load(path, &problem);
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
