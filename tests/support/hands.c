#include "support/hands.h"

#include <string.h>

#include "base/strings.h"

void pump(Game *game)
{
    for (SDL_Event event; SDL_PollEvent(&event);)
        game_event(game, event);
}

SDL_Joystick *plug_pad(Game *game)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    SDL_Joystick *pad = SDL_JoystickOpen(
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                  SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0));
    SDL_JoystickSetVirtualAxis(must_exist(pad, NULL), SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                               SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    pump(game);
    return pad;
}

void pull_pad(Game *game, SDL_Joystick *pad)
{
    for (int i = 0; i < SDL_NumJoysticks(); i++)
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad))
            SDL_JoystickDetachVirtual(i);
    pump(game);
    SDL_JoystickClose(pad);
}

void hold(Game *game, SDL_Joystick *pad, int button, bool down)
{
    SDL_JoystickSetVirtualButton(pad, button - 1, down);
    pump(game);
}

void press(Game *game, SDL_Joystick *pad, int button, int times)
{
    for (int i = 0; i < 2 * times; i++)
        hold(game, pad, button, i % 2 == 0);
}

void push_stick(Game *game, SDL_Joystick *pad, float x, float y)
{
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(x * SDL_JOYSTICK_AXIS_MAX));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)(y * SDL_JOYSTICK_AXIS_MAX));
    pump(game);
}

/* An item that a long menu has no room for is scrolled to, with the wheel. One that the title
 * lacks is looked for under More. */
void choose(Game *game, const char *label)
{
    enum {
        LONGEST_MENU = 40
    };
    if (game_top(game)->type == &TITLE_SCREEN && !strstr(frame_text(game), label))
        click_at(game, place_of("More"));
    for (int turn = 0; turn < 2 * LONGEST_MENU && !strstr(frame_text(game), label); turn++)
        game_event(game, (SDL_Event){
                             .wheel = {.type = SDL_MOUSEWHEEL, .y = turn < LONGEST_MENU ? -1 : 1}});
    click_at(game, place_of(label));
}

void drop_file(Game *game, const char *folder, const char *name, const char *text)
{
    char path[PATH_SIZE] = "";
    write_file(folder, name, text, 0);
    str_append(path, sizeof path, "%s%s", folder, name);
    SDL_Event event = {.type = SDL_DROPFILE};
    event.drop.file = SDL_malloc(sizeof path); /* the game frees it */
    str_copy(event.drop.file, sizeof path, path);
    game_event(game, event);
}

/* The seed is drawn, and a game without a point is not ranked, so this gives it one. */
void wait_for_the_end(Game *game)
{
    for (int i = 0; i < 100000 && game->session.run->world->state.outcome == OUTCOME_PLAYING; i++) {
        world_player(game->session.run->world)->score +=
            world_player(game->session.run->world)->score == 0;
        wait_ticks(game, 1);
    }
    wait_ticks(game, 60);
}
