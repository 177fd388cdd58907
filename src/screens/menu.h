/* The one menu: a column of items that works by keys, pointer and wheel, and scrolls if it must. */
#ifndef SCREENS_MENU_H
#define SCREENS_MENU_H

#include "screens/game.h"

#define MENU_ROW 29.0f /* in units */

typedef struct {
    const char *label;
    char value[TEXT_SIZE]; /* shown at the right; may be empty */
    bool warns;
} MenuItem;

/* Starts as all zeros, but for the count. */
typedef struct {
    int count, selected;
    int first_shown, shown;
    Box box; /* as last drawn */
} Menu;

/* Moves the selection, and returns what is to be done with it: NAV_CHOOSE, NAV_LEFT, NAV_RIGHT,
 * NAV_BACK or NAV_NONE. */
Nav menu_event(Menu *menu, Game *game, const SDL_Event *event);

/* Asks for the items that it shows. */
typedef MenuItem MenuSource(const Screen *screen, const Game *game, int index);
void menu_draw(Menu *menu, const Ui *ui, Box box, MenuSource *source, const Screen *screen,
               const Game *game);

/* The keys of any menu. `back` says what going back does, or is NULL. */
Hints menu_hints(const Game *game, const char *back);

/* A card of the full height with a heading and those keys. Returns the space between them. */
Box menu_page(const Ui *ui, const Game *game, float width, const char *heading);

#endif
