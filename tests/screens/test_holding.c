#include "support/hands.h"

static bool holds(const Game *game, Action action)
{
    return world_player(game->session.run->world)->held >> action & 1;
}

TEST(a_key_that_is_held_through_a_pause_still_counts)
{
    Game *game = stage_open("classic", (RunSetup){0});
    key_event(game, KEY(UP), true);
    key_event(game, KEY(LEFT), true);
    tap(game, KEY(ESCAPE));
    key_event(game, KEY(LEFT), false);
    key_event(game, KEY(RIGHT), true);
    tap(game, KEY(ESCAPE));
    wait_ticks(game, 1);
    assert_true(holds(game, ACTION_THRUST) && holds(game, ACTION_RIGHT) &&
                !holds(game, ACTION_LEFT));
}

TEST(the_key_that_closed_the_menu_does_not_even_when_it_repeats)
{
    Game *game = stage_open("classic", (RunSetup){0});
    tap(game, KEY(ESCAPE));
    key_event(game, KEY(SPACE), true);
    game_event(game, (SDL_Event){
                         .key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym.scancode = KEY(SPACE)}});
    wait_ticks(game, 20);
    assert_true(game->session.run->world->state.tick == 20 &&
                world_player(game->session.run->world)->shots == 0);
}

TEST(a_pads_trigger_and_a_charge_are_held_through_a_pause)
{
    Game *game = stage_open("charge", (RunSetup){0});
    SDL_Joystick *pad = plug_pad(game);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    hold(game, pad, BUTTON(RIGHTSHOULDER), true);
    wait_ticks(game, 10);
    press(game, pad, BUTTON(START), 2);
    wait_ticks(game, 10);
    assert_true(holds(game, ACTION_THRUST));
    assert_true(world_player(game->session.run->world)->charge == 20 &&
                world_player(game->session.run->world)->shots == 0);
    pull_pad(game, pad);
}

TEST(a_side_button_can_be_bound_stored_and_held)
{
    const SDL_Event down = {.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_X1}};
    const char *folder = fresh_home();
    Game *game = stage_launch();
    game_request(game, request_open(SCREEN_REBINDING));
    choose(game, "Fire");
    game_event(game, down);
    assert_contains(file_text(folder, "settings.ini"), "key.fire = Mouse 4, Z");

    game = stage_launch();
    choose(game, "Classic");
    game_event(game, down);
    wait_ticks(game, 5);
    assert_true(holds(game, ACTION_FIRE));
}

RUN_TESTS(CASE(a_key_that_is_held_through_a_pause_still_counts),
          CASE(the_key_that_closed_the_menu_does_not_even_when_it_repeats),
          CASE(a_pads_trigger_and_a_charge_are_held_through_a_pause),
          CASE(a_side_button_can_be_bound_stored_and_held))
