/* The player's input devices: the keyboard and mouse, the pads, and the touch screen.
 *
 * The game passes every event to devices_follow(), so this always knows what is held. Screens use
 * the other functions to ask what an event means under the player's key bindings. */
#ifndef SCREENS_DEVICES_H
#define SCREENS_DEVICES_H

#include "input/seats.h"
#include "screens/touch.h"
#include "store/settings.h"
#include "ui/hints.h"

/* The key that opens the questions, from a lesson or from a page of the lab. */
#define QUESTIONS_KEY SDL_SCANCODE_K

typedef struct {
    const Settings *settings; /* The profile's settings, for the bindings and the stick. */
    const KeySet *key_sets;   /* The profile's key sets, for a game with several ships. */
    Controls controls;
    Pads pads;
    TouchControls touch;
    Device last_used;   /* Hints name the keys or buttons of this device. */
    sa_vec2 last_stick; /* Where the stick was when a pad last reported it. */
    /* The people of a game with several ships. The seats are kept for the next such game, but have
     * no effect unless `is_seated`. */
    Seats seats;
    bool is_seated;
} Devices;

/* Notes what an event presses or releases. A pad's stick or trigger event may be rewritten as the
 * press of a button. */
void devices_follow(Devices *devices, SDL_Event *event);

SeatDevices devices_for_seats(const Devices *devices);

/* Returns the seat that an event's key or pad belongs to, or NO_SEAT. */
int devices_seat(const Devices *devices, const SDL_Event *event);

/* Whether several people are playing, so that a key may be pressed by one who did not mean it. */
static inline bool devices_are_shared(const Devices *devices)
{
    return devices->is_seated && devices->seats.count > 1;
}

/* Returns the bindings without the keys of the seats. Such a key only flies its own ship. */
Bindings devices_bindings(const Devices *devices);

/* Forgets the presses that no tick has taken yet. */
void devices_forget_taps(Devices *devices);

/* Returns the command whose key or button this event presses, or COMMAND_NONE. */
Command devices_command(const Devices *devices, const SDL_Event *event);

/* Returns what an event means to a menu, or NAV_NONE. */
Nav devices_nav(const Devices *devices, const SDL_Event *event);

/* Returns the setting for the sticks' sensitivity, where 1 is normal. */
float devices_sensitivity(const Devices *devices);

/* Returns the position of the pad's stick or the touch stick. It is (0, 0) at rest. */
sa_vec2 devices_stick(const Devices *devices);

/* Returns the name of the first key or button that is bound to a command on the last used device.
 */
KeyName devices_key_name(const Devices *devices, Command command);

/* Adds a button for touch that gives a command, unless that command has no key. */
void devices_add_button(const Devices *devices, Hints *hints, Command command, const char *label);

/* For keys that cannot be rebound: whether a stroke is of this key, or of this pad button, and is
 * not a repeat. */
bool stroke_is(Stroke stroke, SDL_Scancode key, int button);

/* Like devices_nav, but only the keys that cannot be rebound count. It is for screens on which the
 * keys that fly have another use, such as typing. */
Nav nav_of_fixed_keys(const SDL_Event *event);

bool is_left_click(const SDL_Event *event);

/* Returns the index of the first of `count` boxes that holds a pixel, or -1. */
int box_at(const Box *boxes, int count, sa_vec2 at);

#endif
