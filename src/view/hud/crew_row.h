/* The row above the arena that has a panel for each of several ships, with that ship's own
 * readouts, or in versus its wins. A game with one ship has no such row. */
#ifndef VIEW_HUD_CREW_ROW_H
#define VIEW_HUD_CREW_ROW_H

#include "sim/world.h"
#include "ui/ui.h"

/* Returns the height of the row in pixels. It is 0 with one ship. */
float crew_row_height(const Ui *frame, float width, const Arena *arena);

void crew_row_draw(const Ui *frame, Box row, const World *world);

#endif
