/* Turns the state of a World into the labels and values that the heads-up display shows, such as
 * "score" and "1,200". An arena chooses them with its `readouts` key. */
#ifndef VIEW_HUD_READOUTS_H
#define VIEW_HUD_READOUTS_H

#include "render/camera.h"
#include "sim/world.h"
#include "text/number.h"
#include "ui/ui.h"

typedef struct {
    const char *label;
    char value[64];
    Rgb color;
    /* For the lives: how many ship icons may be drawn instead of the value. Otherwise 0. */
    int ships;
    bool needs_no_label; /* Its value is clear without the label, where room is short. */
    bool has_limit;      /* It is a counter that has a `most`. */
    float share;         /* If it has a limit, its value as a share of that. */
} Reading;

/* Fills `readings` with each readout that the arena asks for and that has a value now. Returns how
 * many there are. With several ships, it leaves out those of readouts_take_own. Directions are
 * given as the camera shows them, so that 0° is where it should be. */
int readouts_take(const World *world, const Theme *theme, Camera camera,
                  Reading readings[READOUT_COUNT]);

/* Does the same for the readouts that each of several ships has for itself, such as its multiplier.
 * The ship's score is not among them. */
int readouts_take_own(const World *world, const Player *player, const Theme *theme,
                      Reading readings[READOUT_COUNT]);

#endif
