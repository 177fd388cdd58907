/* The names of keys and buttons, for the screen and for the settings file. */
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "input/bindings.h"

static KeyName named(const char *text)
{
    KeyName name;
    str_copy(name.text, sizeof name.text, text ? text : "");
    return name;
}

KeyName key_name(SDL_Scancode key)
{
    static const char *const SHORT_NAMES[SDL_NUM_SCANCODES] = {
        [SDL_SCANCODE_LEFT] = "←",      [SDL_SCANCODE_RIGHT] = "→",
        [SDL_SCANCODE_UP] = "↑",        [SDL_SCANCODE_DOWN] = "↓",
        [SDL_SCANCODE_ESCAPE] = "Esc",  [SDL_SCANCODE_RETURN] = "Enter",
        [SDL_SCANCODE_LCTRL] = "LCtrl", [SDL_SCANCODE_RCTRL] = "RCtrl",
    };
    if ((int)key > MOUSE_CODES)
        return binding_stored_name(DEVICE_KEYBOARD, key);
    const char *text = SHORT_NAMES[key];
    if (!text && SDL_WasInit(SDL_INIT_VIDEO))
        text = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    if (!text || !*text)
        text = SDL_GetScancodeName(key);
    return *text ? named(text) : binding_stored_name(DEVICE_KEYBOARD, key);
}

KeyName binding_name(Device device, int code)
{
    static const char *const BUTTONS[BUTTON_STICK_LEFT] = {
        [BUTTON(A)] = "A",
        [BUTTON(B)] = "B",
        [BUTTON(X)] = "X",
        [BUTTON(Y)] = "Y",
        [BUTTON(BACK)] = "Back",
        [BUTTON(START)] = "Start",
        [BUTTON(LEFTSTICK)] = "LS",
        [BUTTON(RIGHTSTICK)] = "RS",
        [BUTTON(LEFTSHOULDER)] = "LB",
        [BUTTON(RIGHTSHOULDER)] = "RB",
        [BUTTON(DPAD_UP)] = "↑",
        [BUTTON(DPAD_DOWN)] = "↓",
        [BUTTON(DPAD_LEFT)] = "←",
        [BUTTON(DPAD_RIGHT)] = "→",
    };
    if (code == UNBOUND)
        return named("none");
    if (device == DEVICE_KEYBOARD)
        return key_name(code);
    if (code == BUTTON_LEFT_TRIGGER || code == BUTTON_RIGHT_TRIGGER)
        return named(code == BUTTON_LEFT_TRIGGER ? "LT" : "RT");
    return code < BUTTON_LEFT_TRIGGER && BUTTONS[code] ? named(BUTTONS[code])
                                                       : binding_stored_name(device, code);
}

KeyName binding_stored_name(Device device, int code)
{
    KeyName name =
        named(device == DEVICE_KEYBOARD ? SDL_GetScancodeName(code)
                                        : SDL_GameControllerGetStringForButton(code - 1));
    if (device == DEVICE_PAD && (code == BUTTON_LEFT_TRIGGER || code == BUTTON_RIGHT_TRIGGER))
        return named(code == BUTTON_LEFT_TRIGGER ? "lefttrigger" : "righttrigger");
    if (device == DEVICE_KEYBOARD && code > MOUSE_CODES) {
        name.text[0] = '\0';
        str_append(name.text, sizeof name.text, "Mouse %d", code - MOUSE_CODES);
        return name;
    }
    bool plain = name.text[0] && !strpbrk(name.text, ",;#'\"") &&
                 (device == DEVICE_PAD || (int)SDL_GetScancodeFromName(name.text) == code);
    if (!plain) {
        name.text[0] = '\0';
        str_append(name.text, sizeof name.text, "code %d", code);
    }
    return name;
}

/* The 7 of "code 7", or 0. */
static int number_after(const char *start, const char *name)
{
    if (SDL_strncasecmp(name, start, strlen(start)) != 0)
        return 0;
    char *rest = NULL;
    long number = strtol(name + strlen(start), &rest, 10);
    return !*rest && number > 0 && number < SDL_NUM_SCANCODES ? (int)number : 0;
}

int binding_from_stored_name(Device device, const char *name)
{
    int code = number_after("code ", name);
    int button = number_after("mouse ", name);
    if (code > 0)
        return code < (device == DEVICE_KEYBOARD ? SDL_NUM_SCANCODES : BUTTON_STICK_LEFT) ? code
                                                                                          : UNBOUND;
    if (device == DEVICE_KEYBOARD && button > 0)
        return button <= MAX_MOUSE_BUTTON ? MOUSE_CODES + button : UNBOUND;
    if (device == DEVICE_KEYBOARD)
        return str_same(name, "enter") ? SDL_SCANCODE_RETURN : (int)SDL_GetScancodeFromName(name);
    if (str_same(name, "lefttrigger") || str_same(name, "righttrigger"))
        return str_same(name, "lefttrigger") ? BUTTON_LEFT_TRIGGER : BUTTON_RIGHT_TRIGGER;
    return 1 + SDL_GameControllerGetButtonFromString(name);
}
