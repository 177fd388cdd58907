/* Lines on the floor that help the player to read the game. They are not part of the rules. */
#ifndef VIEW_SCENE_GUIDES_H
#define VIEW_SCENE_GUIDES_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/look.h"
#include "view/scene/mesh.h"

/* Draws the lines that the arena's `guides` key lists, the wind, and the pointer's sights. */
void guides_draw(const Ui *ui, Camera camera, const World *world);

/* Dents the floor under the turning circles of nearby hunters, and lights a circle that the ship is
 * inside. Call it in every tick. */
void threats_push_mesh(Mesh *mesh, Look look, const World *world);

/* Draws what each enemy can do: a hunter's turning circles, the path of one that has spun out, a
 * gunner's aim, the area of a jam, and a wire. */
void threats_draw(const Ui *ui, Camera camera, const World *world);

#endif
