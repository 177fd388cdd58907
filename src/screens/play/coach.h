/* Teaches the keys in play: one prompt at a time, each until it has been followed. */
#ifndef SCREENS_PLAY_COACH_H
#define SCREENS_PLAY_COACH_H

#include "screens/game.h"

/* Starts as all zeros. */
typedef struct {
    int step;
    int practice; /* ticks of this step */
    int ticks_shown;
} Coach;

void coach_tick(Coach *coach, const World *world);
void coach_draw(const Coach *coach, const Game *game, const Ui *ui);

#endif
