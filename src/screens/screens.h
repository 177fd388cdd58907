/* The screens, each in its own file. Opening one puts it on top of the stack. */
#ifndef SCREENS_SCREENS_H
#define SCREENS_SCREENS_H

#include "screens/game.h"

/* Plays game->run, which has been started. */
void play_open(Game *game);

/* Closes what covers the play screen, and starts the game again. */
void play_restart(Game *game);

/* Plays another arena. If it will not load, says why and leaves things as they are. */
void play_arena(Game *game, const char *path);

/* Goes on to the built-in lesson that follows this one. */
void play_next_lesson(Game *game);

void pause_open(Game *game);
void result_open(Game *game);

#endif
