/* Keys on the screen, for giving an answer with a pointer or a pad. */
#ifndef SCREENS_LAB_KEYPAD_H
#define SCREENS_LAB_KEYPAD_H

#include "input/controls.h"
#include "ui/ui.h"

typedef enum {
    KEYPAD_TYPES,
    KEYPAD_RUBS_OUT,
    KEYPAD_HINTS,
    KEYPAD_SKIPS,
    KEYPAD_FIRES
} KeypadAction;

typedef struct {
    const char *label;
    KeypadAction action;
    const char *label_for_value; /* What the key says while it types a value, if that differs. */
} KeypadKey;

/* The keypad's selected key, and its place on screen. Initialise it to zero. */
typedef struct {
    int row, column; /* the key that is selected, for a gamepad */
    Box box;         /* where the keypad was last drawn, for clicks */
} Keypad;

/* Returns the keypad's height, in UI units. */
float keypad_height(const Ui *ui);

/* `sets_value` says that it types a value of a page, and not an answer. */
void keypad_draw(Keypad *keypad, const Ui *ui, Box box, bool shows_choice, bool sets_value);
void keypad_move(Keypad *keypad, Nav nav);

/* Makes the key at a pixel the chosen one. Returns false if there is none. */
bool keypad_point(Keypad *keypad, sa_vec2 at);
KeypadKey keypad_chosen(const Keypad *keypad);

#endif
