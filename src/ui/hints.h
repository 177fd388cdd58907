/* Rows of hints that tell the player which keys do what, such as "Esc pause". With touch, there are
 * no hints, and buttons stand in their place. A tap on a button presses a key.
 *
 * Start with a Hints of all zeros, add each hint and each button, and draw them all with
 * hints_draw. */
#ifndef UI_HINTS_H
#define UI_HINTS_H

#include "ui/ui.h"

enum {
    MAX_HINTS = 16
};

typedef struct {
    char keys[100];
    const char *does;
} Hint;

typedef struct {
    int count;
    Hint list[MAX_HINTS];
    int button_count;
    struct {
        int key;
        const char *label;
    } buttons[MAX_HINTS];
} Hints;

/* Adds a hint. `other` is the name of a second key, or NULL. `does` is not copied, so it must last
 * until the hints are drawn. */
void hints_add(Hints *hints, const char *key, const char *other, const char *does);

/* Adds a button that presses the key with a scancode. The label is not copied either. */
void hints_add_button(Hints *hints, int key, const char *label);

/* Draws one such button in a box of the caller's choice. */
void hints_draw_button(const Ui *ui, Box box, int key, const char *label);

/* Returns the height in pixels that the hints need in a box of this width. */
float hints_height(const Ui *ui, float width, const Hints *hints);

/* Draws the hints in rows at the bottom of `box`, and removes the space that they used from the
 * box. `fade` runs from 0 (solid) to 1 (invisible). */
void hints_draw(const Ui *ui, Box *box, const Hints *hints, Align align, float fade);

/* Draws one row of hints in the top right corner of a box. */
void hints_draw_in_corner(const Ui *ui, Box box, const Hints *hints);

#endif
