#include "support/saves.h"

#include <signal.h>
#include <sys/resource.h>

#include "base/random.h"
#include "base/strings.h"
#include "replay/playback.h"
#include "screens/unfinished.h"
#include "store/replay_folder.h"

const WorldState *state_of(const Game *game)
{
    return &game->session.run->world->state;
}

void play_until(Game *game, int tick)
{
    while (state_of(game)->tick < tick && state_of(game)->outcome == OUTCOME_PLAYING)
        wait_ticks(game, 1);
}

void catch_up(Game *game)
{
    while (game_top(game)->type == &CATCH_UP_SCREEN)
        game_idle(game, 0);
}

Game *launch_and_continue(void)
{
    Game *game = stage_launch();
    tap(game, KEY(RETURN));
    catch_up(game);
    return game;
}

void fly_and_pause(Game *game, Request start, int ticks)
{
    game_request(game, start);
    key_event(game, KEY(Z), true);
    play_until(game, ticks);
    key_event(game, KEY(Z), false);
    tap(game, KEY(ESCAPE));
}

const char *write_range(const char *home)
{
    static char path[PATH_SIZE];
    write_file(home, "range.ini", RANGE(""), 0);
    str_copy(path, sizeof path, path_in(home, "range.ini"));
    return path;
}

const char *path_of_save(const Game *game)
{
    static char path[PATH_SIZE];
    assert_true(saved_game_path(game->profile.folder, game->session.autosave.game.id, path));
    return path;
}

int count_saves(const char *home)
{
    SavedGames games = {0};
    saved_games_update(&games, home);
    int count = games.count;
    saved_games_free(&games);
    return count;
}

void assert_replay_gives(const char *home, const Score *score)
{
    char path[PATH_SIZE];
    Problem problem;
    replays_path(home, REPLAY_OF_SCORE, score->id, path);
    Replay *replay = must_exist(replay_load(path, &problem), &problem);
    Run *run = must_exist(playback_open(replay, (RunSetup){0}, true, &problem), &problem);
    assert_true(run_start(run, &problem));
    while (!playback_is_at_end(replay, run))
        run_tick(run, (Actions){0});
    assert_true(playback_agrees(replay, run, &problem));
    assert_int_equal(world_player(run->world)->score, score->value);
    run_close(run);
    replay_free(replay);
}

void fill_disk(bool is_full)
{
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = is_full ? 0 : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

Game *launch_recorded_range(const char *home, char path[PATH_SIZE])
{
    static Outputs outputs;
    Game *game = stage_launch();
    str_copy(path, PATH_SIZE, path_in(home, "game.txt"));
    outputs = (Outputs){.record = output_for("--record", path)};
    game->session.base_setup.outputs = &outputs;
    fly_and_pause(game, request_play(write_range(home)), 100);
    return game;
}

void fly_at_random(Game *game, uint64_t *seed)
{
    static const SDL_Scancode KEYS[] = {KEY(LEFT), KEY(RIGHT), KEY(UP)};
    uint64_t dice = random_scramble(++*seed);
    key_event(game, KEY(Z), true);
    if (dice % 8 == 0)
        key_event(game, KEYS[dice / 8 % 3], dice / 24 % 2);
    wait_ticks(game, 1);
}
