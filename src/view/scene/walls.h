/* Walls and pillars: solids that are lit from the top left. The top of each is what can be hit. */
#ifndef VIEW_SCENE_WALLS_H
#define VIEW_SCENE_WALLS_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"

/* Their sides fall away toward `vanishing`, on the screen. `size` is 1, or less as they shrink
 * away. */
void walls_draw(const Ui *ui, Camera camera, const World *world, sa_vec2 vanishing, float size);

#endif
