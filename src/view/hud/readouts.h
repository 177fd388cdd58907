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
} Reading;

/* Fills in those that the arena asks for and that have a value now. Returns how many. */
int readouts_take(const World *world, const Theme *theme, Reading readings[READOUT_COUNT]);

/* Figures on "the chaser" are those of the first one: it, and the way from it to the player. */
Body readout_chaser(const World *world);
sa_vec2 readout_offset(const World *world);

/* A compass heading in another convention. */
float readout_angle(float heading, Convention convention);

NumberText readout_vector(sa_vec2 v, int places); /* (3.5, -2.0) */

/* Ticks as minutes and seconds: 1:07.25 */
NumberText readout_time(int ticks);

#endif
