/* The one menu: a column of items, one of them selected, that scrolls if it must. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "ui/ui.h"

#define MENU_ROW 29.0f /* in units */

enum {
    MENU_VALUE_SIZE = 256
};

typedef struct {
    const char *label;
    char value[MENU_VALUE_SIZE]; /* shown at the right; may be empty */
    bool warns;
    bool starts_group; /* it has a line above it */
} MenuItem;

/* Starts as all zeros, but for the count. */
typedef struct {
    int count, selected;
    int first_shown, shown;
    Box box; /* as last drawn */
} Menu;

/* Gives the item at an index. It is asked only for those that are shown. */
typedef MenuItem MenuSource(const void *context, int index);

void menu_draw(Menu *menu, const Ui *ui, Box box, MenuSource *source, const void *context);

/* The item that was last drawn at a pixel, or -1. */
int menu_item_at(const Menu *menu, int x, int y);

/* A page's name in the game's own letters, taken off the top of a box. */
void menu_heading(const Ui *ui, Box *box, Align align, const char *heading);

#endif
