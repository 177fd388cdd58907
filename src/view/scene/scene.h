/* A World as a picture: the ground, the bodies, and the effects that its events leave behind. */
#ifndef VIEW_SCENE_SCENE_H
#define VIEW_SCENE_SCENE_H

#include "gfx/camera.h"
#include "gfx/sheet.h"
#include "sim/world.h"
#include "view/scene/captions.h"
#include "view/scene/crowd.h"
#include "view/scene/effects.h"
#include "view/scene/loops.h"
#include "view/scene/trails.h"

/* Starts as all zeros, but for the sheets and the look. */
typedef struct {
    Effects effects;
    Trails trails;
    Loops loops;
    Captions captions;
    Bands bands;
    Clearings clearings;
    Look look;
    const Sheet *sheets; /* one for each kind, empty where it has no sprite */
    int ticks_alive;     /* for animation; it stands while the AI is off */
    float blend;         /* how much of the last tick has been shown; it never shrinks */
} Scene;

/* Call after every tick. */
void scene_tick(Scene *scene, const World *world);

/* After a rewind: sparks and trails belong to a future that is gone. */
void scene_clear(Scene *scene);

/* Text that belongs over the arena goes between these two, and is drawn with the Ui that the first
 * returns, in which letters give way to the bodies. */
Ui scene_draw_floor(Scene *scene, const Ui *frame, Camera camera, const World *world);
void scene_draw_bodies(Scene *scene, const Ui *frame, Camera camera, const World *world);

void scene_draw(Scene *scene, const Ui *ui, Camera camera, const World *world);

#endif
