#include "input/bindings.h"

#include "text/words.h"

Bindings bindings_default(void)
{
    return (Bindings){.keys = {
                          [COMMAND_LEFT] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_A},
                          [COMMAND_RIGHT] = {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D},
                          [COMMAND_THRUST] = {SDL_SCANCODE_UP, SDL_SCANCODE_W},
                          [COMMAND_DOWN] = {SDL_SCANCODE_DOWN, SDL_SCANCODE_S},
                          /* Many keyboards drop Space while two arrows are held. */
                          [COMMAND_FIRE] = {SDL_SCANCODE_SPACE, SDL_SCANCODE_Z, SDL_SCANCODE_LCTRL,
                                            SDL_SCANCODE_RCTRL},
                          [COMMAND_AI_ON] = {SDL_SCANCODE_1, SDL_SCANCODE_KP_1},
                          [COMMAND_AI_OFF] = {SDL_SCANCODE_2, SDL_SCANCODE_KP_2},
                          [COMMAND_SPIN] = {SDL_SCANCODE_3, SDL_SCANCODE_KP_3},
                          [COMMAND_NEXT] = {SDL_SCANCODE_N},
                          [COMMAND_PAUSE] = {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_P},
                          [COMMAND_FULLSCREEN] = {SDL_SCANCODE_F11},
                      }};
}

Command bindings_find_key(const Bindings *bindings, SDL_Scancode key)
{
    for (int command = 0; command < COMMAND_COUNT; command++)
        for (int slot = 0; slot < KEYS_PER_COMMAND; slot++)
            if (key != SDL_SCANCODE_UNKNOWN && bindings->keys[command][slot] == key)
                return command;
    return COMMAND_NONE;
}

bool key_pressed(const SDL_Event *event, SDL_Scancode key)
{
    return event->type == SDL_KEYDOWN && !event->key.repeat && event->key.keysym.scancode == key;
}

Command bindings_pressed(const Bindings *bindings, const SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN || event->key.repeat)
        return COMMAND_NONE;
    bool enter =
        key_pressed(event, SDL_SCANCODE_RETURN) || key_pressed(event, SDL_SCANCODE_KP_ENTER);
    if (enter && (event->key.keysym.mod & KMOD_ALT))
        return COMMAND_FULLSCREEN;
    return bindings_find_key(bindings, event->key.keysym.scancode);
}

KeyName key_name(SDL_Scancode key)
{
    static const char *const SHORT_NAMES[SDL_NUM_SCANCODES] = {
        [SDL_SCANCODE_LEFT] = "←", [SDL_SCANCODE_RIGHT] = "→",    [SDL_SCANCODE_UP] = "↑",
        [SDL_SCANCODE_DOWN] = "↓", [SDL_SCANCODE_ESCAPE] = "Esc", [SDL_SCANCODE_RETURN] = "Enter",
    };
    const char *text = SHORT_NAMES[key];
    if (!text && SDL_WasInit(SDL_INIT_VIDEO))
        text = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    KeyName name;
    words_copy(name.text, sizeof name.text, text && *text ? text : SDL_GetScancodeName(key));
    return name;
}
