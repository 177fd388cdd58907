#include "input/controls.h"

#include <string.h>

_Static_assert((int)COMMAND_PAUSE == (int)ACTION_CLICK, "the commands before pause are actions");

static void add_command(Actions *actions, Command command)
{
    if (command < COMMAND_PAUSE)
        actions_add(actions, (Action)command);
}

static void point_at(Controls *controls, int x, int y)
{
    actions_add(&controls->tapped, ACTION_POINTER);
    controls->tapped.pointer = sa_vec((float)x, (float)y);
}

void controls_event(Controls *controls, const Bindings *bindings, const SDL_Event *event)
{
    add_command(&controls->tapped, bindings_pressed(bindings, event));
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        controls->key_down[event->key.keysym.scancode] = event->type == SDL_KEYDOWN;
        break;
    case SDL_MOUSEMOTION:
        point_at(controls, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button != SDL_BUTTON_LEFT)
            break;
        point_at(controls, event->button.x, event->button.y);
        controls->button_down = event->type == SDL_MOUSEBUTTONDOWN;
        if (controls->button_down)
            actions_add(&controls->tapped, ACTION_CLICK);
        break;
    default:
        break;
    }
}

Actions controls_take(Controls *controls, const Bindings *bindings)
{
    Actions actions = controls->tapped;
    controls->tapped.held = 0;
    for (int command = 0; command < COMMAND_COUNT; command++)
        for (int slot = 0; slot < KEYS_PER_COMMAND; slot++)
            if (bindings->keys[command][slot] && controls->key_down[bindings->keys[command][slot]])
                add_command(&actions, command);
    if (controls->button_down)
        actions_add(&actions, ACTION_CLICK);
    return actions;
}

void controls_release(Controls *controls)
{
    memset(controls->key_down, 0, sizeof controls->key_down);
    controls->button_down = false;
    controls->tapped.held = 0;
}

static Nav nav_of_key(const Bindings *bindings, SDL_Scancode key)
{
    static const Nav FIXED[SDL_NUM_SCANCODES] = {
        [SDL_SCANCODE_UP] = NAV_UP,         [SDL_SCANCODE_DOWN] = NAV_DOWN,
        [SDL_SCANCODE_LEFT] = NAV_LEFT,     [SDL_SCANCODE_RIGHT] = NAV_RIGHT,
        [SDL_SCANCODE_RETURN] = NAV_CHOOSE, [SDL_SCANCODE_KP_ENTER] = NAV_CHOOSE,
        [SDL_SCANCODE_ESCAPE] = NAV_BACK,
    };
    static const Nav BOUND[COMMAND_COUNT + 1] = {
        [COMMAND_THRUST] = NAV_UP,   [COMMAND_DOWN] = NAV_DOWN,   [COMMAND_LEFT] = NAV_LEFT,
        [COMMAND_RIGHT] = NAV_RIGHT, [COMMAND_FIRE] = NAV_CHOOSE,
    };
    return FIXED[key] ? FIXED[key] : BOUND[bindings_find_key(bindings, key)];
}

Nav controls_nav(const Bindings *bindings, const SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN)
        return NAV_NONE;
    Nav nav = nav_of_key(bindings, event->key.keysym.scancode);
    return event->key.repeat && nav >= NAV_CHOOSE ? NAV_NONE : nav;
}
