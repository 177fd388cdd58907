/* What each enemy can do, drawn on the floor: a hunter's turning circles, a spun one's course, a
 * gunner's lock, a jam and a wire. */
#ifndef VIEW_SCENE_THREATS_H
#define VIEW_SCENE_THREATS_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/look.h"
#include "view/scene/mesh.h"

/* A near hunter's circles dent the floor, and the one that the ship is in lights it. Call it in
 * each tick. */
void threats_push_mesh(Mesh *mesh, Look look, const World *world);

void threats_draw(const Ui *ui, Camera camera, const World *world);

#endif
