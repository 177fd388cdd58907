/* The stack of open screens, and the one place where screens are opened and closed.
 *
 * Pass each Request that a screen returns to navigate(). It may free any screen, including the one
 * that asked, so never call it from inside a screen's own function. */
#ifndef SCREENS_NAVIGATION_H
#define SCREENS_NAVIGATION_H

#include "screens/screen.h"

enum {
    MAX_SCREENS = 8
};

/* The open screens, and those that are put aside to be shown again. Initialise it to zero. */
typedef struct {
    Screen *screens[MAX_SCREENS]; /* From the bottom to the top. */
    int depth;
    unsigned changes;      /* Goes up by one each time that a screen is opened or closed. */
    Screen *hidden_result; /* The result screen, while the inspector looks back at that game. */
    Screen *parked[MAX_SCREENS]; /* The play and result screens, while their replay is watched. */
    int parked_depth;
    ScreenId after_replay; /* The screen to open over the title when the player leaves a replay. */
    bool quit;             /* A request has ended the program. */
} ScreenStack;

/* Carries out a request, and any further requests from the screens that it opens. */
void navigate(ScreenStack *stack, Context *context, Request request);

/* Opens a screen by its type. navigate() uses this, and so can a test with a screen of its own.
 * Returns the request that the screen made as it opened. */
Request stack_open(ScreenStack *stack, Context *context, const ScreenType *type);

/* Returns the top screen, or NULL if no screen is open. */
Screen *stack_top(const ScreenStack *stack);

void stack_close_all(ScreenStack *stack);

#endif
