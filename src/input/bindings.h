/* Which keys and buttons give which command. Keys are bound by position, so they work on any
 * layout, and are shown under the names that the layout gives them. */
#ifndef INPUT_BINDINGS_H
#define INPUT_BINDINGS_H

#include <SDL.h>
#include <stdbool.h>

typedef enum {
    /* These are Actions, with the same numbers. */
    COMMAND_LEFT,
    COMMAND_RIGHT,
    COMMAND_THRUST,
    COMMAND_DOWN,
    COMMAND_FIRE,
    COMMAND_AI_ON,
    COMMAND_AI_OFF,
    COMMAND_SPIN,
    /* These are for the screens. */
    COMMAND_PAUSE,
    COMMAND_FULLSCREEN,
    COMMAND_NEXT,
    COMMAND_RETRY,
    COMMAND_LINE,
    COMMAND_INSPECT,
    /* These are for the inspector. */
    COMMAND_STEP,
    COMMAND_REWIND,
    COMMAND_SLOW_MOTION,
    COMMAND_CHOOSE,
    COMMAND_SLOWER,
    COMMAND_FASTER,
    COMMAND_WIDER,
    COMMAND_TIGHTER,
    COMMAND_MISTAKE,
    COMMAND_COUNT,
    COMMAND_NONE = COMMAND_COUNT,
} Command;

typedef struct {
    const char *name, *label; /* in the file, and on the screen */
} CommandInfo;

extern const CommandInfo COMMANDS[COMMAND_COUNT];

typedef enum {
    DEVICE_KEYBOARD,
    DEVICE_PAD,
    DEVICE_COUNT
} Device;

/* A key's code is its scancode. A button's is one more than SDL's number, so that 0 is free. */
enum {
    UNBOUND = 0,
    SLOTS_PER_COMMAND = 4
};
#define BUTTON(name) (1 + SDL_CONTROLLER_BUTTON_##name)

/* A mouse's buttons, but for left and right, count as keys. Their codes lie past any real key's. */
enum {
    MOUSE_CODES = 480,
    MAX_MOUSE_BUTTON = SDL_NUM_SCANCODES - 1 - MOUSE_CODES
};

/* pads.c makes these out of the axes. */
enum {
    BUTTON_LEFT_TRIGGER = 100,
    BUTTON_RIGHT_TRIGGER,
    BUTTON_STICK_LEFT, /* the stick's four are only for menus */
    BUTTON_STICK_RIGHT,
    BUTTON_STICK_UP,
    BUTTON_STICK_DOWN,
};

typedef struct {
    int codes[DEVICE_COUNT][COMMAND_COUNT][SLOTS_PER_COMMAND];
} Bindings;

/* A key or a button going down or up. For any other event the code is UNBOUND. */
typedef struct {
    Device device;
    int code;
    bool down, repeat;
    bool shifted;
} Stroke;

Stroke stroke_of(const SDL_Event *event);
bool key_pressed(const SDL_Event *event, SDL_Scancode key);

/* Esc and Start always pause and go back, so that no binding can lock a player out of the menus. */
bool stroke_is_reserved(Stroke stroke);

Bindings bindings_default(void);
Command bindings_find(const Bindings *bindings, Device device, int code);
void bindings_unbind(Bindings *bindings, Device device, int code);

/* Takes the code from wherever it was, and makes it the command's first in place of the old first.
 */
void bindings_bind(Bindings *bindings, Device device, Command command, int code);

/* The command that an event presses, if any. A repeat is not a press. */
Command bindings_pressed(const Bindings *bindings, const SDL_Event *event);

typedef struct {
    char text[48];
} KeyName;

KeyName binding_name(Device device, int code);
KeyName key_name(SDL_Scancode key);

/* The same on every layout, and free of signs that mean something in a file. */
KeyName binding_stored_name(Device device, int code);
int binding_from_stored_name(Device device, const char *name);

#endif
