/* Turns keyboard, gamepad and mouse events into the Actions that the simulation takes in each tick,
 * and into movement through menus.
 *
 * Pass events to controls_follow and controls_event, and call controls_take once for each tick. A
 * press is remembered until a tick takes it, so even a tap that is shorter than a tick counts. */
#ifndef INPUT_CONTROLS_H
#define INPUT_CONTROLS_H

#include "input/bindings.h"
#include "sim/actions.h"

/* What is held now, and what was pressed since the last tick. Initialise it to zero. */
typedef struct {
    bool down[DEVICE_COUNT][SDL_NUM_SCANCODES]; /* whether each code of bindings.h is held */
    bool left_button, right_button;             /* whether these mouse buttons are held */
    Actions tapped; /* the presses since the last tick, with the pointer in window pixels */

    /* How many of the latest presses of steering keys were not letters, up to a limit. */
    int arrow_presses;
} Controls;

/* Tracks which keys and buttons are held. Call it for every event, on every screen. */
void controls_follow(Controls *controls, const SDL_Event *event);

/* Records a press or a pointer movement for the next tick. Call it only for events during play. */
void controls_event(Controls *controls, const Bindings *bindings, const SDL_Event *event);

/* Returns the actions that are held or were pressed since the last call, and forgets the
 * presses. */
Actions controls_take(Controls *controls, const Bindings *bindings);

bool key_is_letter(int scancode);

/* Whether the player seems to steer with the arrows, or other keys that are not letters: such a key
 * is held or has been used several times in a row, and no letter that steers is held. */
bool controls_steer_without_letters(const Controls *controls, const Bindings *bindings);

/* Treats an event's key or button as released until it is pressed again. Call it when a menu or the
 * inspector has used the press, so that it does not also act in the game. */
void controls_disown(Controls *controls, const SDL_Event *event);

/* Returns the position of a mouse motion or button event, in the canvas's pixels. */
sa_vec2 controls_point(const SDL_Event *event);

/* A step of navigation in a menu. */
typedef enum {
    NAV_NONE,
    NAV_UP,
    NAV_DOWN,
    NAV_LEFT,
    NAV_RIGHT,
    NAV_CHOOSE,
    NAV_BACK
} Nav;

/* Returns what an event means in a menu. The arrows, Enter, Esc and the gamepad always work, and so
 * do the keys that are bound to moving and firing. */
Nav controls_nav(const Bindings *bindings, const SDL_Event *event);

#endif
