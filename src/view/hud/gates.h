/* The choice between two waves: a gate for each upgrade, with its picture above and its words
 * below. */
#ifndef VIEW_HUD_GATES_H
#define VIEW_HUD_GATES_H

#include "gfx/camera.h"
#include "sim/world.h"
#include "ui/ui.h"

void gates_draw(const Ui *ui, Camera camera, const World *world);

#endif
