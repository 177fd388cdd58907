/* The player's input devices: the keyboard and mouse, the pads, and the touch screen.
 *
 * The game passes every event to devices_follow(), so this always knows what is held. Screens use
 * the other functions to ask what an event means under the player's key bindings. */
#ifndef SCREENS_DEVICES_H
#define SCREENS_DEVICES_H

#include "input/controls.h"
#include "input/pads.h"
#include "screens/touch.h"
#include "store/settings.h"

/* The key that opens the questions, from a lesson or from a page of the lab. */
#define QUESTIONS_KEY SDL_SCANCODE_K

typedef struct {
    const Settings *settings; /* The profile's settings, for the bindings and the stick. */
    Controls controls;
    Pads pads;
    TouchControls touch;
    Device last_used;   /* Hints name the keys or buttons of this device. */
    sa_vec2 last_stick; /* Where the stick was when a pad last reported it. */
} Devices;

/* Notes what an event presses or releases. A pad's stick or trigger event may be rewritten as the
 * press of a button. */
void devices_follow(Devices *devices, SDL_Event *event);

/* Returns the command whose key or button this event presses, or COMMAND_NONE. */
Command devices_command(const Devices *devices, const SDL_Event *event);

/* Returns what an event means to a menu, or NAV_NONE. */
Nav devices_nav(const Devices *devices, const SDL_Event *event);

/* Returns the position of the pad's stick or the touch stick. It is (0, 0) at rest. */
sa_vec2 devices_stick(const Devices *devices);

/* Returns the name of the first key or button that is bound to a command on the last used device.
 */
KeyName devices_key_name(const Devices *devices, Command command);

/* For keys that cannot be rebound: whether a stroke is of this key, or of this pad button, and is
 * not a repeat. */
bool stroke_is(Stroke stroke, SDL_Scancode key, int button);

#endif
