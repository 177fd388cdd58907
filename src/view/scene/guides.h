/* Lines that explain a game without being part of it: bearings, ranges, the wind, the pointer. */
#ifndef VIEW_SCENE_GUIDES_H
#define VIEW_SCENE_GUIDES_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"

void guides_draw(const Ui *ui, Camera camera, const World *world);

#endif
