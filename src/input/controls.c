#include "input/controls.h"

#include <string.h>

_Static_assert((int)COMMAND_PAUSE == (int)ACTION_CLICK, "the commands before pause are actions");

enum {
    TELLING_ARROW_PRESSES = 3 /* this many in a row show that the player steers with the arrows */
};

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

static void set_held(Controls *controls, const SDL_Event *event, bool held)
{
    Stroke stroke = stroke_of(event);
    bool is_click = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    if (stroke.code != UNBOUND && !stroke.repeat)
        controls->down[stroke.device][stroke.code] = held;
    else if (is_click && event->button.button == SDL_BUTTON_LEFT)
        controls->left_button = held;
    else if (is_click && event->button.button == SDL_BUTTON_RIGHT)
        controls->right_button = held;
}

void controls_follow(Controls *controls, const SDL_Event *event)
{
    set_held(controls, event, stroke_of(event).down || event->type == SDL_MOUSEBUTTONDOWN);

    /* When a gamepad is unplugged or the window loses focus, its release events may never come. */
    if (event->type == SDL_CONTROLLERDEVICEREMOVED)
        memset(controls->down[DEVICE_PAD], 0, sizeof controls->down[DEVICE_PAD]);
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        memset(controls->down[DEVICE_KEYBOARD], 0, sizeof controls->down[DEVICE_KEYBOARD]);
        controls->left_button = controls->right_button = false;
    }
}

void controls_disown(Controls *controls, const SDL_Event *event)
{
    set_held(controls, event, false);
}

bool key_is_letter(int scancode)
{
    return scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_Z;
}

static bool key_steers(const Bindings *bindings, int scancode)
{
    return bindings_find(bindings, DEVICE_KEYBOARD, scancode) < COMMAND_FIRE;
}

bool controls_steer_without_letters(const Controls *controls, const Bindings *bindings)
{
    bool steers = controls->arrow_presses >= TELLING_ARROW_PRESSES;
    for (int code = 1; code < SDL_NUM_SCANCODES; code++) {
        if (!controls->down[DEVICE_KEYBOARD][code] || !key_steers(bindings, code))
            continue;
        if (key_is_letter(code))
            return false;
        steers = true;
    }
    return steers;
}

void controls_event(Controls *controls, const Bindings *bindings, const SDL_Event *event)
{
    Stroke stroke = stroke_of(event);
    if (event->type == SDL_KEYDOWN && !stroke.repeat && key_steers(bindings, stroke.code))
        controls->arrow_presses = key_is_letter(stroke.code)
                                      ? 0
                                      : SDL_min(controls->arrow_presses + 1, TELLING_ARROW_PRESSES);
    add_command(&controls->tapped, bindings_pressed(bindings, event));
    if (event->type == SDL_MOUSEMOTION)
        point_at(controls, event->motion.x, event->motion.y);
    if (event->type != SDL_MOUSEBUTTONDOWN && event->type != SDL_MOUSEBUTTONUP)
        return;
    if (event->button.button == SDL_BUTTON_LEFT) {
        point_at(controls, event->button.x, event->button.y);
        if (event->type == SDL_MOUSEBUTTONDOWN)
            actions_add(&controls->tapped, ACTION_CLICK);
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

sa_vec2 controls_point(const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION)
        return sa_vec((float)event->motion.x, (float)event->motion.y);
    return sa_vec((float)event->button.x, (float)event->button.y);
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
