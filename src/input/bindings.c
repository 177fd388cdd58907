#include "input/bindings.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/strings.h"
#include "platform/host.h"

const CommandInfo COMMANDS[COMMAND_COUNT] = {
    {"left", "Left"},
    {"right", "Right"},
    {"thrust", "Thrust, up"},
    {"down", "Brake, down"},
    {"fire", "Fire"},
    {"ai-on", "AI on"},
    {"ai-off", "AI off"},
    {"spin", "Spin"},
    {"pause", "Pause"},
    {"fullscreen", "Fullscreen"},
    {"next", "Next lesson"},
    {"retry", "Try again"},
    {"line", "Shortest line"},
    {"skip", "Skip training"},
    {"inspect", "Inspector"},
    {"step", "Step a tick"},
    {"rewind", "Rewind"},
    {"slow-motion", "Slow motion"},
    {"choose", "Choose a body"},
    {"slower", "Tune: slower"},
    {"faster", "Tune: faster"},
    {"wider", "Tune: less turn"},
    {"tighter", "Tune: more turn"},
    {"mistake", "Make a mistake"},
};

Bindings bindings_default(void)
{
    static const int KEYS[COMMAND_COUNT][SLOTS_PER_COMMAND] = {
        [COMMAND_LEFT] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_A},
        [COMMAND_RIGHT] = {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D},
        [COMMAND_THRUST] = {SDL_SCANCODE_UP, SDL_SCANCODE_W},
        [COMMAND_DOWN] = {SDL_SCANCODE_DOWN, SDL_SCANCODE_S},
        /* Many keyboards cannot report Space while two arrows are held, so fire has more keys. */
        [COMMAND_FIRE] = {SDL_SCANCODE_SPACE, SDL_SCANCODE_Z, SDL_SCANCODE_LCTRL,
                          SDL_SCANCODE_RCTRL},
        [COMMAND_AI_ON] = {SDL_SCANCODE_1, SDL_SCANCODE_KP_1},
        [COMMAND_AI_OFF] = {SDL_SCANCODE_2, SDL_SCANCODE_KP_2},
        [COMMAND_SPIN] = {SDL_SCANCODE_3, SDL_SCANCODE_KP_3},
        [COMMAND_PAUSE] = {SDL_SCANCODE_P},
        [COMMAND_FULLSCREEN] = {SDL_SCANCODE_F11},
        [COMMAND_NEXT] = {SDL_SCANCODE_N},
        [COMMAND_RETRY] = {SDL_SCANCODE_R},
        [COMMAND_LINE] = {SDL_SCANCODE_L},
        [COMMAND_SKIP] = {SDL_SCANCODE_BACKSPACE},
        [COMMAND_INSPECT] = {SDL_SCANCODE_TAB},
        [COMMAND_STEP] = {SDL_SCANCODE_PERIOD},
        [COMMAND_REWIND] = {SDL_SCANCODE_COMMA},
        [COMMAND_SLOW_MOTION] = {SDL_SCANCODE_SLASH},
        [COMMAND_CHOOSE] = {SDL_SCANCODE_C},
        [COMMAND_SLOWER] = {SDL_SCANCODE_MINUS},
        [COMMAND_FASTER] = {SDL_SCANCODE_EQUALS},
        [COMMAND_WIDER] = {SDL_SCANCODE_LEFTBRACKET},
        [COMMAND_TIGHTER] = {SDL_SCANCODE_RIGHTBRACKET},
        [COMMAND_MISTAKE] = {SDL_SCANCODE_M},
    };
    static const int BUTTONS[COMMAND_COUNT][SLOTS_PER_COMMAND] = {
        [COMMAND_LEFT] = {BUTTON(DPAD_LEFT)},
        [COMMAND_RIGHT] = {BUTTON(DPAD_RIGHT)},
        [COMMAND_THRUST] = {BUTTON_RIGHT_TRIGGER, BUTTON(DPAD_UP)},
        [COMMAND_DOWN] = {BUTTON_LEFT_TRIGGER, BUTTON(DPAD_DOWN)},
        [COMMAND_FIRE] = {BUTTON(A), BUTTON(RIGHTSHOULDER)},
        [COMMAND_AI_ON] = {BUTTON(LEFTSHOULDER)},
        [COMMAND_AI_OFF] = {BUTTON(RIGHTSTICK)},
        [COMMAND_SPIN] = {BUTTON(X)},
        [COMMAND_NEXT] = {BUTTON(Y)},
        [COMMAND_INSPECT] = {BUTTON(BACK)},
        [COMMAND_STEP] = {BUTTON(B)},
        [COMMAND_REWIND] = {BUTTON(LEFTSTICK)},
    };
    Bindings bindings;
    memcpy(bindings.codes[DEVICE_KEYBOARD], KEYS, sizeof KEYS);
    memcpy(bindings.codes[DEVICE_PAD], BUTTONS, sizeof BUTTONS);
    if (host_is_page()) { /* Firing while thrusting would be Ctrl+W, which closes the tab. */
        bindings_unbind(&bindings, DEVICE_KEYBOARD, SDL_SCANCODE_LCTRL);
        bindings_unbind(&bindings, DEVICE_KEYBOARD, SDL_SCANCODE_RCTRL);
    }
    return bindings;
}

Stroke stroke_of(const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)
        return (Stroke){DEVICE_KEYBOARD, event->key.keysym.scancode, event->type == SDL_KEYDOWN,
                        event->key.repeat, event->key.keysym.mod & KMOD_SHIFT};
    if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        int button = event->button.button;
        if (button != SDL_BUTTON_LEFT && button != SDL_BUTTON_RIGHT && button <= MAX_MOUSE_BUTTON)
            return (Stroke){DEVICE_KEYBOARD, MOUSE_CODES + button,
                            event->type == SDL_MOUSEBUTTONDOWN};
    }
    if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP)
        return (Stroke){DEVICE_PAD, 1 + event->cbutton.button,
                        event->type == SDL_CONTROLLERBUTTONDOWN};
    return (Stroke){.code = UNBOUND};
}

bool key_pressed(const SDL_Event *event, SDL_Scancode key)
{
    return event->type == SDL_KEYDOWN && !event->key.repeat && event->key.keysym.scancode == key;
}

bool stroke_is_reserved(Stroke stroke)
{
    return stroke.code == (stroke.device == DEVICE_PAD ? BUTTON(START) : SDL_SCANCODE_ESCAPE);
}

Command bindings_find(const Bindings *bindings, Device device, int code)
{
    if (code == UNBOUND)
        return COMMAND_NONE;
    for (int command = 0; command < COMMAND_COUNT; command++)
        for (int slot = 0; slot < SLOTS_PER_COMMAND; slot++)
            if (bindings->codes[device][command][slot] == code)
                return command;
    return COMMAND_NONE;
}

void bindings_unbind(Bindings *bindings, Device device, int code)
{
    for (int command = 0; command < COMMAND_COUNT; command++) {
        int *codes = bindings->codes[device][command];
        int kept = 0;
        for (int slot = 0; slot < SLOTS_PER_COMMAND; slot++)
            if (codes[slot] != code)
                codes[kept++] = codes[slot];
        while (kept < SLOTS_PER_COMMAND)
            codes[kept++] = UNBOUND;
    }
}

void bindings_bind(Bindings *bindings, Device device, Command command, int code)
{
    assert(command < COMMAND_COUNT && code != UNBOUND);
    if (bindings->codes[device][command][0] == code)
        return;
    bindings_unbind(bindings, device, code);
    bindings->codes[device][command][0] = code;
}

Command bindings_pressed(const Bindings *bindings, const SDL_Event *event)
{
    Stroke stroke = stroke_of(event);
    if (!stroke.down || stroke.repeat)
        return COMMAND_NONE;
    bool enter =
        key_pressed(event, SDL_SCANCODE_RETURN) || key_pressed(event, SDL_SCANCODE_KP_ENTER);
    if (enter && (event->key.keysym.mod & KMOD_ALT))
        return COMMAND_FULLSCREEN;
    if (key_pressed(event, SDL_SCANCODE_TAB) && (event->key.keysym.mod & (KMOD_ALT | KMOD_GUI)))
        return COMMAND_NONE; /* the player is switching windows */
    return stroke_is_reserved(stroke) ? COMMAND_PAUSE
                                      : bindings_find(bindings, stroke.device, stroke.code);
}

/* ---- The names of keys and buttons ---- */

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

/* Returns the number that follows a prefix in a name, such as the 7 of "code 7", or 0 if the name
 * has another form. */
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
