#include <string.h>

#include "base/strings.h"
#include "platform/files.h"
#include "replay/record.h"
#include "replay/seek.h"
#include "run/daily.h"
#include "sim/snapshot.h"
#include "store/replay_folder.h"
#include "support/hands.h"

/* A straight course: at 4 pixels a tick, its lines are crossed after 25 and 75 ticks of thrust. */
static const char COURSE[] =
    "[arena]\ngoal=course\nranking=time\nseed=7\n[player]\nx=101\ny=240\nheading=90\nspeed=4\n"
    "[checkpoint a]\nx=200\ny=0\nx2=200\ny2=480\n[checkpoint b]\nx=400\ny=0\nx2=400\ny2=480\n";

/* A point is picked up at once, and the only life is lost a second later. */
static const char DOOMED[] = "[player]\nlives=1\nspeed=0\n[pickup p]\nx=320\ny=240\n[chaser "
                             "c]\nx=320\ny=100\nheading=180\ntouch=hurt";

enum {
    PILOTS_TICKS = 1500
};

/* Leaves the pilot's sortie in a file, and the hash after each of its ticks in `hashes`. */
static const char *record_the_pilot(uint64_t hashes[PILOTS_TICKS + 1])
{
    const char *home = fresh_home();
    Game *game = stage_open("sortie", (RunSetup){.seeded = true, .seed = 3, .autopilot = true});
    for (int tick = 0; tick <= PILOTS_TICKS; tick++) {
        if (tick > 0)
            run_tick(game->session.run, (Actions){0});
        hashes[tick] = world_hash(game->session.run->world);
    }
    Buffer text = {0};
    recording_compose(&text, game->session.run, "pilot.txt");
    write_file(home, "pilot.txt", text.bytes, text.size);
    buffer_free(&text);
    return path_in(home, "pilot.txt");
}

static int tick_of(const Game *game)
{
    return game->session.run->world->state.tick;
}

static void settle(Game *game)
{
    for (int i = 0; i < 1000 && !game_is_still(game); i++)
        wait_ticks(game, 1);
}

TEST(the_viewer_winds_both_ways_and_taking_over_gives_the_replays_state)
{
    static uint64_t hashes[PILOTS_TICKS + 1];
    const char *path = record_the_pilot(hashes);
    Game *game = stage_launch();
    game_open_file(game, path);
    wait_ticks(game, 10);
    tap(game, KEY(SPACE));
    static const struct {
        SDL_Scancode key;
        int tick;
    } STEPS[] = {{KEY(PERIOD), 11}, {KEY(END), PILOTS_TICKS}, {KEY(LEFT), PILOTS_TICKS - 120},
                 {KEY(HOME), 0},    {KEY(RIGHT), 120},        {KEY(COMMA), 119}};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        tap(game, STEPS[i].key);
        settle(game);
        assert_int_equal(tick_of(game), STEPS[i].tick);
        assert_int_equal(world_hash(game->session.run->world), hashes[STEPS[i].tick]);
    }
    assert_int_equal(game->notices.count, 0);
    assert_legible(game);
    assert_legible_enlarged(game);
    tap(game, KEY(TAB));
    assert_contains(frame_prose(game), "tick 119");

    tap_shifted(game, KEY(RIGHT));
    settle(game);
    tap(game, KEY(T));
    assert_true(game_top(game)->is_play && game->session.run->practice &&
                run_is_played_by_hand(game->session.run));
    assert_int_equal(world_hash(game->session.run->world), hashes[119 + 900]);

    /* What is played from there is one replay with what came before. */
    key_event(game, KEY(LEFT), true);
    wait_ticks(game, 100);
    uint64_t end = world_hash(game->session.run->world);
    assert_true(tick_of(game) > 119 + 900 && end != hashes[tick_of(game)]);
    game_request(game, request_for(REQUEST_WATCH_RUN));
    tap(game, KEY(SPACE));
    tap(game, KEY(END));
    settle(game);
    assert_int_equal(world_hash(game->session.run->world), end);
}

TEST(the_viewer_changes_speed_and_tells_of_a_false_claim)
{
    static const char FORGED[] =
        "# shortarc duel --seed 1 --ticks 300\n# ticks=300 score=5 outcome=playing\n";
    const char *home = fresh_home();
    Game *game = stage_launch();
    drop_file(game, home, "forged.txt", FORGED);
    tap(game, KEY(UP));
    tap(game, KEY(UP));
    wait_ticks(game, 10);
    assert_int_equal(tick_of(game), 40);
    assert_contains(frame_prose(game), "its score is 0, and not 5");
}

static void play_to_the_result(Game *game)
{
    while (game->session.run->world->state.outcome == OUTCOME_PLAYING)
        wait_ticks(game, 1);
}

static Game *lose(const char *home)
{
    Game *game = stage_launch();
    drop_file(game, home, "a.ini", DOOMED);
    play_to_the_result(game);
    return game;
}

TEST(a_score_keeps_its_replay_which_needs_no_other_file)
{
    const char *home = fresh_home();
    uint64_t hash = world_hash(lose(home)->session.run->world);
    assert_true(file_remove(path_in(home, "a.ini")));
    Game *game = stage_launch();
    choose(game, "Scores");
    tap(game, KEY(RETURN));
    assert_legible(game);
    tap(game, KEY(RETURN));
    settle(game);
    assert_int_equal(world_hash(game->session.run->world), hash);
    assert_contains(frame_prose(game), "lost");
    tap(game, KEY(ESCAPE));
    assert_legible_enlarged(game);
    choose(game, "Leave");
    assert_contains(frame_text(game), "Scores");

    Problem problem;
    ReplaySeeker *seeker =
        must_exist(replay_seeker_open(game->session.replay, NULL, &problem), &problem);
    while (seeker->index_run)
        replay_seeker_index(seeker);
    assert_true(seeker->moment_count == 1 && seeker->moments[0].type == MOMENT_DEATH &&
                seeker->moments[0].tick == seeker->length);
    replay_seeker_close(seeker);
}

static bool count_file(void *count, const char *name)
{
    *(int *)count += strncmp(name, "score-", strlen("score-")) == 0;
    return true;
}

TEST(only_the_last_games_and_the_scores_in_a_table_keep_theirs)
{
    const char *home = fresh_home();
    uint64_t ids[RECENT_REPLAYS];
    char path[PATH_SIZE];
    Game *game = lose(home);
    assert_int_equal(replays_list_recent(home, ids), 1);
    uint64_t first = ids[0];
    Score score = session_blank_score(&game->session);
    for (int i = 0; i < RECENT_OF_EACH_LENGTH; i++) {
        game_request(game, request_for(REQUEST_PLAY_AGAIN));
        play_to_the_result(game);
        score.value = 100 + i;
        score.id++;
        session_enter_score(&game->session, &score);
    }
    assert_true(replays_path(home, REPLAY_RECENT, first, path) && !path_exists(path));
    int kept = 0;
    folder_list(path_in(home, "replays"), count_file, &kept);
    assert_int_equal(kept, TABLE_SIZE);
    game_request(game, request_open(SCREEN_RECENT_GAMES));
    assert_legible(game);

    /* Short of room, the lower places go first, and nothing of the user's own. */
    write_file(home, "replays/score-mine.txt", "x", 1);
    replays_path(home, REPLAY_OF_SCORE, score.id, path);
    replays_prune(home, &game->profile.scores,
                  (2 * RECENT_OF_EACH_LENGTH + 3) * (file_size(path) + 1) / 2);
    kept = 0;
    folder_list(path_in(home, "replays"), count_file, &kept);
    assert_true(kept == 2 && path_exists(path) &&
                replays_list_recent(home, ids) == RECENT_OF_EACH_LENGTH);
}

static void fly_the_course(Game *game, int waiting, int flying)
{
    key_event(game, KEY(UP), false);
    tap(game, KEY(SPACE));
    while (tick_of(game) < waiting)
        wait_ticks(game, 1);
    key_event(game, KEY(UP), true);
    while (tick_of(game) < waiting + flying)
        wait_ticks(game, 1);
}

TEST(the_best_run_flies_beside_the_next_and_the_lead_is_the_difference_at_a_line)
{
    const char *home = fresh_home();
    Game *game = stage_launch();
    drop_file(game, home, "course.ini", COURSE);
    fly_the_course(game, 40, 75);
    assert_int_equal(game->session.run->world->state.outcome, OUTCOME_WON);

    game_request(game, request_for(REQUEST_PLAY_AGAIN));
    fly_the_course(game, 10, 30);
    assert_contains(frame_text(game), "0.50 s ahead of the ghost");
    game_request(game, request_for(REQUEST_PLAY_AGAIN));
    fly_the_course(game, 55, 30);
    assert_contains(frame_text(game), "0.25 s behind the ghost");
    assert_null(game->session.run->practice);
    uint64_t haunted = world_hash(game->session.run->world);

    game->profile.settings.values[SETTING_GHOST] = false;
    game_request(game, request_for(REQUEST_PLAY_AGAIN));
    fly_the_course(game, 55, 30);
    assert_null(strstr(frame_text(game), "ghost"));
    assert_int_equal(world_hash(game->session.run->world), haunted);
}

TEST(a_race_is_ranked_only_on_a_seed_that_everyone_has)
{
    const char *home = fresh_home();
    Game *game = stage_launch();
    for (int days_ago = 0; days_ago <= 1; days_ago++) {
        char text[TEXT_SIZE] = "";
        str_append(text, sizeof text,
                   "# shortarc sortie --seed %d --difficulty normal --ticks 9\n# ticks=9 score=0 "
                   "outcome=playing\n# name = Ada\n",
                   (int)daily_seed() - days_ago);
        drop_file(game, home, "friend.txt", text);
        tap(game, KEY(ESCAPE));
        choose(game, "Race its ghost");
        assert_int_equal(game->session.run->practice != NULL, days_ago);
        assert_contains(frame_text(game), "level with Ada");
    }
}

TEST(the_daily_is_one_game_for_all_with_its_own_table_and_a_line_to_share)
{
    fresh_home();
    Game *game = stage_launch();
    game->profile.settings.values[SETTING_DIFFICULTY] = 0;
    choose(game, "Hangar");
    choose(game, "Daily");
    assert_true(game->session.run->seed == daily_seed() && !game->session.run->practice);
    assert_string_equal(game->session.run->arena->difficulty, "normal");
    key_event(game, KEY(SPACE), true);
    key_event(game, KEY(LEFT), true);
    play_to_the_result(game);
    wait_ticks(game, 300);
    assert_int_equal(game->profile.scores.count, 1);
    assert_string_equal(game->profile.scores.list->title, "Daily");
    assert_string_equal(daily_date(20270131).text, "2027-01-31");
    assert_string_equal(game->profile.scores.list->difficulty,
                        daily_date(game->session.run->seed).text);
    tap(game, KEY(RETURN));
    assert_legible(game);
    choose(game, "Copy to share");
    assert_contains(frame_prose(game), "Shortest Arc daily 2");
    choose(game, "Play again");
    assert_contains(frame_text(game), "level with the ghost");
}

/* Plays some ticks by hand with one action held in the first, and then watches the replay. */
static void assert_assisted_everywhere(const char *arena, Action action, const char *help)
{
    const char *home = fresh_home();
    Game *game = stage_launch();
    drop_file(game, home, "a.ini", arena);
    Run *run = game->session.run;
    for (int tick = 0; tick < 9; tick++)
        run_tick(run, (Actions){tick == 0 ? 1u << action : 0, .tuning = {1, 1}});
    assert_string_equal(run->practice ? run->practice : "", help);
    assert_string_equal(run_assistance(run) ? run_assistance(run) : "", help);
    game_request(game, request_for(REQUEST_WATCH_RUN));
    wait_ticks(game, 3);
    const char *said = strstr(frame_text(game), "Assisted: ");
    assert_int_equal(said != NULL, help[0] != '\0');
    assert_contains(said ? said : "", help);
}

TEST(a_control_that_changes_the_rules_is_assistance_in_play_and_in_the_viewer)
{
    static const char SHIELDED[] = "[chaser c]\nspin=2\nshield=90";
    assert_assisted_everywhere(SHIELDED, ACTION_SPIN, "the spinning was stopped");
    assert_assisted_everywhere("[ally a]\nspin=-1..0\naim=spin\nweapon=w\n[weapon w]", ACTION_SPIN,
                               "the spinning was stopped");
    assert_assisted_everywhere(SHIELDED, ACTION_AI_OFF, "the AI was off");
    assert_assisted_everywhere(SHIELDED, ACTION_SPEED, "the steering was tuned");
    assert_assisted_everywhere(SHIELDED, ACTION_AI_ON, "");
    assert_assisted_everywhere("[chaser c]\nspin=2\nshape=rock", ACTION_SPIN, "");
}

TEST(the_viewer_knows_the_pilot_with_or_without_its_line)
{
    static uint64_t hashes[PILOTS_TICKS + 1];
    static char text[1 << 16];
    char path[PATH_SIZE];
    str_copy(path, sizeof path, record_the_pilot(hashes));
    Game *game = stage_launch();
    game_open_file(game, path);
    wait_ticks(game, 1);
    assert_contains(frame_text(game), "Assisted: the pilot played");

    str_copy(text, sizeof text, file_text(game->profile.folder, "pilot.txt"));
    char *line = must_exist(strstr(text, "# flown-by"), NULL);
    memmove(line, strchr(line, '\n') + 1, strlen(strchr(line, '\n')));
    drop_file(game, game->profile.folder, "mine.txt", text);
    wait_ticks(game, 200);
    assert_contains(frame_text(game), "Assisted: the moves are the pilot's");
}

TEST(a_stray_press_on_a_pad_does_not_unrank_a_run)
{
    const char *home = fresh_home();
    Game *game = stage_launch();
    drop_file(game, home, "a.ini", "[chaser c]\nspin=2\nshield=90\nspeed=0");
    SDL_Joystick *pad = plug_pad(game);
    press(game, pad, BUTTON(X), 1);
    wait_ticks(game, 3);
    const Run *run = game->session.run;
    assert_true(run->world->state.tick > 0 && !run->world->state.spin_off && !run->practice);

    tap(game, KEY(2));
    wait_ticks(game, 3);
    press(game, pad, BUTTON(X), 1);
    wait_ticks(game, 3);
    assert_true(run->world->state.spin_off);
    pull_pad(game, pad);
}

RUN_TESTS(CASE(a_stray_press_on_a_pad_does_not_unrank_a_run),
          CASE(a_control_that_changes_the_rules_is_assistance_in_play_and_in_the_viewer),
          CASE(the_viewer_knows_the_pilot_with_or_without_its_line),
          CASE(the_viewer_winds_both_ways_and_taking_over_gives_the_replays_state),
          CASE(the_viewer_changes_speed_and_tells_of_a_false_claim),
          CASE(a_score_keeps_its_replay_which_needs_no_other_file),
          CASE(only_the_last_games_and_the_scores_in_a_table_keep_theirs),
          CASE(the_best_run_flies_beside_the_next_and_the_lead_is_the_difference_at_a_line),
          CASE(a_race_is_ranked_only_on_a_seed_that_everyone_has),
          CASE(the_daily_is_one_game_for_all_with_its_own_table_and_a_line_to_share))
