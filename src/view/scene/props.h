/* A course on the floor: the next checkpoint is lit, the one after it is plain, and the rest are
 * faint. */
#ifndef VIEW_SCENE_PROPS_H
#define VIEW_SCENE_PROPS_H

#include "render/camera.h"
#include "sim/shortest_line.h"
#include "ui/ui.h"

void checkpoints_draw(const Ui *ui, Camera camera, const World *world);

/* The legs that are still to be flown, the next two brightest. */
void checkpoints_draw_route(const Ui *ui, Camera camera, const World *world,
                            const ShortestLine *line);

#endif
