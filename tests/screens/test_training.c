/* The training waves as a player meets them: the tips, skipping, and what counts as learned. */
#include <string.h>

#include "screens/unlocks.h"
#include "support/phone.h"
#include "support/saves.h"

/* Ten posts stand in a ring's middle. A held right turn flies a circle of radius 4 / (2 pi / 360 *
 * turn) round them: 115 pixels for a turn of 2, and 57 for a turn of 4. A wide loop needs 71. */
#define SCHOOL(turn, posts)                                                                        \
    "[arena]\ncoach = yes\nloop-size = 100\novershoot = 80\nfresh-waves = yes\n"                   \
    "[player]\nx = 200\ny = 240\nspeed = 4\nwake = 5s\nlives = 3\nturn = " turn "\n"               \
    "[chaser post]\ncount = 0\nx = 255..265\ny = 235..245\nspeed = 0\nscore = 5\nsafe-distance = " \
    "0\n"                                                                                          \
    "[chaser dart]\ncount = 0\nspin-out = 60\n"                                                    \
    "[wave school]\ntraining = yes\ngoal = loop\ntarget = 5\nkeep = " posts " post\n"              \
    "[wave real]\nrest = 100s\nspawn = 1 post\n"

static int learned(const Game *game)
{
    return unlocks_progress(&game->session).learned;
}

static bool is_training(const Game *game)
{
    return world_is_training(game->session.run->world);
}

static Game *fly_one_loop(const char *arena)
{
    const char *home = fresh_home();
    Game *game = stage_launch();
    drop_file(game, home, "school.ini", arena);
    key_event(game, KEY(UP), true);
    key_event(game, KEY(RIGHT), true);
    for (int i = 0; i < 400 && world_player(game->session.run->world)->loop.count == 0; i++)
        wait_ticks(game, 1);
    wait_ticks(game, 10);
    return game;
}

TEST(only_a_wide_and_full_loop_ends_the_training_and_the_tips_say_what_was_wrong)
{
    Game *game = fly_one_loop(SCHOOL("4", "10"));
    assert_contains(frame_text(game), "That loop was too narrow");
    assert_true(is_training(game) && learned(game) == LEARNED_NOTHING);
    assert_legible(game);

    game = fly_one_loop(SCHOOL("2", "3"));
    assert_contains(frame_text(game), "Too few: only 3.");
    assert_true(is_training(game) && learned(game) == LEARNED_NOTHING);

    game = fly_one_loop(SCHOOL("2", "10"));
    assert_contains(frame_text(game), "Training is complete");
    assert_true(!is_training(game) && learned(game) == LEARNED_LOOP);
    assert_int_equal(game->session.gallery->count, 0);
}

/* The ship flies straight up, and a dart that cannot turn comes down past it into the border. */
TEST(a_spin_out_that_is_no_break_is_explained_even_when_it_ends_in_a_wreck)
{
    const char *home = fresh_home();
    Game *game = stage_launch();
    drop_file(game, home, "school.ini",
              "[arena]\ncoach = yes\novershoot = 80\nbreak-ticks = 12\nfresh-waves = yes\n"
              "[player]\nx = 200\ny = 440\nheading = 0\nspeed = 2\n"
              "[chaser dart]\ncount = 0\nx = 250\ny = 200\nheading = 180\nturn = 0\nspeed = 6\n"
              "spin-out = 60\nsafe-distance = 0\nwarning = 40\n"
              "[wave school]\ntraining = yes\ngoal = breaks\ntarget = 1\nrest = 0\nover = 0\nkeep "
              "= 1 dart\n"
              "[wave real]\nspawn = 1 dart\n");
    key_event(game, KEY(UP), true);
    for (int i = 0; i < 300 && world_player(game->session.run->world)->wreck_kills == 0; i++)
        wait_ticks(game, 1);
    assert_int_equal(world_player(game->session.run->world)->wreck_kills, 1);
    const char *text = frame_text(game);
    assert_contains(text, "That did not count. Turn sooner");
    assert_contains(text, "pause");
    assert_true(!strstr(text, "AI on") && !strstr(text, "inspect"));
}

static Game *start_newcomer(void)
{
    fresh_home();
    Game *game = stage_launch();
    tap(game, KEY(RETURN));
    return game;
}

TEST(time_waits_for_a_newcomer_and_slows_for_a_break)
{
    Game *game = start_newcomer();
    assert_true(run_start_with_seed(game->session.run, 1, &game->failure));
    wait_ticks(game, 600);
    assert_int_equal(state_of(game)->tick, 0);
    assert_contains(frame_text(game), "Hold ↑ to fly");
    assert_legible(game);
    key_event(game, KEY(UP), true);
    float most = 0;
    for (int i = 0; i < 3600 && state_of(game)->wave_progress == 0; i++) {
        /* Between tips it weaves, which keeps it off the border. */
        key_event(game, KEY(RIGHT), game_top(game)->slowing > 0.5f || i % 60 < 12);
        wait_ticks(game, 1);
        most = fmaxf(most, game_top(game)->slowing);
    }
    assert_true(most > 0.5f);
    assert_contains(frame_text(game), "A break!");
    assert_int_equal(learned(game), LEARNED_NOTHING);
}

TEST(a_hit_in_training_is_said_to_cost_nothing)
{
    Game *game = start_newcomer();
    const Player *player = world_player(game->session.run->world);
    int lives = player->lives;
    key_event(game, KEY(SPACE), true);
    for (int i = 0; i < 3000 && !player->life_lost; i++)
        wait_ticks(game, 1);
    assert_contains(frame_text(game), "costs nothing");
    assert_int_equal(player->lives, lives);
}

static void assert_has_skipped(Game *game)
{
    wait_ticks(game, 1);
    const Run *run = game->session.run;
    assert_true(!is_training(game) && learned(game) == LEARNED_LOOP && !run->practice);
    assert_true(
        actions_have(history_actions(&run->history, state_of(game)->tick).ships[0], ACTION_SKIP));
    wait_ticks(game, 1);
    assert_false(
        actions_have(history_actions(&run->history, state_of(game)->tick).ships[0], ACTION_SKIP));
}

TEST(a_key_a_pad_a_finger_and_the_pause_menu_each_skip_the_training)
{
    Game *game = start_newcomer();
    assert_contains(frame_text(game), "Backspace\nskips");
    tap(game, KEY(BACKSPACE));
    assert_has_skipped(game);

    game = start_newcomer();
    tap(game, KEY(ESCAPE));
    assert_legible_enlarged(game);
    choose(game, "Skip training");
    assert_has_skipped(game);
    tap(game, KEY(ESCAPE));
    assert_null(strstr(frame_text(game), "Skip training"));

    game = start_newcomer();
    SDL_Joystick *pad = plug_pad(game);
    press(game, pad, BUTTON(Y), 1);
    assert_has_skipped(game);
    pull_pad(game, pad);

    game = start_newcomer();
    phone_hold(game, UPRIGHT);
    phone_tap(game, "Skip");
    assert_has_skipped(game);
}

TEST(a_player_who_has_learned_sees_no_training_unless_it_is_chosen)
{
    write_file(fresh_home(), "progress.ini", "version = 1\nsortie.learned = 2\n", 0);
    Game *game = stage_launch();
    tap(game, KEY(RETURN));
    assert_true(!is_training(game) && state_of(game)->tick == 1);
    assert_true(autosave_is_idle(game->session.run));

    game = stage_launch();
    choose(game, "Hangar");
    choose(game, "Training");
    key_event(game, KEY(UP), true);
    wait_ticks(game, 60);
    assert_true(is_training(game) && state_of(game)->tick > 1);
    tap(game, KEY(R));
    assert_true(is_training(game) && state_of(game)->tick == 0);
    tap(game, KEY(BACKSPACE));
    wait_ticks(game, 1);
    tap(game, KEY(R));
    assert_true(!is_training(game) && state_of(game)->tick == 1);
}

TEST(the_daily_run_has_no_training_and_teaches_nothing)
{
    fresh_home();
    Game *game = stage_launch();
    game_request(game, request_for(REQUEST_PLAY_DAILY));
    assert_true(!is_training(game) && learned(game) == LEARNED_NOTHING);
}

TEST(training_that_is_left_is_continued)
{
    fresh_home();
    fly_and_pause(stage_launch(), request_for(REQUEST_PLAY_SORTIE), 100);
    assert_contains(frame_text(stage_launch()), "Sortie, training");
    Game *game = launch_and_continue();
    assert_true(is_training(game) && learned(game) == LEARNED_NOTHING);
    choose(game, "Skip training");
    assert_has_skipped(game);
}

RUN_TESTS(CASE(only_a_wide_and_full_loop_ends_the_training_and_the_tips_say_what_was_wrong),
          CASE(a_spin_out_that_is_no_break_is_explained_even_when_it_ends_in_a_wreck),
          CASE(time_waits_for_a_newcomer_and_slows_for_a_break),
          CASE(a_hit_in_training_is_said_to_cost_nothing),
          CASE(a_key_a_pad_a_finger_and_the_pause_menu_each_skip_the_training),
          CASE(a_player_who_has_learned_sees_no_training_unless_it_is_chosen),
          CASE(the_daily_run_has_no_training_and_teaches_nothing),
          CASE(training_that_is_left_is_continued))
