/* Draws a menu: a column of items, one of which is selected. It scrolls if the items do not fit.
 *
 * The menu does not store its items. menu_draw asks a MenuSource for each one that is visible.
 * Input is handled by the caller, which changes `selected`. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "ui/ui.h"

#define MENU_ROW 29.0f /* The height of a row, in UI units. */

enum {
    MENU_VALUE_SIZE = 256
};

typedef struct {
    const char *label;
    char value[MENU_VALUE_SIZE]; /* Text that is shown at the right of the row. It may be empty. */
    bool warns;                  /* The value is shown in the warning colour. */
    bool starts_group;           /* A dividing line is drawn above the item. */
} MenuItem;

/* The state of a menu. Set `count` to the number of items, and the rest to zero. */
typedef struct {
    int count, selected;
    int first_shown, shown; /* The index of the top visible item, and how many are visible. */
    Box box;                /* Where the menu was last drawn. */
} Menu;

/* Returns the item at an index. It is called only for the visible items. */
typedef MenuItem MenuSource(const void *context, int index);

void menu_draw(Menu *menu, const Ui *ui, Box box, MenuSource *source, const void *context);

/* Returns the index of the item that was last drawn at a pixel, or -1 if there is none. */
int menu_item_at(const Menu *menu, int x, int y);

/* Draws a page's heading at the top of `box`, and removes the space that it used from the box. */
void menu_heading(const Ui *ui, Box *box, Align align, const char *heading);

#endif
