/* Turns the state of a World into the labels and values that the heads-up display shows, such as
 * "score" and "1,200". An arena chooses them with its `readouts` key. */
#ifndef VIEW_HUD_READOUTS_H
#define VIEW_HUD_READOUTS_H

#include "sim/world.h"
#include "text/number.h"
#include "ui/ui.h"

typedef struct {
    const char *label;
    char value[64];
    Rgb color;
    /* For the lives: how many ship icons may be drawn instead of the value. Otherwise 0. */
    int ships;
} Reading;

/* Fills `readings` with each readout that the arena asks for and that has a value now. Returns how
 * many there are. */
int readouts_take(const World *world, const Theme *theme, Reading readings[READOUT_COUNT]);

#endif
