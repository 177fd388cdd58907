/* Lines that explain a game without being part of it: bearings, ranges, the wind, the pointer. */
#ifndef VIEW_SCENE_GUIDES_H
#define VIEW_SCENE_GUIDES_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/look.h"
#include "view/scene/mesh.h"

void guides_draw(const Ui *ui, Camera camera, const World *world);

/* A near hunter's circles dent the floor, and the one that the ship is in lights it. Call it in
 * each tick. */
void threats_push_mesh(Mesh *mesh, Look look, const World *world);

void threats_draw(const Ui *ui, Camera camera, const World *world);

#endif
