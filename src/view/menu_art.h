/* A World as a small plan: its walls, its course and its bodies. */
#ifndef VIEW_MINIATURE_H
#define VIEW_MINIATURE_H

#include "sim/world.h"
#include "ui/ui.h"

void miniature_draw(const Ui *ui, Box space, const World *world);

#endif
