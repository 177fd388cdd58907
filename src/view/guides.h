/* Lines that explain a game without being part of it: bearings, ranges, the wind, the pointer. */
#ifndef VIEW_GUIDES_H
#define VIEW_GUIDES_H

#include "sim/world.h"
#include "view/camera.h"
#include "view/ui.h"

void guides_draw(const Ui *ui, Camera camera, const World *world);

#endif
