/* Three letters, typed, or dialled with arrows, a pad or the mouse. */
#ifndef SCREENS_INITIALS_H
#define SCREENS_INITIALS_H

#include "screens/game.h"

typedef struct {
    char text[INITIALS + 1];
    int cursor;
    bool touched;        /* by a fresh press */
    Box boxes[INITIALS]; /* as last drawn */
} Initials;

extern const char INITIALS_WHEEL[]; /* all that can be entered */

/* The character that an event types, or 0. */
char initials_typed(const SDL_Event *event);

/* Returns true when the player is done. */
bool initials_event(Initials *initials, Game *game, const SDL_Event *event);
void initials_draw(Initials *initials, const Ui *ui, Box box);

#endif
