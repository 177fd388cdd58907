/* Reminders of keys: each key's name in a cap, and what it does. */
#ifndef UI_HINTS_H
#define UI_HINTS_H

#include "ui/ui.h"

enum {
    MAX_HINTS = 16
};

typedef struct {
    char keys[100];
    int second; /* where in `keys` the second begins, or 0 */
    const char *does;
} Hint;

typedef struct {
    int count;
    Hint list[MAX_HINTS];
} Hints;

/* `other` is a second key, or NULL. */
void hints_add(Hints *hints, const char *key, const char *other, const char *does);

float hints_height(const Ui *ui, float width, const Hints *hints); /* in pixels */

/* Flows them into the bottom of a box, and takes what it used off the box. */
void hints_draw(const Ui *ui, Box *box, const Hints *hints, Align align, float fade);

#endif
