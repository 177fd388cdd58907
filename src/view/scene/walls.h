/* Walls and pillars: dark blocks with a lit edge. */
#ifndef VIEW_SCENE_WALLS_H
#define VIEW_SCENE_WALLS_H

#include "gfx/camera.h"
#include "sim/world.h"
#include "ui/ui.h"

void walls_draw(const Ui *ui, Camera camera, const World *world);

#endif
