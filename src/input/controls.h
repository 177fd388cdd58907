/* Turns the events of keys, buttons and the mouse into each tick's Actions.
 *
 * A press is remembered until a tick takes it, so a tap shorter than a tick still counts. */
#ifndef INPUT_CONTROLS_H
#define INPUT_CONTROLS_H

#include "input/bindings.h"
#include "sim/actions.h"

/* Starts as all zeros. */
typedef struct {
    bool down[DEVICE_COUNT][SDL_NUM_SCANCODES];
    bool left_button, right_button;
    Actions tapped; /* since the last tick; its pointer is in the window's pixels */
} Controls;

/* Call for every event, whichever screen is on top, so that what is held is always known. */
void controls_follow(Controls *controls, const SDL_Event *event);

/* Call as well for the events that come in play. */
void controls_event(Controls *controls, const Bindings *bindings, const SDL_Event *event);
Actions controls_take(Controls *controls, const Bindings *bindings);

/* This press was meant for a menu or the inspector, so it is not held until it is made again. */
void controls_disown(Controls *controls, const SDL_Event *event);

/* Where a mouse's motion or button event happened, in the canvas's pixels. */
sa_vec2 controls_point(const SDL_Event *event);

/* What an event means to a menu. Arrows, Enter, Esc and the pad are fixed; bound keys work too. */
typedef enum {
    NAV_NONE,
    NAV_UP,
    NAV_DOWN,
    NAV_LEFT,
    NAV_RIGHT,
    NAV_CHOOSE,
    NAV_BACK
} Nav;

Nav controls_nav(const Bindings *bindings, const SDL_Event *event);

#endif
