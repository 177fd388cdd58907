/* Input handling and page layout that the menu screens share. A menu responds to keys, gamepad,
 * mouse and wheel. ui/menu.h draws its rows. */
#ifndef SCREENS_MENU_H
#define SCREENS_MENU_H

#include "screens/screen.h"
#include "ui/hints.h"
#include "ui/menu.h"

/* Handles one event, which may move the selection. Returns what the user asks to do with the
 * selected item: NAV_CHOOSE, NAV_LEFT, NAV_RIGHT, NAV_BACK or NAV_NONE. */
Nav menu_event(Menu *menu, Context *context, const SDL_Event *event);

/* Returns the key hints that every menu shows. `back` is the label for Esc, or NULL for none. */
Hints menu_hints(const Devices *devices, const char *back);

/* Draws a menu's panel, with a heading at its top and the key hints at its bottom. Returns the
 * space between the two. The sizes are in UI units. */
Box menu_page(const Ui *ui, const Devices *devices, float width, const char *heading);
Box menu_page_of_height(const Ui *ui, const Devices *devices, sa_vec2 size, const char *heading);

/* Removes room for `lines` lines of small text from the bottom of `page`, and returns that room. */
Box menu_footer(const Ui *ui, Box *page, int lines);

#endif
