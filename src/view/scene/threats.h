/* What each enemy can do, drawn on the floor: a hunter's turning circles, a spun one's course, a
 * gunner's lock, a jam and a wire. */
#ifndef VIEW_SCENE_THREATS_H
#define VIEW_SCENE_THREATS_H

#include "gfx/camera.h"
#include "sim/world.h"
#include "ui/ui.h"

void threats_draw(const Ui *ui, Camera camera, const World *world);

#endif
