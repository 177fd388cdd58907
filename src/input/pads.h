/* Keeps track of the gamepads, which may be plugged in or out at any time. Pass every SDL event to
 * pads_event before anything else reads it, because it may change the event. */
#ifndef INPUT_PADS_H
#define INPUT_PADS_H

#include "input/bindings.h"
#include "shortarc/angle.h"

enum {
    MAX_PADS = 8
};

typedef struct {
    SDL_GameController *controller; /* NULL if this slot is free */
    unsigned pushed; /* a bit for each trigger and stick direction that counts as pressed */
    bool down[BUTTON_STICK_DOWN + 1]; /* whether each button's code, from bindings.h, is held */
} Pad;

/* What stays the same when a gamepad is unplugged and plugged in again. Each is a hash, and many
 * gamepads have no serial number. */
typedef struct {
    uint32_t model, serial, socket;
} PadIdentity;

/* The connected gamepads. Initialise it to zero. */
typedef struct {
    Pad list[MAX_PADS];
} Pads;

/* Opens and closes gamepads as they come and go. When a trigger or the left stick crosses its
 * threshold, it rewrites the axis event as the press or release of a button. */
void pads_event(Pads *pads, SDL_Event *event);
void pads_close(Pads *pads);

/* Returns the connected gamepad that has this id, or NULL. A gamepad gets a new id each time that
 * it is plugged in. */
const Pad *pads_find(const Pads *pads, SDL_JoystickID id);
SDL_JoystickID pad_id(const Pad *pad);
PadIdentity pad_identity(const Pad *pad);

/* Returns a number from 0 that is higher the more likely two identities are of one gamepad. */
int pad_likeness(PadIdentity a, PadIdentity b);

/* Returns the position of a gamepad's left stick, with x and y from -1 to 1. It is
 * zero inside a round dead zone. A `sensitivity` of 1 gives what the gamepad reports, and with 2,
 * half the push has the same effect. With 0.5 the dead zone is twice as wide and small pushes are
 * weaker, but a full push still gives full strength. */
sa_vec2 pad_stick(const Pad *pad, float sensitivity);

/* Like pad_stick, for whichever gamepad's stick is pushed furthest. */
sa_vec2 pads_stick(const Pads *pads, float sensitivity);

/* These make one gamepad, or all of them, vibrate briefly. `strength` is from 0 to 1. */
void pad_rumble(const Pad *pad, float strength);
void pads_rumble(const Pads *pads, float strength);

#endif
