/* What the screen shows while a challenge is played or watched: a panel with the case's number,
 * what it asks and the verdicts so far, and marks on the arena for the case's test. */
#ifndef SCREENS_PLAY_CHALLENGE_PANEL_H
#define SCREENS_PLAY_CHALLENGE_PANEL_H

#include "run/run.h"
#include "view/hud/side_panel.h"

/* Puts the panel beside the arena or under it, whichever suits the screen. */
Layout challenge_layout(const Ui *ui, const Arena *arena);

/* Draws the marks and the panel. Call it after the scene. */
void challenge_draw(const Ui *frame, Layout layout, const Run *run, const Hints *hints);

/* Draws only the distances that an orbit must keep, or that an escape must reach. */
void challenge_draw_ranges(const Ui *ui, Camera camera, const World *world);

/* Returns the ticks for which the picture should stand still after the latest tick, so that the
 * start and the end of each case can be seen. */
int challenge_pause(const World *world);

#endif
