/* The row above the arena that shows the wave's goal: what to do, the progress and the clock. In
 * the wave's last seconds, the clock is also shown on the arena's border and inside it. */
#ifndef VIEW_HUD_GOAL_ROW_H
#define VIEW_HUD_GOAL_ROW_H

#include "sim/world.h"
#include "ui/ui.h"

/* Returns the height of the row in UI units. It is 0 if the arena has no objectives. */
float goal_row_height(const Ui *ui, const Arena *arena);

void goal_row_draw(const Ui *ui, Box row, const World *world);

/* Draws the wave's clock on the arena, whose picture fills `arena`. */
void goal_clock_draw(const Ui *ui, Box arena, const World *world);

#endif
