#include <stdlib.h>

#include "run/run.h"
#include "sim/snapshot.h"
#include "support/check.h"

static Run *started(const char *arena, RunSetup setup)
{
    Problem problem;
    setup.seeded = setup.rewindable = true;
    Run *run = must_exist(run_open(arena, setup, &problem), &problem);
    assert_true(run_start(run, &problem));
    return run;
}

/* They change every few ticks, and depend on the tick alone. */
static Actions actions_at(int tick)
{
    uint64_t bits = random_scramble((uint64_t)tick / 7 + 1);
    Actions actions = {.held = (unsigned)bits & 31,
                       .pointer = {(float)(bits >> 8 & 511), (float)(bits >> 20 & 255)}};
    actions_add(&actions, ACTION_POINTER);
    actions.held |= tick % 200 == 0 ? 1u << ACTION_SPEED : 0;
    actions.tuning.speed = (float)(tick % 7);
    return actions;
}

static void play_until(Run *run, int tick)
{
    while (run->world->state.tick < tick && run->world->state.outcome == OUTCOME_PLAYING)
        run_tick(run, actions_at(run->world->state.tick + 1));
}

TEST(going_back_and_playing_the_same_gives_the_same_hash)
{
    static const char *const ARENAS[] = {"arcade", "swarm",   "asteroids",
                                         "squad",  "zombies", "charge"};
    for (int i = 0; i < 2 * COUNT_OF(ARENAS); i++) {
        Run *run = started(ARENAS[i / 2], (RunSetup){.autopilot = i % 2});
        play_until(run, 217);
        int middle = run->world->state.tick;
        uint64_t then = world_hash(run->world);
        play_until(run, 640);
        uint64_t end = world_hash(run->world);

        run->history.dense = true;
        run_rewind(run, 433);
        run_rewind(run, middle);
        assert_int_equal(world_hash(run->world), then);
        play_until(run, 640);
        assert_int_equal(world_hash(run->world), end);
        run_rewind(run, -5);
        assert_int_equal(run->world->state.tick, 0);
        run_close(run);
    }
}

TEST(going_back_over_loops_wrecks_and_an_upgrade_gives_the_same_hash)
{
    Run *run = started("sortie@2.0", (RunSetup){.autopilot = true});
    const WorldState *state = &run->world->state;
    const Player *player = world_player(run->world);
    play_until(run, 300);
    uint64_t then = world_hash(run->world);
    int64_t spinouts = player->spinouts;
    play_until(run, 3000);
    uint64_t end = world_hash(run->world);
    assert_true(player->spinouts > spinouts);
    assert_true(player->loop_kills > 0);
    assert_true(state->wave >= 2);

    run_rewind(run, 300);
    assert_int_equal(world_hash(run->world), then);
    play_until(run, 3000);
    assert_int_equal(world_hash(run->world), end);
    run_close(run);
}

TEST(going_back_over_training_and_every_goal_gives_the_same_hash)
{
    Run *run =
        started(SOURCE_DIR "/tests/fuzz/seeds/arena/goals.ini", (RunSetup){.autopilot = true});
    const WorldState *state = &run->world->state;
    const uint64_t in_training = world_hash(run->world);
    while (state->wave <= run->arena->place_count && state->outcome == OUTCOME_PLAYING)
        play_until(run, state->tick + 1);
    const int ticks = state->tick;
    const uint64_t end = world_hash(run->world);
    assert_int_equal(state->outcome, OUTCOME_PLAYING);

    run_rewind(run, 0);
    assert_true(world_is_training(run->world) && world_hash(run->world) == in_training);
    play_until(run, ticks / 2);
    const uint64_t middle = world_hash(run->world);
    play_until(run, ticks);
    assert_int_equal(world_hash(run->world), end);
    run_rewind(run, ticks / 2);
    assert_int_equal(world_hash(run->world), middle);
    run_close(run);
}

TEST(a_long_game_keeps_a_minute_of_keyframes_in_flat_memory)
{
    Run *run = started("duel", (RunSetup){0});
    run->history.dense = true;
    play_until(run, 20000);
    uint64_t then = world_hash(run->world);
    History before = run->history;
    play_until(run, 23500);
    run_rewind(run, 20000);
    assert_int_equal(world_hash(run->world), then);
    play_until(run, 100000);
    assert_int_equal(run->history.bytes, before.bytes);

    run_close(run);
}

/* Only the keyframes matter here, so the clock is moved by hand and the crowd never steers. */
static int ticks_kept(const char *count)
{
    const char *sets[] = {count,         "blue.radius=2..3",          "blue.health=2",
                          "blue.spin=1", "blue.behavior=hit-and-run", "blue.stay=9999"};
    Run *run = started("duel", (RunSetup){{NULL, sets, COUNT_OF(sets)}});
    WorldState *state = &run->world->state;
    run->history.dense = true;
    for (; !run->history.cramped; state->tick++) {
        history_keep_world(&run->history, run->world, run->pilots);
        assert_true(run->history.bytes + sizeof run->history < 256000000);
    }
    int kept = state->tick - history_oldest(&run->history, state->tick);
    run_close(run);
    return kept;
}

TEST(rewind_keeps_ten_seconds_of_a_hundred_thousand_within_256_mb)
{
    assert_true(ticks_kept("blue.count=100000") >= 600);
    assert_in_range(ticks_kept("blue.count=1000000"), 30, 599);
}

TEST(a_great_keyframe_goes_into_memory_that_was_touched_beforehand)
{
    const char *sets[] = {"blue.count=40000"};
    Run *run = started("duel", (RunSetup){{NULL, sets, COUNT_OF(sets)}});
    History *history = &run->history;
    WorldState *state = &run->world->state;
    size_t size = sizeof(Pilot) + snapshot_size(run->world);
    for (; state->tick < 150; state->tick++) {
        size_t before = history->touched;
        history_keep_world(history, run->world, run->pilots);
        assert_true(history->touched - before < size / 10);
    }
    assert_int_equal(history->touched, size);
    const void *ready = history->next.snapshot;
    uint64_t then = world_hash(run->world);
    history_keep_world(history, run->world, run->pilots);
    assert_ptr_equal(history->keyframes[1].snapshot, ready);

    state->tick++;
    history_go_back(history, 150, run->world, run->pilots);
    assert_int_equal(world_hash(run->world), then);
    run_close(run);
}

RUN_TESTS(CASE(going_back_over_training_and_every_goal_gives_the_same_hash),
          CASE(going_back_and_playing_the_same_gives_the_same_hash),
          CASE(a_great_keyframe_goes_into_memory_that_was_touched_beforehand),
          CASE(going_back_over_loops_wrecks_and_an_upgrade_gives_the_same_hash),
          CASE(a_long_game_keeps_a_minute_of_keyframes_in_flat_memory),
          CASE(rewind_keeps_ten_seconds_of_a_hundred_thousand_within_256_mb))
