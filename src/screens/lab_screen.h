/* The lab's screen. lab_screen.c draws it, and lab_input.c takes its events. */
#ifndef SCREENS_LAB_SCREEN_H
#define SCREENS_LAB_SCREEN_H

#include "lab/fields.h"
#include "lab/pages.h"
#include "screens/game.h"

typedef struct {
    Screen screen;      /* it takes all keys while a value is being typed */
    int ticks_left;     /* below 0 for no limit */
    int field, dragged; /* the chosen one, and the one that the pointer holds */
    char typed[36];
    char message[256];
    bool message_warns;
    Sheet sprite;
    int first_line; /* of the working, if it is shown a part at a time */

    /* As last drawn. */
    Board board;
    Box working;
    int next_line; /* where the next part of the working begins */
    Box tabs[PAGE_COUNT], conventions[3], fields[MAX_FIELDS];
} LabScreen;

void lab_screen_event(Screen *screen, Game *game, const SDL_Event *event);

#endif
