/* A World as a small plan: its walls, its course and its bodies. */
#ifndef VIEW_MENU_ART_H
#define VIEW_MENU_ART_H

#include "sim/world.h"
#include "ui/ui.h"

void minimap_draw(const Ui *ui, Box space, const World *world);

#endif
