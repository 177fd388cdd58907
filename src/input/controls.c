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
    Stroke stroke = stroke_of(event);
    if (stroke.code != UNBOUND)
        controls->down[stroke.device][stroke.code] = stroke.down;
    switch (event->type) {
    case SDL_MOUSEMOTION:
        point_at(controls, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_RIGHT)
            controls->right_button = event->type == SDL_MOUSEBUTTONDOWN;
        if (event->button.button != SDL_BUTTON_LEFT)
            break;
        point_at(controls, event->button.x, event->button.y);
        controls->left_button = event->type == SDL_MOUSEBUTTONDOWN;
        if (controls->left_button)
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
    for (int device = 0; device < DEVICE_COUNT; device++)
        for (int command = 0; command < COMMAND_COUNT; command++)
            for (int slot = 0; slot < SLOTS_PER_COMMAND; slot++)
                if (controls->down[device][bindings->codes[device][command][slot]])
                    add_command(&actions, command);
    if (controls->left_button)
        actions_add(&actions, ACTION_CLICK);
    return actions;
}

void controls_release(Controls *controls)
{
    memset(controls->down, 0, sizeof controls->down);
    controls->right_button = false;
    controls->left_button = false;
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
    return FIXED[key] ? FIXED[key] : BOUND[bindings_find(bindings, DEVICE_KEYBOARD, key)];
}

Nav controls_nav(const Bindings *bindings, const SDL_Event *event)
{
    static const Nav BUTTONS[SDL_NUM_SCANCODES] = {
        [BUTTON(DPAD_UP)] = NAV_UP,     [BUTTON(DPAD_DOWN)] = NAV_DOWN,
        [BUTTON(DPAD_LEFT)] = NAV_LEFT, [BUTTON(DPAD_RIGHT)] = NAV_RIGHT,
        [BUTTON_STICK_UP] = NAV_UP,     [BUTTON_STICK_DOWN] = NAV_DOWN,
        [BUTTON_STICK_LEFT] = NAV_LEFT, [BUTTON_STICK_RIGHT] = NAV_RIGHT,
        [BUTTON(A)] = NAV_CHOOSE,       [BUTTON(B)] = NAV_BACK};
    Stroke stroke = stroke_of(event);
    if (!stroke.down)
        return NAV_NONE;
    Nav nav =
        stroke.device == DEVICE_PAD ? BUTTONS[stroke.code] : nav_of_key(bindings, stroke.code);
    return stroke.repeat && (nav == NAV_CHOOSE || nav == NAV_BACK) ? NAV_NONE : nav;
}
