/* Playing by touch. test_phone_layout.c checks how the screens look on a phone. */
#include "base/strings.h"
#include "lab/fields.h"
#include "lab/quiz.h"
#include "platform/host.h"
#include "support/phone.h"

static const RunSetup SEEDED = {.seeded = true, .seed = 1};

static Game *held(Game *game, Phone phone)
{
    phone_hold(game, phone);
    return game;
}

static World *world_of(Game *game)
{
    return game->session.run->world;
}

/* Starts a wide arena with no readouts, and the ship in its middle. On a phone 390 points wide, it
 * is turned and 390 by 780. */
static Game *play_wide_arena(const char *control)
{
    char text[256];
    const char *folder = fresh_home();
    Game *game = stage_launch();
    snprintf(text, sizeof text,
             "[arena]\nwidth = 1600\nheight = 800\nreadouts = none\n"
             "[player]\nx = 800\ny = 400\nheading = 0\nspeed = 4\nturn = 20\ncontrol = %s\n",
             control);
    drop_file(game, folder, "wide.ini", text);
    return held(game, UPRIGHT);
}

TEST(the_stick_points_along_the_screen_however_the_phone_is_held)
{
    Game *game = play_wide_arena("rotate");
    phone_finger(game, SDL_FINGERDOWN, 0, sa_vec(80, 700));
    phone_finger(game, SDL_FINGERMOTION, 0, sa_vec(80, 650));
    wait_ticks(game, 20);
    assert_near(world_ship(world_of(game))->heading[0], 90, 0.01); /* The arena's right is up. */
    phone_finger(game, SDL_FINGERUP, 0, sa_vec(80, 650));

    phone_hold(game, SIDEWAYS);
    phone_finger(game, SDL_FINGERDOWN, 0, sa_vec(80, 300));
    phone_finger(game, SDL_FINGERMOTION, 0, sa_vec(80, 340));
    wait_ticks(game, 20);
    assert_near(world_ship(world_of(game))->heading[0], 180, 0.01);
}

TEST(a_finger_points_at_the_place_that_it_sees_in_a_turned_arena)
{
    Game *game = play_wide_arena("aim");
    /* The arena's picture begins (844 - 780) / 2 down. This is a quarter of the way across and
     * down. */
    phone_finger(game, SDL_FINGERDOWN, 0, sa_vec(97.5f, 32 + 195));
    wait_ticks(game, 1);
    assert_at(world_player(world_of(game))->pointer, 1200, 200, 3);
}

TEST(the_arrows_mean_the_screens_directions_in_a_turned_arena)
{
    Game *game = play_wide_arena("four-way");
    key_event(game, KEY(UP), true);
    wait_ticks(game, 10);
    key_event(game, KEY(UP), false);
    key_event(game, KEY(RIGHT), true);
    wait_ticks(game, 5);
    assert_at(shown_ship_position(world_of(game)), 840, 420, 0.01);
}

TEST(a_turned_arena_gives_headings_as_they_are_seen)
{
    const char *folder = fresh_home();
    Game *game = stage_launch();
    drop_file(game, folder, "a.ini",
              "[arena]\nwidth = 1600\nheight = 800\nreadouts = heading\n[player]\nheading = 100\n");
    assert_contains(phone_text(held(game, SIDEWAYS)), "100.0°");
    assert_contains(phone_text(held(game, UPRIGHT)), "\n10.0°");
}

TEST(a_lesson_is_not_turned)
{
    Game *game = held(stage_open("duel", SEEDED), UPRIGHT);
    const sa_vec2 stick = phone_find(game, "fly");
    phone_finger(game, SDL_FINGERDOWN, 0, stick);
    phone_finger(game, SDL_FINGERMOTION, 0, polar(stick, 90, 40));
    wait_ticks(game, 100);
    assert_near(world_ship(world_of(game))->heading[0], 90, 0.01);
}

TEST(a_touch_screen_has_its_controls_and_no_hints_until_a_key_is_pressed)
{
    Game *game = held(stage_open("arcade", SEEDED), UPRIGHT);
    assert_contains(phone_text(game), "Menu\nfly\nfire");
    assert_null(strstr(phone_text(game), "thrust"));
    tap(game, KEY(LEFT));
    assert_contains(phone_text(game), "thrust");
    assert_null(strstr(phone_text(game), "Menu"));
}

TEST(a_first_tap_on_a_laptop_lands_on_what_was_under_it)
{
    fresh_home();
    Game *game = stage_launch();
    frame_text(game);
    SDL_Event event = {.tfinger = {SDL_FINGERDOWN, .x = place_of("Settings").x / 1280,
                                   .y = place_of("Settings").y / 720}};
    game_event(game, event);
    frame_text(game);
    event.type = SDL_FINGERUP;
    game_event(game, event);
    assert_ptr_equal(game_top(game)->type, &SETTINGS_SCREEN);
}

TEST(a_list_follows_a_drag_and_glides_after_a_flick)
{
    fresh_home();
    Game *game = held(stage_launch(), (Phone){360, 500, 1});
    phone_tap(game, "Settings");
    const sa_vec2 before = phone_find(game, "Ghost");
    phone_drag(game, before, polar(before, 0, 60));
    assert_near(phone_find(game, "Ghost").y, before.y - 60, 1);
    assert_int_equal(game->profile.settings.values[SETTING_GHOST],
                     settings_default().values[SETTING_GHOST]);
    game_idle(game, 0.1);
    assert_near(game_top(game)->scroll.offset, 60, 1);

    phone_finger(game, SDL_FINGERDOWN, 0, sa_vec(100, 300));
    phone_finger(game, SDL_FINGERMOTION, 0, sa_vec(100, 270));
    phone_finger(game, SDL_FINGERUP, 0, sa_vec(100, 270));
    assert_true(game_idle(game, 0.1));
    assert_true(game_top(game)->scroll.offset > 120);
}

TEST(the_keys_bring_the_selected_item_into_view)
{
    fresh_home();
    Game *game = held(stage_launch(), SIDEWAYS);
    phone_tap(game, "Settings");
    assert_null(strstr(phone_text(game), "\nBack\n"));
    tap(game, KEY(UP));
    assert_contains(phone_text(game), "\nBack\n");
}

TEST(a_number_is_stepped_both_ways_and_never_wraps)
{
    write_file(fresh_home(), "settings.ini", "effects-volume = 90\nmusic-volume = 0", 0);
    Game *game = held(stage_launch(), UPRIGHT);
    const int *volume = &game->profile.settings.values[SETTING_EFFECTS];
    phone_tap(game, "Settings");
    phone_tap(game, "Effects volume");
    assert_int_equal(*volume, 90);
    const sa_vec2 value = phone_find(game, "90%");
    phone_tap_at(game, polar(value, 90, 44));
    phone_tap_at(game, polar(value, 90, 44));
    assert_int_equal(*volume, 100);
    phone_tap_at(game, polar(value, 270, 44));
    assert_int_equal(*volume, 90);
}

TEST(initials_are_tapped_and_a_miss_is_not_done)
{
    const char *folder = fresh_home();
    Game *game = stage_launch();
    drop_file(game, folder, "a.ini",
              "[player]\nlives=1\nspeed=0\n[pickup p]\nx=320\ny=240\n"
              "[chaser c]\nx=320\ny=114\nheading=180\ntouch=hurt");
    wait_for_the_end(held(game, UPRIGHT));
    wait_ticks(game, 60);
    static const char *const TAPS[] = {"your initials", "Z", "Q", "Del", "O", "E", "Done"};
    for (int i = 0; i < COUNT_OF(TAPS); i++)
        phone_tap(game, TAPS[i]);
    assert_string_equal(game->profile.scores.list->initials, "ZOE");
    assert_contains(phone_text(game), "Watch replay");
}

TEST(a_labs_value_is_typed_on_the_keypad)
{
    Game *game = held(stage_lab("page=arc"), SIDEWAYS);
    const Field *field = field_of(PAGE_ARC, 0);
    phone_tap(game, field->label);
    static const char *const TAPS[] = {"1", "2", "3", "Set"};
    for (int i = 0; i < COUNT_OF(TAPS); i++)
        phone_tap(game, TAPS[i]);
    assert_contains(field_show(&game->lab, field).text, "123");
}

TEST(the_inspector_is_worked_by_its_buttons)
{
    Game *game = held(stage_open("duel", SEEDED), SIDEWAYS);
    phone_tap(game, "Inspect");
    wait_ticks(game, 10);
    static const char *const TAPS[] = {"Pause", "Step", "Step", "Rewind"};
    for (int i = 0; i < COUNT_OF(TAPS); i++)
        phone_tap(game, TAPS[i]);
    assert_contains(phone_text(game), " 11, \npaused");
}

/* A cancelled touch at a text changes nothing, where a tap at the same place shows `result`. */
static void assert_only_a_tap_acts(Game *game, const char *text, const char *result)
{
    const sa_vec2 at = phone_find(held(game, UPRIGHT), text);
    phone_finger(game, SDL_FINGERDOWN, 0, at);
    game_event(game,
               (SDL_Event){.tfinger = {SDL_FINGERUP, .pressure = PRESSURE_OF_CANCELLED_TOUCH}});
    assert_null(strstr(phone_text(game), result));
    phone_tap_at(game, at);
    assert_contains(phone_text(game), result);
}

TEST(a_cancelled_touch_presses_no_item_button_or_tab)
{
    fresh_home();
    assert_only_a_tap_acts(stage_launch(), "Settings", "Effects volume");
    assert_only_a_tap_acts(stage_lab("page=circle"), "rotate", "pivot");
    assert_only_a_tap_acts(stage_open("arcade", SEEDED), "Menu", "Restart");
}

TEST(a_hull_is_chosen_by_its_card_once_it_is_earned)
{
    write_file(fresh_home(), "progress.ini", "version = 2\nsortie.earned = kestrel moth", 0);
    Game *game = held(stage_launch(), UPRIGHT);
    phone_tap(game, "Hangar");
    phone_tap(game, "Moth");
    phone_tap(game, "Comet");
    assert_contains(phone_text(game), "Comet (locked)");
    assert_string_equal(progress_of(&stage_launch()->profile.progress, "sortie").hull, "moth");
}

TEST(a_glide_swallows_a_tap_only_in_the_part_that_scrolls)
{
    Game *game = held(stage_lab("page=arc"), SIDEWAYS);
    const Field *field = field_of(PAGE_ARC, 0);
    phone_tap(game, field->label);
    static const char *const TAPS[] = {"7", "3", "Set"};
    for (int i = 0; i < COUNT_OF(TAPS); i++) {
        const sa_vec2 key = phone_find(game, TAPS[i]);
        game_top(game)->scroll.speed = 300;
        phone_tap_at(game, key);
    }
    assert_contains(field_show(&game->lab, field).text, "73");

    fresh_home();
    game = held(stage_launch(), SIDEWAYS);
    phone_tap(game, "Settings");
    const sa_vec2 ghost = phone_find(game, "Ghost");
    game_top(game)->scroll.speed = 300;
    phone_tap_at(game, ghost);
    assert_near(game_top(game)->scroll.speed, 0, 0);
    assert_true(game->profile.settings.values[SETTING_GHOST]);
}

TEST(a_game_that_is_resumed_by_touch_waits_for_the_thumb)
{
    Game *game = play_wide_arena("rotate");
    wait_ticks(game, 10);
    phone_tap(game, "Menu");
    phone_tap(game, "Resume");
    wait_ticks(game, 60);
    assert_int_equal(world_of(game)->state.tick, 10);
    assert_contains(phone_text(game), "The game goes on when you fly");
    phone_finger(game, SDL_FINGERDOWN, 0, sa_vec(80, 700));
    phone_finger(game, SDL_FINGERMOTION, 0, sa_vec(80, 650));
    wait_ticks(game, 5);
    phone_finger(game, SDL_FINGERUP, 0, sa_vec(80, 650));
    assert_int_equal(world_of(game)->state.tick, 15);

    tap(game, KEY(ESCAPE));
    tap(game, KEY(ESCAPE));
    wait_ticks(game, 5);
    assert_int_equal(world_of(game)->state.tick, 20);
}

TEST(the_knob_stays_in_its_ring_when_the_phone_is_turned)
{
    Game *game = play_wide_arena("rotate");
    const TouchControls *touch = &game->devices.touch;
    phone_finger(game, SDL_FINGERDOWN, 0, sa_vec(150, 700));
    phone_finger(game, SDL_FINGERMOTION, 0, sa_vec(20, 700));
    const float reach = sa_distance(touch->fingers->from, touch->fingers->at);
    phone_hold(game, SIDEWAYS);
    assert_near(sa_distance(touch->fingers->from, touch->fingers->at), reach, 0.01);
}

/* Returns the y of the arena's bottom border, which is the lowest bright blue in the last frame. */
static int bottom_of_arena(void)
{
    const Picture *picture = phone_picture();
    int y = picture->height - 1;
    while (y > 0 && (picture->pixels[y * picture->width + picture->width * 2 / 5] & 0xff) < 128)
        y--;
    return y;
}

TEST(upright_the_controls_are_below_the_arena)
{
    static const Phone PHONES[] = {{390, 844, 1}, {390, 664, 1}, {375, 667, 1}, {360, 640, 1}};
    static const char *const CONTROLS[] = {"fly", "fire", "brake"};
    for (int i = 0; i < COUNT_OF(PHONES); i++) {
        Game *game = held(stage_open("sortie", SEEDED), PHONES[i]);
        const int bottom = bottom_of_arena();
        assert_true(bottom > PHONES[i].height - 180);
        for (int k = 0; k < COUNT_OF(CONTROLS); k++) /* The largest ring's radius is 45. */
            assert_true(phone_find(game, CONTROLS[k]).y - 45 > (float)bottom - 3);
    }
}

TEST(on_a_short_screen_the_arena_grows_only_while_upgrades_are_offered)
{
    Game *game = stage_open("sortie", SEEDED);
    key_event(game, KEY(UP), true);
    wait_ticks(game, 30);
    phone_hold(game, (Phone){360, 640, 1});
    const int usual = bottom_of_arena();
    Choice *choice = &world_player(world_of(game))->choice;
    *choice = (Choice){.count = 1, .age = 100, .gates = {{{640, 500}, {800, 500}}}};
    assert_null(strstr(phone_text(game), "\nfire\n"));
    assert_true(bottom_of_arena() > usual + 80);
    assert_contains(phone_text(held(game, UPRIGHT)), "\nfire\n");
    phone_hold(game, (Phone){360, 640, 1});
    *choice = (Choice){0};
    wait_ticks(game, 12);
    phone_text(game);
    assert_in_range(bottom_of_arena(), usual + 20, usual + 70);
    wait_ticks(game, 15);
    phone_text(game);
    assert_int_equal(bottom_of_arena(), usual);
}

TEST(the_thumbs_can_be_swapped)
{
    Game *game = play_wide_arena("rotate");
    phone_tap(game, "Menu");
    phone_tap(game, "Settings");
    phone_tap(game, "Swap thumbs");
    const sa_vec2 back = phone_find(game, "Back");
    assert_null(strstr(phone_text(game), "Mouse steering"));
    assert_null(strstr(phone_text(game), "Rumble"));
    phone_tap_at(game, back);
    phone_tap(game, "Resume");
    const sa_vec2 stick = phone_find(game, "fly");
    assert_true(stick.x > 195);
    phone_finger(game, SDL_FINGERDOWN, 0, stick);
    phone_finger(game, SDL_FINGERMOTION, 0, polar(stick, 0, 40));
    wait_ticks(game, 20);
    assert_near(world_ship(world_of(game))->heading[0], 90, 0.01);
}

/* Plays for a quarter of a second, with a tap at its start. */
static void tap_and_wait(Game *game, sa_vec2 at)
{
    phone_tap_at(game, at);
    wait_ticks(game, 15);
    game_idle(game, 0.25);
    phone_text(game);
}

/* Plays a short game twice. The first finds the place of "Look back" on its result. In the second,
 * a thumb taps there until 1.5 seconds after the end. Returns that place. */
static sa_vec2 tap_through_the_end(Game **game, const char *heading, const ScreenType *result)
{
    char text[256] = "";
    str_append(text, sizeof text,
               "[arena]\n%s\n[player]\nlives=1\nspeed=0\n[chaser "
               "c]\nx=320\ny=114\nheading=180\ntouch=hurt",
               heading);
    sa_vec2 place = sa_vec(300, 700);
    for (int round = 0; round < 2; round++) {
        const char *folder = fresh_home();
        *game = stage_launch();
        drop_file(*game, folder, "a.ini", text);
        phone_hold(*game, UPRIGHT);
        key_event(*game, KEY(UP), true);
        for (int i = 0; i < 100 && game_top(*game)->type != result; i++)
            tap_and_wait(*game, place);
        for (int i = 0; i < 5; i++)
            tap_and_wait(*game, place);
        assert_ptr_equal(game_top(*game)->type, result);
        place = phone_find(*game, "Look back");
    }
    return place;
}

TEST(a_thumb_that_is_still_playing_presses_nothing_on_a_result)
{
    Game *game = NULL;
    sa_vec2 place = tap_through_the_end(&game, "", &RESULT_SCREEN);
    game_idle(game, 0.6); /* The thumb has now rested. */
    phone_tap_at(game, place);
    assert_true(game->session.inspecting);

    tap_through_the_end(&game, "seed = 1\ngoal = clear\ngold = 9s", &TRIAL_RESULT_SCREEN);
    phone_tap_at(game, phone_find(game, "All trials")); /* That is far from the thumb. */
    assert_ptr_equal(game_top(game)->type, &TRIALS_SCREEN);

    place = tap_through_the_end(&game, "", &RESULT_SCREEN);
    for (int i = 0; i < 24; i++)
        tap_and_wait(game, place);
    assert_ptr_equal(game_top(game)->type, &RESULT_SCREEN);
    assert_true(place.y + 22 < 844 - 103); /* The controls' strip is 103 high. */
}

TEST(the_button_for_larger_text_stays_under_the_finger)
{
    const Phone phones[] = {UPRIGHT, SIDEWAYS};
    for (int i = 0; i < COUNT_OF(phones); i++) {
        write_file(fresh_home(), "settings.ini", "text-size = 110", 0);
        Game *game = held(stage_launch(), phones[i]);
        phone_tap(game, "Settings");
        const sa_vec2 more = polar(phone_find(game, "110%"), 90, 44);
        for (int taps = 0; taps < 3; taps++) {
            phone_tap_at(game, more);
            phone_text(game);
        }
        assert_int_equal(game->profile.settings.values[SETTING_TEXT_SIZE], 140);
    }
}

TEST(a_phones_back_button_pauses_and_brings_no_key_hints)
{
    Game *game = held(stage_open("arcade", SEEDED), UPRIGHT);
    game_event(game, (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {KEY(ESCAPE), SDLK_AC_BACK}}});
    assert_ptr_equal(game_top(game)->type, &PAUSE_SCREEN);
    assert_null(strstr(phone_text(game), "resumes"));
}

TEST(the_titles_tiles_stay_in_place_when_continue_appears)
{
    fresh_home();
    Game *game = held(stage_launch(), (Phone){756, 390 + 44, 1}); /* The page has no Quit. */
    const sa_vec2 before = phone_find(game, "Hangar");
    game_request(game, request_play("arcade"));
    wait_ticks(game, 400);
    game_request(game, request_open(SCREEN_TITLE));
    assert_contains(phone_text(game), "Continue");
    assert_at(phone_find(game, "Hangar"), before.x, before.y, 1);
}

TEST(a_trials_card_gives_way_to_its_course)
{
    const char *folder = fresh_home();
    Game *game = held(stage_launch(), UPRIGHT);
    drop_file(game, folder, "a.ini",
              "[arena]\nabout = Mind the gates\nseed = 1\ngoal = clear\ngold = 9s\n[chaser c]");
    assert_contains(phone_text(game), "Mind the gates");
    wait_ticks(game, 300);
    assert_null(strstr(phone_text(game), "Mind the gates"));
    assert_contains(phone_text(game), "starts when you fly");
}

TEST(a_review_visits_the_questions_that_were_not_right)
{
    Game *game = held(stage_lab("topic=distance quiz=on"), UPRIGHT);
    Quiz *quiz = &game->lab.quiz;
    assert_contains(phone_text(game), "calculator");
    for (int i = 0; i < quiz->count; i++) {
        const LabQuestion question = quiz_question(&game->lab, i);
        if (i != 6)
            quiz_set_first_try(&game->lab, i, question.convention,
                               i == 2 ? "999" : question_key(&question).text);
    }
    quiz_go_to(&game->lab, quiz->count);
    phone_tap(game, "Review");
    assert_int_equal(quiz->number, 2);
    phone_tap(game, "Next");
    assert_int_equal(quiz->number, 6);
    phone_tap(game, "Skip");
    assert_contains(phone_text(game), "8 of 10\nright first time");
}

TEST(typing_brings_the_question_back_and_a_new_topic_says_that_the_quiz_is_kept)
{
    Game *game = held(stage_lab("page=points quiz=on"), UPRIGHT);
    phone_find(game, "Light theme");
    phone_tap(game, "'");
    phone_text(game);
    assert_near(game_top(game)->scroll.offset, 0, 0);
    phone_tap(game, "Del");
    phone_tap(game, ".");
    game_event(game, (SDL_Event){.text = {SDL_TEXTINPUT, .text = "5"}});
    phone_tap(game, "Fire");
    phone_tap(game, "unit");
    assert_contains(phone_text(game), "The quiz that you left is kept");
}

TEST(a_thumb_that_came_down_during_a_pause_flies_after_it)
{
    Game *game = play_wide_arena("rotate");
    phone_drag(game, sa_vec(80, 700), sa_vec(80, 701));
    phone_tap_at(game, phone_find(game, "Menu"));
    phone_finger(game, SDL_FINGERDOWN, 1, sa_vec(80, 700));
    phone_tap(game, "Resume");
    phone_text(game);
    phone_finger(game, SDL_FINGERMOTION, 1, sa_vec(80, 698));
    phone_finger(game, SDL_FINGERMOTION, 1, sa_vec(80, 650));
    wait_ticks(game, 20);
    assert_near(world_ship(world_of(game))->heading[0], 90, 0.01);
}

RUN_TESTS(CASE(the_button_for_larger_text_stays_under_the_finger),
          CASE(a_phones_back_button_pauses_and_brings_no_key_hints),
          CASE(the_titles_tiles_stay_in_place_when_continue_appears),
          CASE(a_trials_card_gives_way_to_its_course),
          CASE(a_review_visits_the_questions_that_were_not_right),
          CASE(typing_brings_the_question_back_and_a_new_topic_says_that_the_quiz_is_kept),
          CASE(a_glide_swallows_a_tap_only_in_the_part_that_scrolls),
          CASE(a_game_that_is_resumed_by_touch_waits_for_the_thumb),
          CASE(the_knob_stays_in_its_ring_when_the_phone_is_turned),
          CASE(upright_the_controls_are_below_the_arena), CASE(the_thumbs_can_be_swapped),
          CASE(a_thumb_that_is_still_playing_presses_nothing_on_a_result),
          CASE(a_thumb_that_came_down_during_a_pause_flies_after_it),
          CASE(on_a_short_screen_the_arena_grows_only_while_upgrades_are_offered),
          CASE(the_stick_points_along_the_screen_however_the_phone_is_held),
          CASE(a_finger_points_at_the_place_that_it_sees_in_a_turned_arena),
          CASE(the_arrows_mean_the_screens_directions_in_a_turned_arena),
          CASE(a_turned_arena_gives_headings_as_they_are_seen), CASE(a_lesson_is_not_turned),
          CASE(a_touch_screen_has_its_controls_and_no_hints_until_a_key_is_pressed),
          CASE(a_first_tap_on_a_laptop_lands_on_what_was_under_it),
          CASE(a_list_follows_a_drag_and_glides_after_a_flick),
          CASE(the_keys_bring_the_selected_item_into_view),
          CASE(a_number_is_stepped_both_ways_and_never_wraps),
          CASE(initials_are_tapped_and_a_miss_is_not_done),
          CASE(a_labs_value_is_typed_on_the_keypad), CASE(the_inspector_is_worked_by_its_buttons),
          CASE(a_cancelled_touch_presses_no_item_button_or_tab),
          CASE(a_hull_is_chosen_by_its_card_once_it_is_earned))
