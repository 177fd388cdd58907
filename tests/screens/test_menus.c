#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/strings.h"
#include "support/hands.h"
#include "support/stage.h"
#include "view/hud/overlay.h"

/* One sitting target dead ahead: one shot wins it. */
static const char SITTER[] =
    "[arena]\ngoal=clear\n[player]\nweapon=w\n[weapon w]\n[chaser c]\nx=320\ny=100\nspeed=0";

static void type(Game *game, const SDL_Scancode *keys)
{
    for (; *keys; keys++)
        tap(game, *keys);
}

#define TYPE(game, ...) type(game, (const SDL_Scancode[]){__VA_ARGS__, 0})

TEST(from_launch_to_the_table_by_keyboard_alone)
{
    fresh_home();
    Game *game = stage_launch();
    TYPE(game, KEY(UP), KEY(UP), KEY(RETURN), KEY(DOWN), KEY(DOWN), KEY(DOWN));
    TYPE(game, KEY(RETURN), KEY(DOWN), KEY(DOWN), KEY(DOWN), KEY(DOWN), KEY(RETURN), KEY(X),
         KEY(ESCAPE), KEY(ESCAPE));
    TYPE(game, KEY(DOWN), KEY(DOWN), KEY(X));
    assert_contains(frame_text(game), "X\nfire");
    tap(game, KEY(BACKSPACE));
    key_event(game, KEY(X), true);
    wait_for_the_end(game);
    assert_true(world_player(game->session.run->world)->shots > 0);
    assert_contains(frame_text(game), "A new best!");
    assert_legible(game);
    TYPE(game, KEY(W), KEY(Q), KEY(BACKSPACE), KEY(A), KEY(Z), KEY(RETURN));
    assert_contains(frame_text(game), "1\nWAZ\n");
    assert_legible(game);

    game = stage_launch();
    assert_int_equal(bindings_find(&game->profile.settings.bindings, DEVICE_KEYBOARD, KEY(X)),
                     COMMAND_FIRE);
    TYPE(game, KEY(UP), KEY(UP), KEY(UP), KEY(RETURN), KEY(DOWN), KEY(DOWN), KEY(DOWN),
         KEY(RETURN));
    assert_contains(frame_text(game), "Sortie\nnormal\nBack\n1\nWAZ\n");
    assert_legible(game);
}

TEST(from_launch_to_the_table_by_pad_alone)
{
    fresh_home();
    Game *game = stage_launch();
    SDL_Joystick *pad = plug_pad(game);
    press(game, pad, BUTTON(A), 1);
    assert_contains(frame_text(game), "RT\nthrust");
    assert_legible(game);
    press(game, pad, BUTTON(Y), 1);
    hold(game, pad, BUTTON(RIGHTSHOULDER), true);
    wait_for_the_end(game);
    for (int letter = 1; letter <= 3; letter++) {
        press(game, pad, BUTTON(DPAD_UP), letter);
        press(game, pad, BUTTON(A), 1);
    }
    press(game, pad, BUTTON(B), 1);
    for (int i = 0; i < 6; i++)
        push_stick(game, pad, 0, i % 2 ? 0 : -1);
    press(game, pad, BUTTON(A), 1);
    press(game, pad, BUTTON(DPAD_DOWN), 3);
    press(game, pad, BUTTON(A), 1);
    assert_contains(frame_text(game), "Back\n1\nABC\n");
    pull_pad(game, pad);
    assert_string_equal(stage_launch()->profile.scores.list->initials, "ABC");
}

TEST(a_resting_stick_does_not_steer_and_a_pushed_one_does)
{
    Game *game = stage_open("duel", (RunSetup){0});
    SDL_Joystick *pad = plug_pad(game);
    push_stick(game, pad, 0.15f, 0.15f);
    wait_ticks(game, 10);
    assert_exactly(world_ship(game->session.run->world)->heading[0], 0);
    push_stick(game, pad, -0.2f, -0.2f); /* each axis alone would be within the dead zone */
    wait_ticks(game, 60);
    assert_near(world_ship(game->session.run->world)->heading[0], 315, 0.01);
    pull_pad(game, pad);
}

TEST(pulling_a_pad_or_losing_the_focus_pauses_with_nothing_held)
{
    Game *game = stage_open("classic", (RunSetup){0});
    SDL_Joystick *other = plug_pad(game);
    for (int round = 1; round <= 3; round++) {
        SDL_Joystick *pad = plug_pad(game);
        hold(game, pad, BUTTON(A), true);
        wait_ticks(game, 1);
        if (round == 3)
            window_says(game, SDL_WINDOWEVENT_FOCUS_LOST);
        else
            pull_pad(game, pad);
        assert_contains(frame_text(game), "Paused");
        assert_true(game_is_still(game));
        if (round == 3)
            hold(game, pad, BUTTON(A), false);
        press(game, other, BUTTON(START), 1);
        wait_ticks(game, 30);
        assert_int_equal(world_player(game->session.run->world)->shots, round);
        if (round == 3)
            pull_pad(game, pad);
    }
    pull_pad(game, other);
}

TEST(a_clash_is_shown_the_menus_stay_open_and_there_is_a_reset)
{
    fresh_home();
    Game *game = stage_launch();
    choose(game, "Settings");
    choose(game, "Keys and buttons");
    choose(game, "Pause");
    tap(game, KEY(DOWN));
    assert_contains(frame_text(game), "↓ is used for Brake, down");
    assert_legible(game);
    tap(game, KEY(DOWN));
    choose(game, "Fullscreen");
    TYPE(game, KEY(RETURN));
    assert_int_equal(bindings_find(&game->profile.settings.bindings, DEVICE_KEYBOARD, KEY(DOWN)),
                     COMMAND_PAUSE);
    TYPE(game, KEY(UP), KEY(DOWN));
    for (int i = COMMAND_FULLSCREEN; i < COMMAND_COUNT; i++)
        tap(game, KEY(DOWN));
    tap(game, KEY(RETURN));
    Bindings usual = bindings_default();
    assert_memory_equal(&stage_launch()->profile.settings.bindings, &usual, sizeof usual);
}

TEST(settings_act_and_a_slower_game_is_practice)
{
    const char *folder = fresh_home();
    Game *game = stage_launch();
    choose(game, "Settings");
    choose(game, "Difficulty");
    choose(game, "Auto-fire");
    choose(game, "Game speed");
    assert_contains(file_text(folder, "settings.ini"), "speed = 50\n");
    tap(game, KEY(ESCAPE));
    choose(game, "More");
    choose(game, "Arcade");
    assert_string_equal(game->session.run->arena->difficulty, "hard");
    drop_file(game, folder, "a.ini", SITTER);
    wait_ticks(game, 120);
    assert_contains(frame_text(game), "You win\n");
    assert_contains(frame_text(game), "Practice: the speed was lowered");
    assert_int_equal(game->profile.scores.count, 0);
}

TEST(the_mouse_steers_at_the_ships_own_rate)
{
    Game *game = stage_open("arcade", (RunSetup){0});
    game->profile.settings.values[SETTING_MOUSE] = true;
    frame_text(game);
    Ui ui = ui_begin(&(Canvas){.width = 1280, .height = 720}, NULL, 1);
    sa_vec2 ship = box_centre(overlay_layout(&ui, game->session.run->arena, true).camera.box);
    click_at(game, sa_vec(100, 360));
    wait_ticks(game, 1);
    assert_exactly(world_ship(game->session.run->world)->heading[0], 359);
    wait_ticks(game, 40);
    assert_near(world_ship(game->session.run->world)->heading[0],
                270 + atan2(ship.y - 360.0, ship.x - 100.0) * 180 / PI, 0.01);
    assert_int_equal(world_player(game->session.run->world)->shots, 1);
}

TEST(switching_the_ai_off_makes_a_run_practice)
{
    const char *folder = fresh_home();
    Game *game = stage_launch();
    drop_file(game, folder, "a.ini", SITTER);
    TYPE(game, KEY(2), KEY(SPACE));
    wait_ticks(game, 120);
    assert_contains(frame_text(game), "Practice: the AI was off");
    TYPE(game, KEY(RETURN), KEY(SPACE));
    wait_ticks(game, 120);
    assert_contains(file_text(folder, "scores.ini"),
                    "time = 23 --- "); /* 115 pixels at 5 a tick, saved before any initials */
    tap(game, KEY(SPACE));
    assert_int_equal(game->session.run->world->state.tick, 0);
}

TEST(own_arenas_are_listed_and_a_broken_one_harms_nothing)
{
    const char *folder = fresh_home();
    Game *game = stage_launch();
    choose(game, "More");
    choose(game, "Your arenas");
    tap(game, KEY(ESCAPE));
    write_file(folder, "arenas/good.ini", SITTER, 0);
    write_file(folder, "arenas/bad.ini", "[player]\nsped = 1", 0);
    choose(game, "Your arenas");
    assert_contains(frame_text(game), "bad.ini:2: unknown key");
    choose(game, "bad");
    assert_contains(game->notices.list[game->notices.count - 1].text, ".ini:");
    TYPE(game, KEY(UP), KEY(RETURN));
    assert_string_equal(game->session.run->arena->title, "good");
}

TEST(the_examples_can_be_played_and_copied_and_a_changed_copy_is_kept)
{
    const char *folder = fresh_home();
    Game *game = stage_launch();
    choose(game, "More");
    choose(game, "Your arenas");
    choose(game, "Copy the examples, to edit them");
    write_file(folder, "arenas/examples/escort.ini", "[arena]\ntitle = Convoy", 0);
    choose(game, "Copy the examples, to edit them");
    game_idle(game, 1);
    choose(game, "Convoy");
    assert_string_equal(game->session.run->arena->title, "Convoy");

    /* This one needs its sprite too. */
    game_request(game, request_open(SCREEN_OWN_ARENAS));
    choose(game, "Rescue");
    assert_contains(game->session.run->path, "/arenas/examples/rescue.ini");

    game_request(game, request_open(SCREEN_OWN_ARENAS));
    choose(game, "Example: Escort");
    assert_string_equal(game->session.run->arena->title, "Escort");
}

TEST(own_arenas_may_have_folders_and_the_list_follows_them)
{
    const char *folder = fresh_home();
    Game *game = stage_launch();
    choose(game, "More");
    choose(game, "Your arenas");
    for (const char *const *name = (const char *[]){"red", "tan", NULL}; *name; name++) {
        char path[PATH_SIZE] = "";
        str_append(path, sizeof path, "%sarenas/%s", folder, *name);
        assert_int_equal(mkdir(path, 0700), 0);
        str_append(path, sizeof path, "/");
        write_file(path, "moon.ini", "[arena]\ntitle = Moon\n[player]\nsprite = ship.svg\n", 0);
    }
    write_file(folder, "arenas/red/ship.svg",
               "<svg width='8' height='8'><rect width='8' height='8' fill='red'/></svg>", 0);
    game_idle(game, 1);
    assert_contains(frame_text(game), "Moon (tan)");
    assert_contains(frame_text(game), "moon.ini:4: sprite sheet ship.svg");
    tap(game, KEY(RETURN));
    assert_contains(game->session.run->path, "/red/moon.ini");
}

TEST(the_title_takes_up_what_another_window_has_saved)
{
    const char *folder = fresh_home();
    Game *game = stage_launch();
    write_file(folder, "settings.ini", "version = 1\nmusic-volume = 30\n", 0);
    write_file(folder, "progress.ini", "version = 2\nsortie.reached = 7\n", 0);
    wait_ticks(game, TICKS_PER_SECOND);
    assert_int_equal(game->profile.settings.values[SETTING_MUSIC], 30);
    assert_int_equal(progress_of(&game->profile.progress, "sortie").reached, 7);
}

TEST(with_no_home_or_a_read_only_one_there_is_a_notice_and_play_goes_on)
{
    for (int homeless = 0; homeless < 2; homeless++) {
        /* Permissions do not stop root, so a folder stands where the lock would be made. */
        char lock[PATH_SIZE] = "";
        str_append(lock, sizeof lock, "%sscores.ini.lock", fresh_home());
        assert_int_equal(mkdir(lock, 0700), 0);
        if (homeless) {
            setenv("XDG_DATA_HOME", "", 1);
            unsetenv("HOME");
        }
        Game *game = stage_launch();
        assert_contains(frame_text(game), homeless ? "no home folder" : "cannot be saved");
        tap(game, KEY(RETURN));
        tap(game, KEY(BACKSPACE));
        key_event(game, KEY(LEFT), true);
        wait_for_the_end(game);
        assert_contains(frame_text(game), "A new best!");
        game_idle(game, 10);
        assert_int_equal(game->notices.count, 0);
    }
}

TEST(the_lab_takes_the_lessons_theme_and_goes_back_the_way_it_came)
{
    fresh_home();
    Game *game = stage_launch();
    choose(game, "Settings");
    choose(game, "Lesson theme");
    tap(game, KEY(ESCAPE));
    choose(game, "Learn");
    choose(game, "Lab");
    assert_true(game->lab.light);
    tap(game, KEY(ESCAPE));
    assert_contains(frame_text(game), "that you can drag");
    tap(game, KEY(ESCAPE));
    assert_contains(frame_text(game), "The lessons and the lab");
}

TEST(every_menu_is_legible)
{
    static const char *const PAGES[] = {"Lessons", "Scores", "Settings"};
    fresh_home();
    Game *game = stage_launch();
    for (int page = 0; page < COUNT_OF(PAGES); page++) {
        assert_legible(game);
        if (page == 0)
            choose(game, "Learn");
        choose(game, PAGES[page]);
        for (int item = 0; item < (page == 2 ? SETTING_COUNT + 1 : 1); item++) {
            assert_legible(game);
            tap(game, KEY(DOWN));
        }
        tap(game, KEY(ESCAPE));
        if (page < 2)
            tap(game, KEY(ESCAPE));
    }
    tap(game, KEY(ESCAPE));
    assert_true(game_is_over(game));
}

RUN_TESTS(CASE(from_launch_to_the_table_by_keyboard_alone),
          CASE(from_launch_to_the_table_by_pad_alone),
          CASE(a_resting_stick_does_not_steer_and_a_pushed_one_does),
          CASE(pulling_a_pad_or_losing_the_focus_pauses_with_nothing_held),
          CASE(a_clash_is_shown_the_menus_stay_open_and_there_is_a_reset),
          CASE(settings_act_and_a_slower_game_is_practice),
          CASE(the_mouse_steers_at_the_ships_own_rate),
          CASE(switching_the_ai_off_makes_a_run_practice),
          CASE(own_arenas_are_listed_and_a_broken_one_harms_nothing),
          CASE(the_examples_can_be_played_and_copied_and_a_changed_copy_is_kept),
          CASE(own_arenas_may_have_folders_and_the_list_follows_them),
          CASE(the_title_takes_up_what_another_window_has_saved),
          CASE(with_no_home_or_a_read_only_one_there_is_a_notice_and_play_goes_on),
          CASE(the_lab_takes_the_lessons_theme_and_goes_back_the_way_it_came),
          CASE(every_menu_is_legible))
