/* A touch screen. Fingers become the keys, the stick and the mouse that the screens know already.
 *
 * In flight, the left thumb is a stick wherever it lands, and thrusts when it is pushed far; the
 * right fires, or brakes. In a menu a tap clicks and a drag scrolls, and on a diagram a finger is
 * the mouse. Any hint of a key can be pressed, and a button in the corner is Esc. */
#ifndef SCREENS_TOUCH_H
#define SCREENS_TOUCH_H

#include <SDL.h>

#include "ui/ui.h"

typedef struct Game Game;

enum {
    MAX_FINGERS = 4,
    MAX_FINGER_EVENTS = 4
};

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
    sa_vec2 from, at;
    SDL_Scancode key; /* that it is holding, if any */
} Finger;

/* Starts as all zeros. */
typedef struct {
    bool in_use; /* more lately than any key or pad */
    Finger list[MAX_FINGERS];

    Box screen; /* these three are of the last frame */
    float unit;
    KeyCaps caps;
} Fingers;

typedef struct {
    int count;
    SDL_Event list[MAX_FINGER_EVENTS];
} FingerEvents;

/* What a finger's event stands for. */
FingerEvents fingers_take(Game *game, const SDL_TouchFingerEvent *event);

sa_vec2 fingers_stick(const Fingers *fingers);
void fingers_draw(Game *game, const Ui *ui);

#endif
