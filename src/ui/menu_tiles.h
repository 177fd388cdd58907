/* Draws a menu on a compact screen, where each item is a tile that is large enough to tap and has
 * its help on it. Use menu_draw in menu.h, which calls this when it is needed. */
#ifndef UI_MENU_TILES_H
#define UI_MENU_TILES_H

#include "ui/menu_state.h"

/* Draws every item at the top of a box that scrolls, and returns what is left of the box. */
Box menu_tiles_draw(Menu *menu, const Ui *ui, Box box, MenuSource *source, const void *context);

#endif
