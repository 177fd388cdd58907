/* The ways into a replay, and out of one into a game. */
#include "replay/ghost.h"
#include "replay/playback.h"
#include "replay/record.h"
#include "screens/screens.h"

/* It takes over the replay, which may be NULL with a problem. */
static void watch(Game *game, Replay *replay, Opener *back, Problem *problem)
{
    RunSetup setup = game->setup;
    setup.rewindable = true;
    Run *run = replay ? playback_open(replay, setup, true, problem) : NULL;
    if (!run || !run_start(run, problem)) {
        run_close(run);
        replay_free(replay);
        notices_add(&game->notices, problem->message);
        return;
    }
    game_take_run(game, run);
    replay_free(game->replay);
    game->replay = replay;
    game->inspecting = false;
    viewer_open(game, back);
}

void watch_file(Game *game, const char *path, Opener *back)
{
    Problem problem;
    watch(game, replay_load(path, &problem), back, &problem);
}

void watch_own_run(Game *game)
{
    Problem problem;
    Buffer text = {0};
    const char *path = game->journal.path[0] ? game->journal.path : "this game";
    recording_compose(&text, game->run, path);
    problem_set(&problem, STATUS_MACHINE, "not enough memory for the replay");
    watch(game, text.out_of_memory ? NULL : replay_parse(text.bytes, path, &problem), NULL,
          &problem);
    buffer_free(&text);
}

void race_replay(Game *game)
{
    Problem problem;
    Run *run = race_open(game->replay, start_setup(game, game->setup), &problem);
    if (!run || !run_start(run, &problem)) {
        run_close(run);
        notices_add(&game->notices, problem.message);
        return;
    }
    game_take_run(game, run);
    game->inspecting = false;
    play_open(game);
}

void take_over_replay(Game *game)
{
    Run *run = game->run;
    run->setup.script = NULL;
    run->setup.player_name = game->setup.player_name;
    run->practice = "it was taken over from a replay";
    game_close_all(game);
    game->inspecting = false;
    play_open(game);
}
