/* What can be done with the replay that is being watched. */
#ifndef SCREENS_PLAY_VIEWER_MENU_H
#define SCREENS_PLAY_VIEWER_MENU_H

#include "screens/screens.h"

void viewer_menu_open(Game *game, Opener *back);

/* Unless the game has ended there; then it says so. */
void viewer_take_over(Game *game);

#endif
