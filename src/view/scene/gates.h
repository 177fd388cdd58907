/* The gates between two waves: for each upgrade a beam to fly through, and beyond it, out of the
 * ship's way, a card with its picture. */
#ifndef VIEW_SCENE_GATES_H
#define VIEW_SCENE_GATES_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/look.h"
#include "view/scene/mesh.h"

/* Each lights the floor round it, and draws it in. Call it in each tick. */
void gates_light_floor(Mesh *mesh, Look look, const World *world);
void gates_draw(const Ui *ui, Camera camera, const World *world);

/* From 0 to 1, as a choice opens. */
float gates_opening(const World *world, float blend);

/* The part of a gate's card that is left for words, on the screen. */
Box gates_words(const Ui *ui, Camera camera, const World *world, int gate);

#endif
