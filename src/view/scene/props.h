/* A course on the floor: the next checkpoint is lit, the one after it is plain, and the rest are
 * faint. */
#ifndef VIEW_SCENE_PROPS_H
#define VIEW_SCENE_PROPS_H

#include "render/camera.h"
#include "sim/courses.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/look.h"
#include "view/scene/mesh.h"

/* Their sides fall away toward `vanishing`, on the screen. `size` is 1, or less as they shrink
 * away. */
void walls_draw(const Ui *ui, Camera camera, const World *world, sa_vec2 vanishing, float size);

void checkpoints_draw(const Ui *ui, Camera camera, const World *world);

/* The legs that are still to be flown, the next two brightest. */
void checkpoints_draw_route(const Ui *ui, Camera camera, const World *world,
                            const ShortestLine *line);

/* Each lights the floor round it, and draws it in. Call it in each tick. */
void gates_light_floor(Mesh *mesh, Look look, const World *world);
void gates_draw(const Ui *ui, Camera camera, const World *world);

/* From 0 to 1, as a choice opens. */
float gates_opening(const World *world, float blend);

/* The part of a gate's card that is left for words, on the screen. */
Box gates_words(const Ui *ui, Camera camera, const World *world, int gate);

#endif
