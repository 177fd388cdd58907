#include "platform/host.h"
#include "support/hands.h"

/* At a pixel of the last frame. */
static void touch_and_lift(Game *game, sa_vec2 at, float last_pressure)
{
    SDL_Event event = {.tfinger = {.type = SDL_FINGERDOWN,
                                   .x = at.x / game->devices.touch.screen.width,
                                   .y = at.y / game->devices.touch.screen.height}};
    game_event(game, event);
    event.type = SDL_FINGERUP;
    event.tfinger.pressure = last_pressure;
    game_event(game, event);
}

static void touch(Game *game, sa_vec2 at)
{
    touch_and_lift(game, at, 1);
}

static sa_vec2 place_now(Game *game, const char *text)
{
    frame_text(game);
    return place_of(text);
}

static sa_vec2 beside(const Game *game, sa_vec2 at, float right, float down)
{
    return sa_add(at, sa_scale(sa_vec(right, down), game->devices.touch.unit));
}

TEST(a_number_is_stepped_both_ways_and_never_wraps)
{
    write_file(fresh_home(), "settings.ini", "effects-volume = 90", 0);
    Game *game = stage_launch();
    const int *volume = &game->profile.settings.values[SETTING_EFFECTS];
    touch(game, place_now(game, "Settings"));
    touch(game, place_now(game, "Effects volume"));
    assert_int_equal(*volume, 90);
    sa_vec2 value = place_now(game, "−  90%  +");
    touch(game, beside(game, value, 30, 0));
    touch(game, beside(game, value, 30, 0));
    assert_int_equal(*volume, 100);
    touch(game, beside(game, value, -30, 0));
    assert_int_equal(*volume, 90);
}

TEST(initials_are_dialled_both_ways_and_a_miss_is_not_done)
{
    const char *folder = fresh_home();
    Game *game = stage_launch();
    drop_file(game, folder, "a.ini",
              "[player]\nlives=1\nspeed=0\n[pickup p]\nx=320\ny=240\n"
              "[chaser c]\nx=320\ny=114\nheading=180\ntouch=hurt");
    wait_for_the_end(game);
    wait_ticks(game, 60);
    touch(game, place_now(game, "your initials"));
    sa_vec2 middle_letter = beside(game, place_now(game, "your initials: tap or drag"), 0, -60);
    for (int i = 0; i < 3; i++)
        touch(game, beside(game, middle_letter, 0, -30));
    touch(game, beside(game, middle_letter, 0, 30));
    assert_string_equal(game->profile.scores.list->initials, "-B-");
    assert_legible(game);
}

TEST(no_button_lies_over_the_labs_topics)
{
    fresh_home();
    Game *game = stage_lab("page=arc quiz=on");
    touch(game, place_now(game, "turn"));
    touch(game, place_now(game, "mixed"));
    assert_contains(frame_text(game), "Question 1");
}

/* A cancelled touch at a text changes nothing, where a tap at the same place shows `result`. */
static void assert_only_a_tap_acts(Game *game, const char *text, const char *result)
{
    touch_and_lift(game, place_now(game, text), PRESSURE_OF_CANCELLED_TOUCH);
    assert_null(strstr(frame_text(game), result));
    touch(game, place_now(game, text));
    assert_contains(frame_text(game), result);
}

TEST(a_cancelled_touch_presses_no_item_button_or_tab)
{
    fresh_home();
    assert_only_a_tap_acts(stage_launch(), "Settings", "Effects volume");
    assert_only_a_tap_acts(stage_lab("page=circle"), "rotate", "pivot");

    Game *game = stage_open("classic", (RunSetup){0});
    game->devices.touch.in_use = true;
    assert_only_a_tap_acts(game, "menu", "Restart");
}

TEST(a_hull_is_chosen_by_its_card_once_it_is_earned)
{
    write_file(fresh_home(), "progress.ini", "version = 2\nsortie.earned = kestrel moth", 0);
    Game *game = stage_launch();
    game_request(game, request_open(SCREEN_HANGAR));
    sa_vec2 comet = place_now(game, "Comet");
    touch(game, place_now(game, "Moth"));
    click_at(game, comet);
    assert_contains(frame_text(game), "to earn the Comet");
    assert_string_equal(progress_of(&stage_launch()->profile.progress, "sortie").hull, "moth");
}

RUN_TESTS(CASE(a_hull_is_chosen_by_its_card_once_it_is_earned),
          CASE(a_cancelled_touch_presses_no_item_button_or_tab),
          CASE(a_number_is_stepped_both_ways_and_never_wraps),
          CASE(initials_are_dialled_both_ways_and_a_miss_is_not_done),
          CASE(no_button_lies_over_the_labs_topics))
