/* A menu as a screen has it: worked by keys, pointer and wheel, with its sound and its hints. */
#ifndef SCREENS_MENU_H
#define SCREENS_MENU_H

#include "screens/screen.h"
#include "ui/hints.h"
#include "ui/menu.h"

/* Moves the selection, and returns what is to be done with it: NAV_CHOOSE, NAV_LEFT, NAV_RIGHT,
 * NAV_BACK or NAV_NONE. */
Nav menu_event(Menu *menu, Context *context, const SDL_Event *event);

/* The keys of any menu. `back` says what going back does, or is NULL. */
Hints menu_hints(const Devices *devices, const char *back);

/* A card of the full height with a heading and those keys. Returns the space between them. */
Box menu_page(const Ui *ui, const Devices *devices, float width, const char *heading);
Box menu_page_of_height(const Ui *ui, const Devices *devices, sa_vec2 size, const char *heading);

/* Takes room for so many lines of small text off the bottom of a page. */
Box menu_footer(const Ui *ui, Box *page, int lines);

#endif
