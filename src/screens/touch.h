/* Touch controls. Fingers are translated into the key, stick and mouse events that the screens
 * already understand, so most screens need no code for touch.
 *
 * In flight, the left thumb is a stick wherever it lands, and it thrusts when it is pushed far. The
 * right thumb fires or brakes. Elsewhere, a tap clicks and a drag scrolls. On a diagram, a finger
 * is the mouse. A button presses its key (see ui/hints.h), and one in the corner presses Esc.
 *
 * Outside play, nothing is pressed until the finger lifts or drags. So a touch that the system
 * cancels does nothing.
 *
 * A screen may open under a thumb that is still playing, as a result does. So its taps press
 * nothing, for as long as it keeps tapping in the same place without a rest. */
#ifndef SCREENS_TOUCH_H
#define SCREENS_TOUCH_H

#include <SDL.h>

#include "input/bindings.h"
#include "ui/ui.h"

enum {
    MAX_FINGERS = 4,
    MAX_TOUCH_EVENTS = 4
};

/* What a finger on the screen is being used for. This is decided when it lands, except that a tap
 * that moves becomes a scroll or the mouse. */
typedef enum {
    FINGER_UP,
    FINGER_KEY,
    FINGER_STICK,
    FINGER_MOUSE,
    FINGER_TAP,
    FINGER_SCROLL
} FingerUse;

typedef struct {
    FingerUse use;
    SDL_FingerID id;
    sa_vec2 from, at;     /* Where the finger started and where it is now, in pixels. */
    SDL_Scancode key;     /* The key that this finger is holding down, or 0. */
    SDL_Scancode tap_key; /* The key that a tap presses when it lifts, or 0 if it clicks. */
    Uint32 moved_at;      /* When it last scrolled, in milliseconds. */
    float speed;          /* How fast it was scrolling then, in pixels a second. */
} Finger;

/* Where a thumb last flew or fired. For `seconds_left`, a tap there is taken to be more of the
 * same, and presses nothing. */
typedef struct {
    sa_vec2 at;
    float seconds_left;
} ThumbTrace;

/* The fingers that are on the screen, and where the touch controls were last drawn.
 * Initialise it to zero. */
typedef struct {
    bool in_use;    /* The screen was touched more recently than any key or button was pressed. */
    bool is_shown;  /* The last frame was laid out for touch. */
    bool has_begun; /* A frame has been drawn, so it is known whether the display is made for
                       fingers. */
    Finger fingers[MAX_FINGERS];
    ThumbTrace traces[2]; /* One for each half of the screen. */

    /* The window's box, the size of a UI unit, and the buttons, as the last frame drew them. */
    Box screen;
    float unit;
    KeyButtons buttons;
} TouchControls;

/* The touch controls that the top screen offers. */
typedef struct {
    const Bindings *bindings;
    Scroll *scroll;
    bool has_menu_button;
    Box thumbs;        /* The controls for flying are in the bottom corners of this box. */
    bool is_mirrored;  /* The right thumb is the stick, and the left one fires. */
    bool acts_at_once; /* A finger holds a key or the mouse button from the moment that it lands. */
    bool finger_is_mouse; /* A drag moves the mouse, unless it begins in the part that scrolls. */
    bool is_flying; /* The thumbs fly a ship. The next three flags are false unless they do. */
    bool stick_thrusts, has_brake, shows_fire;
    bool is_hidden; /* The controls for flying work, but are not drawn, because they would cover
                       words. */
} TouchLayout;

typedef struct {
    int count;
    SDL_Event list[MAX_TOUCH_EVENTS];
} TouchEvents;

/* Translates one touch event into key and mouse events. */
TouchEvents touch_translate(TouchControls *touch, const TouchLayout *layout,
                            const SDL_TouchFingerEvent *event);

/* Tells the controls how much real time has passed. */
void touch_idle(TouchControls *touch, float seconds);

/* Returns the direction of the touch stick as a unit vector, or (0, 0) if it is at rest. */
sa_vec2 touch_stick(const TouchControls *touch);

/* Call it before each frame is drawn. It notes the window's size, and returns the Ui to draw with.
 */
Ui touch_begin_frame(TouchControls *touch, const Ui *ui);

/* Draws the controls, if touch is in use. */
void touch_draw(const TouchControls *touch, const TouchLayout *layout, const Ui *ui);

#endif
