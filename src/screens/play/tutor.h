/* Teaches the three moves in the first waves of an arena that has them and `coach`. It goes by what
 * is happening, and what a player has done once is not taught again. */
#ifndef SCREENS_PLAY_TUTOR_H
#define SCREENS_PLAY_TUTOR_H

#include "screens/game.h"

typedef enum {
    TIP_NONE,
    TIP_FLY,
    TIP_WAIT,
    TIP_BREAK,
    TIP_SPUN,
    TIP_WRECKED,
    TIP_LOOP,
    TIP_LOOPED,
    TIP_READ
} Tip;

/* Starts as all zeros. */
typedef struct {
    Tip tip;
    int ticks_held; /* for which the tip must still be shown */
    float slowing;  /* the share by which time is slowed */
    bool has_wrecked;
} Tutor;

bool tutor_suits(const World *world);

/* Whether this game is to wait, with the first tip shown, until its player flies. */
bool tutor_has_newcomer(const Game *game);
void tutor_tick(Tutor *tutor, Game *game);
void tutor_draw(const Tutor *tutor, const Game *game, const Ui *ui);

#endif
