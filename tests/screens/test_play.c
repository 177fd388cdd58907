#include "base/strings.h"
#include "render/camera.h"
#include "support/stage.h"

#include <string.h>

static const RunSetup SEEDED = {.seeded = true, .seed = 1};

static float heading(const Game *game)
{
    return world_ship(game->session.run->world)->heading[0];
}

TEST(a_tap_shorter_than_a_tick_counts_once)
{
    Game *game = stage_open("classic", SEEDED);
    tap(game, SDL_SCANCODE_D);
    tap(game, SDL_SCANCODE_RCTRL);
    wait_ticks(game, 30);
    assert_exactly(heading(game), 3);
    assert_int_equal(world_player(game->session.run->world)->shots, 1);
}

TEST(an_action_is_held_while_any_of_its_keys_is)
{
    Game *game = stage_open("duel", SEEDED);
    key_event(game, SDL_SCANCODE_RIGHT, true);
    tap(game, SDL_SCANCODE_D);
    wait_ticks(game, 10);
    assert_exactly(heading(game), 30);
}

TEST(the_keypad_switches_the_ai)
{
    Game *game = stage_open("duel", SEEDED);
    tap(game, SDL_SCANCODE_KP_2);
    wait_ticks(game, 2);
    assert_contains(frame_text(game), "AI\noff");
    tap(game, SDL_SCANCODE_1);
    wait_ticks(game, 1);
    assert_contains(frame_text(game), "AI\non");
}

TEST(a_key_released_in_the_menu_does_not_stick)
{
    Game *game = stage_open("duel", SEEDED);
    key_event(game, SDL_SCANCODE_RIGHT, true);
    wait_ticks(game, 1);
    tap(game, SDL_SCANCODE_ESCAPE);
    wait_ticks(game, 9);
    key_event(game, SDL_SCANCODE_RIGHT, false);
    tap(game, SDL_SCANCODE_P);
    wait_ticks(game, 5);
    assert_exactly(heading(game), 3);
    assert_int_equal(game->session.run->world->state.tick, 6);
}

TEST(the_pause_menu_restarts_by_pointer_and_quits_by_q)
{
    Game *game = stage_open("duel", SEEDED);
    wait_ticks(game, 5);
    tap(game, SDL_SCANCODE_Q);
    window_says(game, SDL_WINDOWEVENT_MINIMIZED);
    assert_contains(frame_text(game), "Q\nquits");
    assert_legible(game);
    click_at(game, place_of("Restart"));
    assert_int_equal(game->session.run->world->state.tick, 0);
    assert_false(game_is_over(game));
    tap(game, SDL_SCANCODE_P);
    tap(game, SDL_SCANCODE_Q);
    assert_true(game_is_over(game));
}

TEST(the_end_shows_the_result_and_one_key_plays_again)
{
    Game *game = stage_open("classic", (RunSetup){.autopilot = true, .seeded = true});
    assert_legible(game);
    wait_ticks(game, 7200);
    assert_contains(frame_text(game), "You win\n");
    assert_contains(frame_text(game), "Practice: the pilot played");
    assert_legible(game);
    tap(game, SDL_SCANCODE_RETURN);
    assert_int_equal(world_count(game->session.run->world, ROLE_CHASER), 20);
}

TEST(one_key_goes_through_the_lessons_and_each_is_legible)
{
    static const char *const TITLES[] = {"Tag",   "Gotcha",  "Bounce", "Cruise",
                                         "Duel",  "Classic", "Charge", "Asteroids",
                                         "Squad", "Zombies", "Tag"};
    Game *game = stage_open("tag", (RunSetup){.autopilot = true, .seeded = true});
    for (int i = 0; i < COUNT_OF(TITLES); i++) {
        assert_string_equal(game->session.run->arena->title, TITLES[i]);
        wait_ticks(game, 240);
        assert_contains(frame_text(game), "Try: ");
        assert_legible(game);
        tap(game, SDL_SCANCODE_N);
    }
}

TEST(gotcha_shows_its_worked_example_and_then_the_touch)
{
    Game *game = stage_open("gotcha", SEEDED);
    assert_contains(frame_text(game), "= 141.42");
    assert_contains(frame_text(game), "(0.7071, 0.7071)\nfollower\nChasing…");
    wait_ticks(game, 60);
    assert_contains(frame_text(game), "Gotcha!");
}

static int green_pixels(const Picture *picture, int left, int right)
{
    int count = 0;
    for (int y = 0; y < picture->height; y++)
        for (int x = left; x < right; x++)
            count += (picture->pixels[y * picture->width + x] & 0x80f080) == 0x00f000;
    return count;
}

TEST(a_rock_on_the_seam_is_drawn_on_both_sides)
{
    const char *sets[] = {"arena.lesson=", "boulder.count=1", "boulder.x=0", "boulder.y=300",
                          "boulder.color=#00ff00"};
    Game *game = stage_open("asteroids", (RunSetup){{NULL, sets, COUNT_OF(sets)}, .seeded = true});
    const Picture *picture = frame_at(game, 1600, 1200);
    assert_true(green_pixels(picture, 0, 150) > 100 && green_pixels(picture, 1450, 1600) > 100);
    assert_int_equal(green_pixels(picture, 150, 1450), 0);
}

TEST(pointing_undoes_drawing_in_any_window)
{
    static const Box WINDOWS[] = {{0, 0, 5120, 1440}, {0, 0, 600, 1600}, {0, 0, 64, 48}};
    for (int i = 0; i < COUNT_OF(WINDOWS); i++) {
        Camera camera = camera_fit(sa_vec(640, 480), WINDOWS[i]);
        assert_at(camera_to_arena(camera, camera_to_screen(camera, sa_vec(260, 49))), 260, 49,
                  0.001);
        assert_at(camera_to_arena(camera, box_centre(WINDOWS[i])), 320, 240, 0.001);
        assert_at(camera_to_arena(camera, sa_vec(0, 0)), 0, 0, 0.001);
        assert_at(camera_to_arena(camera, sa_vec(WINDOWS[i].width, WINDOWS[i].height)), 640, 480,
                  0.001);
    }
}

static uint64_t colour_blind_picture(const char *color)
{
    char text[1024] = "";
    const char *folder = fresh_home();
    str_append(text, sizeof text,
               "[arena]\nreadouts = heading, chaser\nguides = range, aim\n[player]\ncolor = %s\n"
               "[chaser c]\nboss = yes\nhealth = 9\ncolor = %s\n[ally a]\ncolor = %s",
               color, color, color);
    write_file(folder, "a.ini", text, 0);
    Game *game = stage_open(path_in(folder, "a.ini"), (RunSetup){.seeded = true});
    game->profile.settings.values[SETTING_PALETTE] = 1;
    const Picture *picture = frame_at(game, 640, 480);
    uint64_t hash = 0;
    for (int i = 0; i < 640 * 480; i++)
        hash = random_scramble(hash + picture->pixels[i]);
    return hash;
}

TEST(with_the_colour_blind_palette_no_pixel_has_a_kinds_own_colour)
{
    assert_true(colour_blind_picture("#f00") == colour_blind_picture("#0f0"));
}

TEST(no_text_touches_the_ship)
{
    Rgb without_text[41][41];
    const char *folder = fresh_home();
    for (int with_text = 0; with_text < 2; with_text++) {
        char text[1024] = "";
        str_append(text, sizeof text,
                   "[arena]\nwidth=1280\nheight=720\nreadouts=none\n[player]\ny=150\nradius=12\n["
                   "wave w]\ntitle=%s",
                   with_text ? "WWWWWWWWWWWWWWWWWWWW" : "");
        write_file(folder, "a.ini", text, 0);
        const Picture *picture =
            frame_at(stage_open(path_in(folder, "a.ini"), (RunSetup){0}), 1280, 720);
        for (int y = 0; y < 41; y++) {
            const Rgb *row = picture->pixels + (130 + y) * 1280 + 620;
            if (with_text)
                assert_memory_equal(row, without_text[y], sizeof without_text[y]);
            memcpy(without_text[y], row, sizeof without_text[y]);
        }
    }
}

TEST(a_stray_key_that_makes_a_run_practice_is_announced_once)
{
    Game *game = stage_open("arcade", (RunSetup){0});
    tap(game, KEY(2));
    wait_ticks(game, 1);
    assert_contains(frame_text(game), "Practice now: the AI was off.");
    assert_legible(game);
    wait_ticks(game, 300);
    tap(game, KEY(1));
    wait_ticks(game, 1);
    tap(game, KEY(2));
    wait_ticks(game, 1);
    assert_null(strstr(frame_text(game), "Practice now"));
}

TEST(a_hint_that_is_not_taken_makes_way_for_the_next)
{
    Game *game = stage_open(
        "arcade", (RunSetup){{.sets = (const char *[]){"player.lives=99"}, .set_count = 1}});
    wait_ticks(game, 310);
    assert_contains(frame_text(game), "Turn with");
    wait_ticks(game, 650);
    assert_contains(frame_text(game), "Make one miss you");
}

RUN_TESTS(CASE(a_tap_shorter_than_a_tick_counts_once),
          CASE(an_action_is_held_while_any_of_its_keys_is), CASE(the_keypad_switches_the_ai),
          CASE(a_key_released_in_the_menu_does_not_stick),
          CASE(the_pause_menu_restarts_by_pointer_and_quits_by_q),
          CASE(the_end_shows_the_result_and_one_key_plays_again),
          CASE(one_key_goes_through_the_lessons_and_each_is_legible),
          CASE(gotcha_shows_its_worked_example_and_then_the_touch),
          CASE(a_rock_on_the_seam_is_drawn_on_both_sides),
          CASE(pointing_undoes_drawing_in_any_window),
          CASE(with_the_colour_blind_palette_no_pixel_has_a_kinds_own_colour),
          CASE(no_text_touches_the_ship),
          CASE(a_stray_key_that_makes_a_run_practice_is_announced_once),
          CASE(a_hint_that_is_not_taken_makes_way_for_the_next))
