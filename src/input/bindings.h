/* Which keys give which command. Keys are bound by position, so they work on any layout, and are
 * shown under the names that the layout gives them. */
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
    COMMAND_COUNT,
    COMMAND_NONE = COMMAND_COUNT,
} Command;

enum {
    KEYS_PER_COMMAND = 4
};

typedef struct {
    SDL_Scancode keys[COMMAND_COUNT][KEYS_PER_COMMAND]; /* SDL_SCANCODE_UNKNOWN where unused */
} Bindings;

Bindings bindings_default(void);
Command bindings_find_key(const Bindings *bindings, SDL_Scancode key);

/* The command that an event presses, if any. A repeat is not a press. */
Command bindings_pressed(const Bindings *bindings, const SDL_Event *event);

typedef struct {
    char text[48];
} KeyName;

KeyName key_name(SDL_Scancode key);

bool key_pressed(const SDL_Event *event, SDL_Scancode key);

#endif
