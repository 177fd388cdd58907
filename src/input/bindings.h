/* Maps keys and gamepad buttons to commands, and gives the names of keys and buttons. The player
 * can change these bindings in the settings.
 *
 * A key is bound by its position (its SDL scancode), so the defaults work on any keyboard layout.
 * It is shown under the name that the player's layout gives it. */
#ifndef INPUT_BINDINGS_H
#define INPUT_BINDINGS_H

#include <SDL.h>
#include <stdbool.h>

/* Everything that a key or a button can be bound to. */
typedef enum {
    /* These control the game. Each has the same number as its Action in sim/actions.h. */
    COMMAND_LEFT,
    COMMAND_RIGHT,
    COMMAND_THRUST,
    COMMAND_DOWN,
    COMMAND_FIRE,
    COMMAND_AI_ON,
    COMMAND_AI_OFF,
    COMMAND_SPIN,
    /* These are handled by the screens. */
    COMMAND_PAUSE,
    COMMAND_FULLSCREEN,
    COMMAND_NEXT,
    COMMAND_RETRY,
    COMMAND_LINE,
    COMMAND_SKIP,
    COMMAND_INSPECT,
    /* These operate the inspector, which steps, rewinds and tunes a game. */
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
    const char *name, *label; /* the command's name in the settings file, and on screen */
} CommandInfo;

extern const CommandInfo COMMANDS[COMMAND_COUNT];

typedef enum {
    DEVICE_KEYBOARD,
    DEVICE_PAD,
    DEVICE_COUNT
} Device;

/* A code identifies a key or a button of one Device. A key's code is its SDL scancode. A gamepad
 * button's code is SDL's number plus 1, so that 0 can mean UNBOUND. */
enum {
    UNBOUND = 0,
    SLOTS_PER_COMMAND = 4 /* the most keys, or buttons, that one command can have */
};
#define BUTTON(name) (1 + SDL_CONTROLLER_BUTTON_##name)

/* Mouse buttons other than left and right can be bound like keys. Their codes are MOUSE_CODES plus
 * SDL's button number, which is above the scancode of any real key. */
enum {
    MOUSE_CODES = 480,
    MAX_MOUSE_BUTTON = SDL_NUM_SCANCODES - 1 - MOUSE_CODES
};

/* Codes for the triggers and the left stick. SDL reports these as axes, and pads.c turns their
 * movements into button events. */
enum {
    BUTTON_LEFT_TRIGGER = 100,
    BUTTON_RIGHT_TRIGGER,
    BUTTON_STICK_LEFT, /* the stick's four directions are used only in menus */
    BUTTON_STICK_RIGHT,
    BUTTON_STICK_UP,
    BUTTON_STICK_DOWN,
};

/* The codes that are bound to each command. The first is the one that hints show. */
typedef struct {
    int codes[DEVICE_COUNT][COMMAND_COUNT][SLOTS_PER_COMMAND];
} Bindings;

/* The press or release of a key or a button. */
typedef struct {
    Device device;
    int code;
    bool down, repeat; /* it is a press; the press comes from the keyboard's auto-repeat */
    bool shifted;      /* Shift was held */
} Stroke;

/* Converts an SDL event to a Stroke. The code is UNBOUND if it is not a key or button event. */
Stroke stroke_of(const SDL_Event *event);

/* Whether an event is a press of this key. An auto-repeat does not count. */
bool key_pressed(const SDL_Event *event, SDL_Scancode key);

/* Whether a stroke is Esc or the gamepad's Start. These always pause and cannot be bound, so that
 * no binding can lock a player out of the menus. */
bool stroke_is_reserved(Stroke stroke);

Bindings bindings_default(void);

/* Returns the command that a code is bound to, or COMMAND_NONE. */
Command bindings_find(const Bindings *bindings, Device device, int code);

/* Removes a code from whichever command has it. */
void bindings_unbind(Bindings *bindings, Device device, int code);

/* Makes a code the first binding of a command, replacing the old first binding. The code is removed
 * from any command that had it. */
void bindings_bind(Bindings *bindings, Device device, Command command, int code);

/* Returns the command whose key or button an event presses, or COMMAND_NONE. An auto-repeat does
 * not count. Alt+Enter always gives COMMAND_FULLSCREEN. */
Command bindings_pressed(const Bindings *bindings, const SDL_Event *event);

typedef struct {
    char text[48];
} KeyName;

/* The name of a key or a button as it is shown on screen. */
KeyName binding_name(Device device, int code);

/* The name of a key as it is shown on screen, in the player's keyboard layout. */
KeyName key_name(SDL_Scancode key);

/* The name of a key or a button in the settings file. It is the same on every layout, and has no
 * comma, quote or comment sign in it. */
KeyName binding_stored_name(Device device, int code);

/* Returns the code for a name from the settings file, or UNBOUND if the name is unknown. */
int binding_from_stored_name(Device device, const char *name);

#endif
