/* A menu's items and its state. menu.h draws a menu. */
#ifndef UI_MENU_STATE_H
#define UI_MENU_STATE_H

#include "ui/ui.h"

enum {
    MENU_VALUE_SIZE = 256,
    MAX_SHOWN_ITEMS = 64
};

typedef struct {
    const char *label;
    char value[MENU_VALUE_SIZE]; /* Text that is shown at the right of the row. It may be empty. */
    bool warns;                  /* The value is shown in the warning colour. */
    bool starts_group;           /* A dividing line is drawn above the item. */
    bool has_steps;   /* On a compact screen, the value stands between buttons that lower and raise
                         it. */
    const char *help; /* A sentence about the item, or NULL. */
} MenuItem;

/* Where an item was drawn. The boxes of its two buttons are empty if it has none. */
typedef struct {
    Box whole, less, more;
} MenuPlace;

/* The state of a menu. Set `count` to the number of items, and the rest to zero. */
typedef struct {
    int count, selected;
    int first_shown, shown; /* The index of the top visible item, and how many are visible. */
    MenuPlace places[MAX_SHOWN_ITEMS]; /* Where the visible items were last drawn. */
} Menu;

/* Returns the item at an index. */
typedef MenuItem MenuSource(const void *context, int index);

#endif
