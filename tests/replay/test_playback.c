/* Recording, reading, checking, racing and seeking replays, on arenas that are small enough to work
 * out by hand. docs/replays.md gives the rules. */
#include <inttypes.h>
#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "replay/ghost.h"
#include "replay/record.h"
#include "replay/seek.h"
#include "replay/verify.h"
#include "run/daily.h"
#include "support/stage.h"

/* While thrust is held, the ship flies along y = 240 from x = 20, at 4 pixels a tick. */
#define RUNWAY "[player]\nx=20\ny=240\nheading=90\nspeed=4\nradius=3\n"
/* A ship that never stops crosses these lines in ticks (100 - 20) / 4 = 20 and (220 - 20) / 4 = 50.
 */
#define COURSE                                                                                     \
    "[arena]\ngoal=course\n" RUNWAY "[checkpoint a]\nx=100\ny=0\nx2=100\ny2=480\n"                 \
    "[checkpoint b]\nx=220\ny=0\nx2=220\ny2=480\n"
/* The rest of a replay with no actions, after its command. */
#define CLAIMS "\n# ticks=0 score=0 outcome=playing\n# version = " SHORTARC_VERSION "\n# actions\n"

static const Actions IDLE = {0};
static const Actions THRUST = {1 << ACTION_THRUST};
static const Actions LEFT = {1 << ACTION_LEFT};

static Problem problem;

static Run *started(Run *run)
{
    assert_true(run_start(must_exist(run, &problem), &problem));
    return run;
}

static Run *new_game(const char *arena_text, Overrides overrides)
{
    RunSetup setup = {overrides, arena_text, .seeded = true, .rewindable = true};
    return started(run_open("test.ini", setup, &problem));
}

static void play_until(Run *run, int tick, Actions actions)
{
    while (run->world->state.tick < tick && run->world->state.outcome == OUTCOME_PLAYING)
        run_tick(run, actions);
}

static Replay *parsed(const char *text)
{
    return must_exist(replay_parse(text, "test.txt", &problem), &problem);
}

/* Closes a run, and returns its replay. */
static Replay *replay_of(Run *run)
{
    Buffer text = {0};
    recording_compose(&text, run, "test.txt");
    Replay *replay = parsed(buffer_text(&text));
    buffer_free(&text);
    run_close(run);
    return replay;
}

static Replay *replay_of_thrust(const char *arena_text, int ticks)
{
    Run *run = new_game(arena_text, (Overrides){0});
    play_until(run, ticks, THRUST);
    return replay_of(run);
}

static bool plays_as_claimed(const Replay *replay)
{
    Run *run = started(playback_open(replay, (RunSetup){0}, true, &problem));
    play_until(run, replay->command.ticks, IDLE);
    bool agrees = playback_agrees(replay, run, &problem);
    run_close(run);
    return agrees;
}

/* ---- Recording ---- */

TEST(a_replay_of_a_later_round_plays_that_round)
{
    Run *run = new_game("[arena]\nrounds=3\nround-speed=0.5\n[chaser c]", (Overrides){.round = 3});
    play_until(run, 20, IDLE);
    Replay *replay = replay_of(run);
    assert_int_equal(replay->command.overrides.round, 3);
    assert_true(plays_as_claimed(replay));
    replay_free(replay);
}

TEST(a_replay_names_the_hull_and_the_difficulty_that_came_from_the_settings)
{
    Run *run = new_game("[hull a]\n[hull b]\nplayer.speed=7\n[difficulty hard]\nplayer.lives=1",
                        (Overrides){.hull = "b", .usual_difficulty = "hard"});
    play_until(run, 20, THRUST);
    Replay *replay = replay_of(run);
    assert_true(plays_as_claimed(replay));
    assert_string_equal(replay->command.overrides.hull, "b");
    assert_string_equal(replay->command.overrides.difficulty, "hard");
    replay_free(replay);
}

static void save(Journal *journal, const Run *run)
{
    assert_true(journal_compose(journal, run, &problem));
    journal_write(journal, "", NULL);
    assert_true(journal_wait(journal));
}

TEST(a_saved_game_leaves_out_what_was_rewound)
{
    Journal journal = {0};
    Run *run = new_game(RUNWAY, (Overrides){0});
    journal_begin(&journal, path_in(fresh_home(), "game.txt"));
    play_until(run, 10, THRUST);
    play_until(run, 20, LEFT);
    play_until(run, 30, IDLE);
    save(&journal, run);
    run_rewind(run, 5);
    play_until(run, 15, IDLE);
    play_until(run, 18, LEFT);
    save(&journal, run);
    assert_contains(file_text("", journal.path),
                    "# actions\n1..5 thrust\n16..18 left\n# end of replay\n");
    journal_end(&journal);
    run_close(run);
}

TEST(a_rewind_forgets_the_steers_after_its_tick_and_keeps_the_keys_of_that_tick)
{
    static const Steer STEER = {.id = 2, .degrees = 1};
    Run *run = new_game(RUNWAY "[chaser c]", (Overrides){0});
    play_until(run, 4, IDLE);
    play_until(run, 10, (Actions){THRUST.held, .steers = {&STEER, 1}});
    run_rewind(run, 5);
    play_until(run, 10, IDLE);
    Replay *replay = replay_of(run);
    for (int tick = 1; tick <= 10; tick++) {
        Actions actions = script_actions(replay->script, NULL, tick);
        assert_int_equal(actions.steers.count, tick == 5);
        assert_int_equal(actions_have(actions, ACTION_THRUST), tick == 5);
    }
    replay_free(replay);
}

TEST(a_later_game_is_recorded_under_the_first_number_that_is_free)
{
    const char *folder = fresh_home();
    char path[PATH_SIZE];
    str_copy(path, sizeof path, path_in(folder, "ada.txt"));
    write_file(folder, "ada.txt.2", "yesterday's game", 0);
    Output output = output_for("--record", path);
    Run *run = new_game(RUNWAY, (Overrides){0});
    assert_true(recording_write(&output, run, false, &problem));
    assert_false(path_exists(path));
    play_until(run, 1, THRUST);
    assert_true(recording_write(&output, run, false, &problem));
    play_until(run, 7, THRUST);
    assert_true(recording_write(&output, run, false, &problem));
    run_close(run);
    assert_string_equal(file_text(folder, "ada.txt.2"), "yesterday's game");
    assert_contains(file_text(folder, "ada.txt.3"), "1..7 thrust");
}

/* ---- Reading and checking ---- */

TEST(a_replay_may_last_exactly_four_hours)
{
    replay_free(parsed("# shortarc duel --seed 1 --ticks 864000" CLAIMS));
    assert_null(replay_parse("# shortarc duel --seed 1 --ticks 864001" CLAIMS, "", &problem));
    assert_contains(problem.message, "four hours");
}

TEST(an_override_that_would_take_days_to_play_is_refused_at_once)
{
    /* 20,000 bodies for 600,000 ticks is 12,000,000,000, which is over the limit. */
    Replay *replay =
        parsed("# shortarc duel --seed 1 --set blue.count=20000 --ticks 600000" CLAIMS);
    assert_null(playback_open(replay, (RunSetup){0}, true, &problem));
    assert_contains(problem.message, "10,000,000,000");
    replay_free(replay);
}

TEST(a_built_in_arena_has_no_such_limit)
{
    Replay *replay = parsed("# shortarc swarm --seed 1 --ticks 864000" CLAIMS);
    run_close(must_exist(playback_open(replay, (RunSetup){0}, true, &problem), &problem));
    replay_free(replay);
}

TEST(a_claim_is_found_by_its_whole_key)
{
    assert_string_equal(claim_of("best_loop=1 loop_kills=2 loop=3", "loop").text, "3");
}

TEST(a_replay_differs_if_its_arena_was_edited_even_with_the_same_result)
{
    Replay *replay = replay_of_thrust(RUNWAY, 10);
    buffer_print(&replay->arena_text, "turn=9\n");
    assert_false(plays_as_claimed(replay));
    assert_contains(problem.message, "its arena and options give");
    replay_free(replay);
}

TEST(a_replay_without_its_seed_is_refused)
{
    assert_null(replay_parse("# shortarc duel --ticks 0" CLAIMS, "", &problem));
    assert_contains(problem.message, "--seed");
}

TEST(a_word_that_an_email_broke_after_its_hyphen_is_joined_again)
{
    Replay *replay = parsed("> # shortarc trial-\n> gates --seed\n> 5 --ticks 0" CLAIMS);
    assert_string_equal(replay->command.arena, "trial-gates");
    assert_int_equal(replay->command.seed, 5);
    replay_free(replay);
}

TEST(only_the_version_that_recorded_a_replay_compares_its_hash)
{
    Replay *replay = replay_of_thrust(RUNWAY, 10);
    replay->claims = "ticks=10 score=0 outcome=playing hash=0";
    assert_false(plays_as_claimed(replay));
    assert_contains(problem.message, "its hash is");
    str_copy(replay->version, sizeof replay->version, "2.0.0");
    assert_true(plays_as_claimed(replay));
    replay_free(replay);
}

TEST(a_brain_counts_as_help_even_if_a_person_flew)
{
    Assistance assistance = {0};
    Run *run = new_game(RUNWAY "[chaser c]", (Overrides){0});
    assistance_watch(&assistance, run->world, &(TickActions){{{.steers = {&(Steer){2, 1}, 1}}}});
    assert_non_null(assistance_conclude(&assistance));
    run_close(run);
}

TEST(standing_still_while_the_pilot_would_too_is_no_sign_of_help)
{
    Assistance assistance = {0};
    Run *run = new_game(RUNWAY, (Overrides){0});
    for (int tick = 0; tick < ACE_REACTION_TICKS; tick++) {
        assistance_watch(&assistance, run->world, &(TickActions){0});
        run_tick(run, IDLE);
    }
    assert_null(assistance_conclude(&assistance));
    run_close(run);
}

/* ---- Ghosts ---- */

/* Plays the player's game up to a tick, and returns the player's lead there. */
static int64_t lead_at(Ghost *ghost, Run *run, int tick, Actions actions)
{
    for (int now = run->world->state.tick; now < tick; now++) {
        run_tick(run, actions);
        ghost_follow(ghost, run->world);
    }
    return ghost_lead(ghost, run->world);
}

TEST(a_player_who_stops_falls_behind_once_the_ghost_passes_the_next_checkpoint)
{
    Replay *replay = replay_of_thrust(COURSE, 99);
    Ghost *ghost = must_exist(ghost_open(replay, NULL, &problem), &problem);
    Run *run = started(race_open(replay, (RunSetup){0}, &problem));
    assert_int_equal(lead_at(ghost, run, 3, IDLE), 0);
    assert_int_equal(lead_at(ghost, run, 25, THRUST), -3);
    assert_int_equal(lead_at(ghost, run, 53, IDLE), -3);
    assert_int_equal(lead_at(ghost, run, 60, IDLE), -10);
    run_close(run);
    ghost_close(ghost);
    replay_free(replay);
}

TEST(a_checkpoint_that_is_crossed_sooner_after_a_rewind_counts_at_its_new_time)
{
    Replay *replay = replay_of_thrust(COURSE, 99);
    Ghost *ghost = must_exist(ghost_open(replay, NULL, &problem), &problem);
    Run *run = started(race_open(replay, (RunSetup){.rewindable = true}, &problem));
    lead_at(ghost, run, 19, THRUST);
    lead_at(ghost, run, 22, IDLE);
    assert_int_equal(lead_at(ghost, run, 23, THRUST), -3);
    run_rewind(run, 19);
    assert_int_equal(lead_at(ghost, run, 20, THRUST), 0);
    run_close(run);
    ghost_close(ghost);
    replay_free(replay);
}

TEST(a_lead_in_time_is_taken_at_the_last_kill_where_there_is_no_course)
{
    static const Actions FIRE = {1 << ACTION_FIRE};
    Run *run = new_game("[arena]\ngoal=clear\n" RUNWAY "weapon=w\n[weapon w]\n"
                        "[chaser c]\nx=100\ny=240\nspeed=0",
                        (Overrides){0});
    play_until(run, 5, IDLE);
    play_until(run, 99, FIRE);
    Replay *replay = replay_of(run);
    Ghost *ghost = must_exist(ghost_open(replay, NULL, &problem), &problem);
    run = started(race_open(replay, (RunSetup){0}, &problem));
    assert_int_equal(lead_at(ghost, run, replay->command.ticks - 5, FIRE), 5);
    run_close(run);
    ghost_close(ghost);
    replay_free(replay);
}

TEST(a_lead_in_points_is_taken_at_the_players_tick)
{
    /* The ghost touches the pickup at x = 94, in tick 19, and its game ends in tick 30. */
    Replay *replay = replay_of_thrust(
        "[arena]\nranking=score\n" RUNWAY "[pickup p]\nx=100\ny=240\nradius=3\nscore=7", 30);
    Ghost *ghost = must_exist(ghost_open(replay, NULL, &problem), &problem);
    Run *run = started(race_open(replay, (RunSetup){.rewindable = true}, &problem));
    assert_int_equal(lead_at(ghost, run, 40, IDLE), -7);
    run_rewind(run, 10);
    assert_int_equal(lead_at(ghost, run, 18, IDLE), 0);
    assert_int_equal(lead_at(ghost, run, 19, IDLE), -7);
    run_close(run);
    ghost_close(ghost);
    replay_free(replay);
}

static bool race_is_daily(const char *options)
{
    char text[PATH_SIZE] = "";
    str_append(text, sizeof text, "# shortarc sortie --seed %" PRIu64 " %s --ticks 0" CLAIMS,
               daily_seed(), options);
    Replay *replay = parsed(text);
    Run *run = must_exist(race_open(replay, (RunSetup){0}, &problem), &problem);
    bool daily = run->setup.daily;
    run_close(run);
    replay_free(replay);
    return daily;
}

TEST(a_race_on_todays_seed_is_the_daily_run_only_with_its_options)
{
    assert_true(race_is_daily("--difficulty normal"));
    assert_false(race_is_daily("--difficulty easy"));
    assert_false(race_is_daily("--difficulty normal --hull moth"));
    assert_false(race_is_daily("--difficulty normal --round 2"));
}

/* ---- Seeking ---- */

static ReplaySeeker *indexed(const Replay *replay)
{
    ReplaySeeker *seeker = must_exist(replay_seeker_open(replay, NULL, &problem), &problem);
    while (seeker->index_run)
        replay_seeker_index(seeker);
    return seeker;
}

TEST(seeking_is_exact_in_a_replay_that_is_too_long_to_keep_every_keyframe)
{
    Replay *replay = replay_of_thrust("[arena]\nedges=open\n" RUNWAY, 16000);
    ReplaySeeker *seeker = indexed(replay);
    assert_true(seeker->ticks_apart > TICKS_PER_SECOND);
    Run *run = started(playback_open(replay, (RunSetup){0}, true, &problem));
    static const int TICKS[] = {15990, 130, 9000, 0, 4321};
    for (int i = 0; i < COUNT_OF(TICKS); i++) {
        assert_true(replay_seeker_seek(seeker, run, TICKS[i]));
        assert_exactly(world_ship(run->world)->x[0], 20 + 4 * TICKS[i]);
    }
    run_close(run);
    replay_seeker_close(seeker);
    replay_free(replay);
}

TEST(the_bar_ends_where_the_game_does_whatever_the_replay_claims)
{
    Replay *replay = replay_of_thrust("[arena]\ntime-limit=40\n" RUNWAY, 99);
    replay->command.ticks = 500;
    ReplaySeeker *seeker = indexed(replay);
    assert_int_equal(seeker->length, 40);
    replay_seeker_close(seeker);
    replay_free(replay);
}

TEST(the_bar_marks_checkpoints_and_the_death_of_a_boss)
{
    /* The boss's edge starts 37 pixels from the border, so it crashes in its fourth tick. */
    Replay *replay = replay_of_thrust(
        COURSE
        "[chaser c]\nboss=yes\ncrash=yes\nx=600\ny=99\nradius=3\nheading=90\nspeed=10\nturn=0",
        99);
    static const Moment MARKS[] = {
        {MOMENT_BOSS, 4}, {MOMENT_CHECKPOINT, 20}, {MOMENT_CHECKPOINT, 50}};
    ReplaySeeker *seeker = indexed(replay);
    assert_int_equal(seeker->moment_count, COUNT_OF(MARKS));
    assert_memory_equal(seeker->moments, MARKS, sizeof MARKS);
    replay_seeker_close(seeker);
    replay_free(replay);
}

static bool loop_is_marked(int kills, int best)
{
    return replay_seeker_shows(&(ReplaySeeker){.best_loop = best},
                               &(Moment){MOMENT_LOOP, .size = kills});
}

TEST(a_loop_is_marked_if_it_kills_three_and_half_as_many_as_the_best)
{
    assert_false(loop_is_marked(2, 2));
    assert_true(loop_is_marked(3, 3));
    assert_false(loop_is_marked(4, 10));
    assert_true(loop_is_marked(5, 10));
}

RUN_TESTS(CASE(a_replay_of_a_later_round_plays_that_round),
          CASE(a_replay_names_the_hull_and_the_difficulty_that_came_from_the_settings),
          CASE(a_saved_game_leaves_out_what_was_rewound),
          CASE(a_rewind_forgets_the_steers_after_its_tick_and_keeps_the_keys_of_that_tick),
          CASE(a_later_game_is_recorded_under_the_first_number_that_is_free),
          CASE(a_replay_may_last_exactly_four_hours),
          CASE(an_override_that_would_take_days_to_play_is_refused_at_once),
          CASE(a_built_in_arena_has_no_such_limit), CASE(a_claim_is_found_by_its_whole_key),
          CASE(a_replay_differs_if_its_arena_was_edited_even_with_the_same_result),
          CASE(a_replay_without_its_seed_is_refused),
          CASE(a_word_that_an_email_broke_after_its_hyphen_is_joined_again),
          CASE(only_the_version_that_recorded_a_replay_compares_its_hash),
          CASE(a_brain_counts_as_help_even_if_a_person_flew),
          CASE(standing_still_while_the_pilot_would_too_is_no_sign_of_help),
          CASE(a_player_who_stops_falls_behind_once_the_ghost_passes_the_next_checkpoint),
          CASE(a_checkpoint_that_is_crossed_sooner_after_a_rewind_counts_at_its_new_time),
          CASE(a_lead_in_time_is_taken_at_the_last_kill_where_there_is_no_course),
          CASE(a_lead_in_points_is_taken_at_the_players_tick),
          CASE(a_race_on_todays_seed_is_the_daily_run_only_with_its_options),
          CASE(seeking_is_exact_in_a_replay_that_is_too_long_to_keep_every_keyframe),
          CASE(the_bar_ends_where_the_game_does_whatever_the_replay_claims),
          CASE(the_bar_marks_checkpoints_and_the_death_of_a_boss),
          CASE(a_loop_is_marked_if_it_kills_three_and_half_as_many_as_the_best))
