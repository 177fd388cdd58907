/* What a player does with a pad, a menu or a file. */
#ifndef SUPPORT_HANDS_H
#define SUPPORT_HANDS_H

#include "support/stage.h"

void pump(Game *game); /* hands it the events that SDL has */
SDL_Joystick *plug_pad(Game *game);
void pull_pad(Game *game, SDL_Joystick *pad);
void hold(Game *game, SDL_Joystick *pad, int button, bool down);
void press(Game *game, SDL_Joystick *pad, int button, int times);
void push_stick(Game *game, SDL_Joystick *pad, float x, float y);

void choose(Game *game, const char *label);
void drop_file(Game *game, const char *folder, const char *name, const char *text);

/* Until the result is shown. */
void wait_for_the_end(Game *game);

#endif
