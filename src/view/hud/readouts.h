/* The live figures that an arena can ask for. */
#ifndef VIEW_HUD_READOUTS_H
#define VIEW_HUD_READOUTS_H

#include "sim/world.h"
#include "text/number.h"
#include "ui/ui.h"

typedef struct {
    const char *label;
    char value[64];
    Rgb color;
    int ships; /* if not 0, the value may be shown as so many */
} Reading;

/* Fills in those that the arena asks for and that have a value now. Returns how many. */
int readouts_take(const World *world, const Theme *theme, Reading readings[READOUT_COUNT]);

#endif
