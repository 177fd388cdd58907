/* Draws a menu: a column of items, one of which is selected. It scrolls if the items do not fit.
 *
 * The menu does not store its items. menu_draw asks a MenuSource for each one that it needs.
 * Input is handled by the caller, which changes `selected`. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "ui/menu_state.h"

#define MENU_ROW 29.0f /* The height of a row, in UI units. */

/* Draws the menu at the top of a box, and returns what is left of the box. On a compact screen, the
 * box must be one that scrolls. */
Box menu_draw(Menu *menu, const Ui *ui, Box box, MenuSource *source, const void *context);

/* Returns the index of the item that was last drawn at a pixel, or -1 if there is none. */
int menu_item_at(const Menu *menu, sa_vec2 at);

/* Draws a page's heading at the top of `box`, and removes the space that it used from the box. */
void menu_heading(const Ui *ui, Box *box, Align align, const char *heading);

#endif
