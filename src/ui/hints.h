/* Rows of hints that tell the player which keys do what, such as "Esc pause".
 *
 * Start with a Hints of all zeros, add each hint, and draw them all with hints_draw. */
#ifndef UI_HINTS_H
#define UI_HINTS_H

#include "ui/ui.h"

enum {
    MAX_HINTS = 16
};

typedef struct {
    char keys[100];
    /* The index in `keys` at which the second key's name begins, or 0 if there is only one key. */
    int second;
    const char *does;
} Hint;

typedef struct {
    int count;
    Hint list[MAX_HINTS];
} Hints;

/* Adds a hint. `other` is the name of a second key, or NULL. `does` is not copied, so it must last
 * until the hints are drawn. */
void hints_add(Hints *hints, const char *key, const char *other, const char *does);

/* Returns the height in pixels that the hints need in a box of this width. */
float hints_height(const Ui *ui, float width, const Hints *hints);

/* Draws the hints in rows at the bottom of `box`, and removes the space that they used from the
 * box. `fade` runs from 0 (solid) to 1 (invisible). */
void hints_draw(const Ui *ui, Box *box, const Hints *hints, Align align, float fade);

#endif
