/* A World as a picture: the ground, the bodies, and the effects that its events leave behind. */
#ifndef VIEW_SCENE_H
#define VIEW_SCENE_H

#include "sim/world.h"
#include "view/camera.h"
#include "view/effects.h"
#include "view/trails.h"

typedef struct {
    Effects effects;
    Trails trails;
} Scene;

void scene_reset(Scene *scene);

/* Call after every tick. */
void scene_tick(Scene *scene, const World *world);
void scene_draw(Scene *scene, const Ui *ui, Camera camera, const World *world);

#endif
