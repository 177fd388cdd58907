/* A course on the floor: the next checkpoint is lit, the one after it is plain, and the rest are
 * faint. */
#ifndef VIEW_SCENE_COURSE_H
#define VIEW_SCENE_COURSE_H

#include "render/camera.h"
#include "sim/shortest_line.h"
#include "ui/ui.h"

void course_draw(const Ui *ui, Camera camera, const World *world);

/* The legs that are still to be flown, the next two brightest. */
void course_draw_line(const Ui *ui, Camera camera, const World *world, const ShortestLine *line);

#endif
