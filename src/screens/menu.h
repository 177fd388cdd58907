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

/* For a menu whose last row is Back: whether the result of menu_event asks to leave it. */
bool menu_is_left(const Menu *menu, Nav nav);

/* Returns the key hints that every menu shows. `back` is the label for Esc, or NULL for none. */
Hints menu_hints(const Devices *devices, const char *back);

/* Draws a menu's panel, with a heading at its top and the key hints at its bottom. Returns the
 * space between the two. The sizes are in UI units. On a compact screen, the page is a sheet. */
Box menu_page(const Ui *ui, const Devices *devices, float width, const char *heading);
Box menu_page_of_height(const Ui *ui, const Devices *devices, sa_vec2 size, const char *heading);

/* Draws a page on a compact screen: a panel that is as high as its contents, or else scrolls.
 * Returns the box for those contents, which has no bottom. `heading` may be NULL. With touch, a
 * heading has a button beside it that goes back. */
Box menu_sheet(const Ui *ui, float width, const char *heading, const Hints *hints);

/* Writes a note in room for `lines` lines at the bottom of `page`, or on a compact screen at its
 * top. It removes that room from the page. */
void menu_note(const Ui *ui, Box *page, int lines, Rgb color, const char *text);

/* Draws a menu, with the selected item's help in room for `lines` lines under it. On a compact
 * screen, every item shows its own help. */
void menu_draw_with_help(Menu *menu, const Ui *ui, Box box, int lines, MenuSource *source,
                         const void *context);

/* Draws a whole page that lists things of the player's, such as replays. It has a heading, the
 * menu, and a note of up to two lines. */
void menu_draw_list_page(Menu *menu, const Ui *frame, const Devices *devices, const char *heading,
                         const char *note, MenuSource *source, const void *context);

#endif
