/* Continue: what is saved and when, what the title offers, and what goes on from a save. Launching
 * the stage again is like a kill, because the old game gets no chance to save. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/random.h"
#include "base/strings.h"
#include "platform/files.h"
#include "replay/playback.h"
#include "run/daily.h"
#include "screens/unfinished.h"
#include "sim/snapshot.h"
#include "store/replay_folder.h"
#include "support/saves.h"

static bool offers_continue(Game *game)
{
    return strstr(frame_text(game), "Continue\n");
}

/* ---- Killing a real process ---- */

typedef struct {
    int tick, lives;
} Report;

/* The child process. It continues the game, or else starts it, and reports each tick. */
static void play_until_killed(int pipe, uint64_t seed)
{
    Game *game = stage_launch();
    if (count_saves(game->profile.folder) == 0) {
        game_request(game, request_play("arcade"));
    } else {
        tap(game, KEY(RETURN));
        catch_up(game);
        if (state_of(game)->outcome == OUTCOME_PLAYING)
            tap(game, KEY(RETURN));
    }
    for (;;) {
        Report report = {state_of(game)->tick, world_player(game->session.run->world)->lives};
        if (write(pipe, &report, sizeof report) < 0 || state_of(game)->outcome != OUTCOME_PLAYING)
            _exit(0);
        fly_at_random(game, &seed);
        nanosleep(&(struct timespec){.tv_nsec = 50000}, NULL); /* Lets the parent keep up. */
    }
}

/* Kills a child soon after it has played this many ticks. Returns the last tick that it showed. */
static Report kill_after(int ticks, uint64_t seed)
{
    int ends[2];
    Report last = {0};
    stage_close();
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0)
        play_until_killed(ends[1], seed);
    close(ends[1]);
    for (Report report; read(ends[0], &report, sizeof report) == sizeof report; last = report)
        if (--ticks == 0)
            kill(child, SIGKILL);
    close(ends[0]);
    waitpid(child, NULL, 0);
    return last;
}

TEST(a_game_that_is_killed_at_random_moments_ends_as_its_replay_does)
{
    for (uint64_t seed = 1000; seed < 4000; seed += 1000) {
        const char *home = fresh_home();
        Game *game = NULL;
        for (uint64_t kill = 0; kill < 3 && (!game || count_saves(home) > 0); kill++) {
            Report seen = kill_after(300 + (int)(random_scramble(seed + kill) % 300), seed + kill);
            game = launch_and_continue();
            if (!game->session.is_from_save)
                break; /* It ended without a point before it could be killed. */
            assert_null(game->session.run->practice);
            assert_true(world_player(game->session.run->world)->lives <= seen.lives);
            assert_true(state_of(game)->tick <= seen.tick + 1);
            if (state_of(game)->outcome != OUTCOME_PLAYING)
                break;
            assert_ptr_equal(game_top(game)->type, &PAUSE_SCREEN);
            if (kill < 2)
                stage_close();
        }
        if (game_top(game)->type == &PAUSE_SCREEN)
            tap(game, KEY(RETURN));
        for (uint64_t dice = seed; state_of(game)->outcome == OUTCOME_PLAYING;)
            fly_at_random(game, &dice);

        int64_t score = world_player(game->session.run->world)->score;
        assert_int_equal(game->profile.scores.count, score > 0);
        if (score > 0) {
            assert_int_equal(game->profile.scores.list->value, score);
            assert_replay_gives(home, game->profile.scores.list);
        }
    }
}

/* ---- When a game is saved ---- */

TEST(a_game_is_saved_every_few_seconds_at_a_pause_and_at_a_death)
{
    const char *arena = write_range(fresh_home());
    Game *game = stage_launch();
    assert_false(offers_continue(game));
    game_request(game, request_play(arena));
    play_until(game, 200);
    game = launch_and_continue();
    assert_int_equal(state_of(game)->tick, 120);
    assert_contains(frame_text(game), "Paused");

    tap(game, KEY(RETURN));
    play_until(game, 131);
    window_says(game, SDL_WINDOWEVENT_FOCUS_LOST);
    game = launch_and_continue();
    assert_int_equal(state_of(game)->tick, 131);

    tap(game, KEY(RETURN));
    while (world_player(game->session.run->world)->lives == 2)
        wait_ticks(game, 1);
    int death = state_of(game)->tick;
    wait_ticks(game, 30);
    game = launch_and_continue();
    assert_int_equal(state_of(game)->tick, death);
    assert_int_equal(world_player(game->session.run->world)->lives, 1);
    assert_null(game->session.run->practice);
}

TEST(practice_stays_practice_even_if_no_tick_follows)
{
    Request range = request_play(write_range(fresh_home()));
    Game *game = stage_launch();
    fly_and_pause(game, range, 100);
    assert_contains(frame_text(game), "unranks the run");
    assert_contains(frame_text(game), "70 points");
    assert_legible(game);
    tap(game, KEY(TAB));
    game_idle(game, 0);
    game = launch_and_continue();
    assert_string_equal(game->session.run->practice, "the inspector was used");
    assert_null(strstr(frame_text(game), "unranks"));
    game_request(game, request_for(REQUEST_PLAY_AGAIN));
    assert_null(game->session.run->practice);
    assert_int_equal(game->profile.scores.count, 1);
}

TEST(a_continued_game_still_records_its_aids)
{
    Request range = request_play(write_range(fresh_home()));
    Game *game = stage_launch();
    fly_and_pause(game, range, 100);
    tap(game, KEY(TAB));
    game_idle(game, 0);
    game = launch_and_continue();
    assert_contains(file_text("", path_of_save(game)), "\n# aids = inspected\n");
}

TEST(a_crash_at_the_initials_asks_for_them_again_and_enters_one_score)
{
    const char *home = fresh_home();
    Game *game = stage_launch();
    fly_and_pause(game, request_play(write_range(home)), 100);
    tap(game, KEY(RETURN));
    play_until(game, 99999);
    game = launch_and_continue();
    wait_ticks(game, 200);
    assert_contains(frame_text(game), "Game over");
    tap(game, KEY(J));
    tap(game, KEY(O));
    tap(game, KEY(Y));
    tap(game, KEY(RETURN));
    game = stage_launch();
    assert_false(offers_continue(game));
    assert_int_equal(game->profile.scores.count, 1);
    assert_string_equal(game->profile.scores.list->initials, "JOY");
    assert_replay_gives(home, game->profile.scores.list);
}

/* ---- What goes on ---- */

TEST(the_daily_run_a_hull_and_a_round_go_on_as_they_were)
{
    const char *home = fresh_home();
    Game *game = stage_launch();
    fly_and_pause(game, request_for(REQUEST_PLAY_DAILY), 100);
    uint64_t day = game->session.run->seed;
    game = launch_and_continue();
    assert_null(game->session.run->practice);
    assert_string_equal(session_blank_score(&game->session).difficulty, daily_date(day).text);

    write_file(home, "progress.ini",
               "sortie.reached = 99\nsortie.won = 1\nsortie.hull = moth\nsortie.round = 2\n", 0);
    game = stage_launch();
    game->profile.settings.values[SETTING_DIFFICULTY] = 2;
    fly_and_pause(game, request_for(REQUEST_PLAY_SORTIE), 100);
    uint64_t hash = world_hash(game->session.run->world);
    uint64_t seed = game->session.run->seed;
    game = launch_and_continue();
    assert_int_equal(world_hash(game->session.run->world), hash);
    assert_null(game->session.run->practice);
    assert_string_equal(session_blank_score(&game->session).difficulty, "hard/moth/2");

    /* The next game has a new seed, and the difficulty that the settings now have. */
    game_request(game, request_for(REQUEST_PLAY_AGAIN));
    assert_null(game->session.run->practice);
    assert_int_not_equal(game->session.run->seed, seed);
    assert_string_equal(session_blank_score(&game->session).difficulty, "normal/moth/2");
}

TEST(a_match_in_an_arena_without_waves_goes_on)
{
    const char *home = fresh_home();
    write_file(home, "match.ini", "[arena]\nplayers = 2\nmost-players = 2\nfirst-to = 3\n", 0);
    Game *game = stage_launch();
    game->session.base_setup.crew.seats[1].flier = FLIER_PILOT;
    fly_and_pause(game, request_play(path_in(home, "match.ini")), 200);
    game = launch_and_continue();
    assert_true(game->session.is_from_save);
    assert_int_equal(state_of(game)->tick, 200);
}

TEST(an_own_arena_goes_on_with_its_old_rules_after_its_file_has_changed)
{
    for (int relaunches = 0; relaunches < 2; relaunches++) {
        const char *home = fresh_home();
        Game *game = stage_launch();
        fly_and_pause(game, request_play(write_range(home)), 100);
        uint64_t rules = game->session.run->arena->rules;
        choose(game, "Title");
        write_file(home, "range.ini", "[arena]\ntitle = Changed\n[player]\nlives = 9\n", 0);
        game = relaunches ? stage_launch() : game;
        tap(game, KEY(RETURN));
        catch_up(game);
        game_idle(game, 1);
        game_idle(game, 1);
        assert_int_equal(game->session.run->arena->rules, rules);
        assert_int_equal(state_of(game)->tick, 100);
        assert_null(game->session.run->practice);
        game_request(game, request_for(REQUEST_PLAY_AGAIN));
        assert_string_equal(game->session.run->arena->title, "Changed");
        assert_null(game->session.run->practice);
    }
}

TEST(a_long_game_shows_progress_and_can_be_left_while_it_catches_up)
{
    const char *home = fresh_home();
    Problem problem;
    Game *game = stage_launch();
    fly_and_pause(game, request_play(write_range(home)), 200);
    game = stage_launch();
    tap(game, KEY(RETURN));
    for (int i = 0; i < 50; i++)
        assert_int_equal(unfinished_catch_up(&game->session, 0, &problem), CATCH_UP_GOING);
    assert_contains(frame_text(game), "25%");
    assert_legible_enlarged(game);
    tap(game, KEY(ESCAPE));
    tap(game, KEY(RETURN));
    catch_up(game);
    assert_int_equal(state_of(game)->tick, 200);
}

/* ---- Other games and other windows ---- */

TEST(no_other_game_discards_it)
{
    const char *home = fresh_home();
    Game *game = stage_launch();
    fly_and_pause(game, request_play(write_range(home)), 100);
    fly_and_pause(game, request_play("trial-slalom"), 130);
    fly_and_pause(game, request_play("duel"), 130);
    fly_and_pause(game, request_play("classic"), 70);
    game = launch_and_continue();
    assert_string_equal(game->session.run->arena->title, "Range");

    fly_and_pause(game, request_play("arcade"), 100);
    choose(game, "Title");
    assert_contains(frame_text(game), "Arcade, ");
    assert_contains(frame_text(game), "(+2 under More)");
    assert_contains(frame_text(game), "Quit");
    assert_legible(game);
    assert_legible_enlarged(game);
    choose(game, "More");
    choose(game, "Unfinished games");
    assert_legible_enlarged(game);
    choose(game, "Range");
    tap(game, KEY(DOWN));
    assert_legible_enlarged(game);
    choose(game, "Give it up");
    assert_int_equal(count_saves(home), 2);
    assert_int_equal(game->profile.scores.list->value, 70);
    assert_replay_gives(home, game->profile.scores.list);
}

TEST(short_games_make_room_before_a_long_one_and_their_scores_are_entered)
{
    const char *home = fresh_home();
    Game *game = stage_launch();
    drop_file(game, home, "calm.ini", "[arena]\ntitle = Calm\n[player]\n");
    fly_and_pause(game, request_none(), LONG_GAME_TICKS);
    for (int i = 0; i < MAX_SAVED_GAMES; i++)
        fly_and_pause(game, request_play(write_range(home)), 70);
    assert_contains(game->notices.list[game->notices.count - 1].text,
                    "an earlier one has been ended: Range, 70 points");
    assert_int_equal(game->profile.scores.count, 1);
    choose(game, "Title");
    assert_int_equal(count_saves(home), MAX_SAVED_GAMES);
    game_request(game, request_open(SCREEN_UNFINISHED_GAMES));
    assert_contains(frame_text(game), "Calm");
}

TEST(restart_asks_first_and_enters_the_score)
{
    const char *home = fresh_home();
    Game *game = stage_launch();
    fly_and_pause(game, request_play(write_range(home)), 310);
    choose(game, "Restart");
    assert_legible(game);
    assert_legible_enlarged(game);
    tap(game, KEY(RETURN));
    assert_int_equal(state_of(game)->tick, 310);
    choose(game, "Restart");
    choose(game, "Give up and restart");
    assert_int_equal(state_of(game)->tick, 0);
    assert_int_equal(count_saves(home), 0);
    assert_int_equal(game->profile.scores.list->value, 70);
    assert_replay_gives(home, game->profile.scores.list);
}

TEST(a_game_is_live_in_one_window_only)
{
    static Game second;
    const char *home = fresh_home();
    Game *first = stage_launch();
    fly_and_pause(first, request_play(write_range(home)), 100);
    game_init(&second);
    profile_load(&second.profile);
    game_request(&second, request_open(SCREEN_TITLE));
    assert_false(offers_continue(&second));

    choose(first, "Title");
    wait_ticks(&second, 30);
    tap(&second, KEY(RETURN));
    catch_up(&second);
    tap(first, KEY(RETURN));
    assert_contains(first->notices.list[0].text, "another window");
    wait_ticks(first, 30);
    assert_false(offers_continue(first));

    /* The first window still has the game in memory, but as it was before the second played on. */
    tap(&second, KEY(RETURN));
    play_until(&second, 150);
    game_request(&second, request_open(SCREEN_TITLE));
    wait_ticks(first, 30);
    choose(first, "Continue");
    catch_up(first);
    assert_int_equal(state_of(first)->tick, 150);
    game_free(&second);
}

TEST(a_look_at_a_lessons_questions_does_not_end_its_game)
{
    fresh_home();
    Game *game = stage_launch();
    game_request(game, request_play("classic"));
    key_event(game, KEY(UP), true);
    play_until(game, 100);
    uint64_t hash = world_hash(game->session.run->world);
    tap(game, KEY(K));
    assert_contains(frame_text(game), "Question 1/10");
    tap(game, KEY(ESCAPE));
    catch_up(game);
    assert_contains(frame_text(game), "Paused");
    assert_int_equal(world_hash(game->session.run->world), hash);
    assert_null(game->session.run->practice);
}

/* ---- Saves that cannot be used ---- */

/* Saves a game, and then replaces `old` in its file with `new`, or cuts the file there if `new` is
 * NULL. Returns the new text, and gives the file's path. */
static const char *spoil_save(const char *old, const char *new, char path[PATH_SIZE])
{
    static char text[8192];
    Game *game = stage_launch();
    fly_and_pause(game, request_play(write_range(game->profile.folder)), 100);
    str_copy(path, PATH_SIZE, path_of_save(game));
    stage_close();
    const char *whole = file_text("", path);
    const char *at = must_exist(strstr(whole, old), NULL);
    snprintf(text, sizeof text, "%.*s%s%s", (int)(at - whole), whole, new ? new : "",
             new ? at + strlen(old) : "");
    write_file("", path, text, 0);
    return text;
}

TEST(a_damaged_save_is_named_and_kept)
{
    static const char *const DAMAGE[][2] = {
        {"# An unfinished", NULL},      {"# wave", NULL},
        {"\n# end of", NULL},           {" fire\n", " left\n"},
        {" fire\n", " fi\001re\n"},     {" fire\n", " fire speed no 1\n"},
        {"lives = 2", "lives = 3"},     {"lives = 2", "lives = ?"},
        {"# practice", "# prac"},       {"# score = ", "# score = 9"},
        {"outcome = 0", "outcome = 2"}, {"outcome = 0", "outcome = 7"}};
    for (int i = 0; i < COUNT_OF(DAMAGE); i++) {
        char path[PATH_SIZE];
        const char *home = fresh_home();
        const char *text = spoil_save(DAMAGE[i][0], DAMAGE[i][1], path);
        file_remove(path_in(home, "range.ini")); /* The save's copy of the arena is needed. */
        Game *game = launch_and_continue();
        assert_contains(game->notices.list[0].text, "The saved game is damaged: ");
        assert_contains(game->notices.list[0].text, ".txt.damaged-1.");
        assert_true(path_exists(path_in(path, ".damaged-1")));
        assert_string_equal(file_text(path, ".damaged-1"), text);
        wait_ticks(game, 30);
        assert_false(offers_continue(game));
    }
}

TEST(a_newer_save_is_left_as_it_is_behind_the_others)
{
    static const char *const NEWER[][2] = {{"save-format = 1", "save-format = 2"},
                                           {"# version = ", "# version = 9"}};
    for (int i = 0; i < COUNT_OF(NEWER); i++) {
        char path[PATH_SIZE];
        fresh_home();
        Game *game = stage_launch();
        fly_and_pause(game, request_play("arcade"), 70);
        const char *text = spoil_save(NEWER[i][0], NEWER[i][1], path);
        game = launch_and_continue();
        assert_string_equal(game->session.run->arena->title, "Arcade");
        game_request(game, request_for(REQUEST_PLAY_AGAIN));
        game = launch_and_continue();
        assert_contains(game->notices.list[0].text, "newer version");
        assert_string_equal(file_text("", path), text);
    }
}

TEST(a_save_that_an_editor_has_given_other_line_ends_goes_on)
{
    char path[PATH_SIZE];
    fresh_home();
    Buffer text = {0};
    for (const char *c = spoil_save("# An", "\xef\xbb\xbf# An", path); *c; c++)
        buffer_print(&text, "%s%c", *c == '\n' ? " \r" : "", *c);
    write_file("", path, text.bytes, 0);
    buffer_free(&text);
    assert_int_equal(state_of(launch_and_continue())->tick, 100);
}

TEST(the_player_is_told_once_if_saving_fails)
{
    const char *home = fresh_home();
    write_file(home, "unfinished", "This file is in the folder's way.", 0);
    Game *game = stage_launch();
    fly_and_pause(game, request_play(write_range(home)), 300);
    assert_int_equal(game->notices.count, 1);
    assert_contains(game->notices.list[0].text, "This game cannot be saved: Not a directory");
}

RUN_TESTS(CASE(a_game_that_is_killed_at_random_moments_ends_as_its_replay_does),
          CASE(a_game_is_saved_every_few_seconds_at_a_pause_and_at_a_death),
          CASE(practice_stays_practice_even_if_no_tick_follows),
          CASE(a_continued_game_still_records_its_aids),
          CASE(a_crash_at_the_initials_asks_for_them_again_and_enters_one_score),
          CASE(the_daily_run_a_hull_and_a_round_go_on_as_they_were),
          CASE(a_match_in_an_arena_without_waves_goes_on),
          CASE(an_own_arena_goes_on_with_its_old_rules_after_its_file_has_changed),
          CASE(a_long_game_shows_progress_and_can_be_left_while_it_catches_up),
          CASE(no_other_game_discards_it),
          CASE(short_games_make_room_before_a_long_one_and_their_scores_are_entered),
          CASE(restart_asks_first_and_enters_the_score), CASE(a_game_is_live_in_one_window_only),
          CASE(a_look_at_a_lessons_questions_does_not_end_its_game),
          CASE(a_damaged_save_is_named_and_kept),
          CASE(a_newer_save_is_left_as_it_is_behind_the_others),
          CASE(a_save_that_an_editor_has_given_other_line_ends_goes_on),
          CASE(the_player_is_told_once_if_saving_fails))
