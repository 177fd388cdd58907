/* A keyboard on the screen, for typing a name with a pad, or by touch outside a browser. It has
 * three alphabets. A LetterKeys starts as all zeros. */
#ifndef SCREENS_RESULTS_LETTER_KEYS_H
#define SCREENS_RESULTS_LETTER_KEYS_H

#include "input/controls.h"
#include "ui/ui.h"

typedef enum {
    LETTER_NOTHING,
    LETTER_TYPES,
    LETTER_RUBS_OUT,
    LETTER_FINISHES
} LetterAction;

typedef struct {
    LetterAction action;
    char text[8]; /* what LETTER_TYPES types */
} LetterPress;

typedef struct {
    int row, column; /* the key that is selected */
    int alphabet;
    bool is_shifted;  /* the next letter has the other case than usual */
    Box box, visible; /* where the keys were last drawn, and what can be seen of that */
} LetterKeys;

/* Returns the keyboard's height, in UI units. */
float letter_keys_height(const Ui *ui);

/* The letters are capitals at the start of a word of `typed`, and small elsewhere. */
void letter_keys_draw(LetterKeys *keys, const Ui *ui, Box box, const char *typed,
                      bool shows_choice);
void letter_keys_move(LetterKeys *keys, Nav nav);

/* Selects the key at a pixel. Returns false if there is none. */
bool letter_keys_point(LetterKeys *keys, sa_vec2 at);

/* Presses the selected key. */
LetterPress letter_keys_press(LetterKeys *keys, const char *typed);

#endif
