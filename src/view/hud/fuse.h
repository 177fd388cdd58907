/* The time limit as a line that burns along the arena's top border, past the medals. */
#ifndef VIEW_HUD_FUSE_H
#define VIEW_HUD_FUSE_H

#include "sim/world.h"
#include "ui/ui.h"

void draw_time_bar(const Ui *ui, Box arena, const World *world);

#endif
