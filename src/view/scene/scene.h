/* A World as a picture: the ground, the bodies, and the effects that its events leave behind. */
#ifndef VIEW_SCENE_SCENE_H
#define VIEW_SCENE_SCENE_H

#include "render/sheet.h"
#include "view/scene/bosses.h"
#include "view/scene/captions.h"
#include "view/scene/crowd.h"
#include "view/scene/ground.h"
#include "view/scene/loops.h"
#include "view/scene/particles.h"

typedef struct {
    Ground ground;
    Effects effects;
    Trails trails;
    Loops loops;
    BossTail tail;
    Captions captions;
    CrowdBuffers crowds;

    Bloom bloom;
    ClearZones clear_zones;
    Look look;           /* may be changed at any time */
    const Sheet *sheets; /* one for each kind, empty where it has no sprite */
    float fade_out; /* from 0 to 1, as walls and bodies shrink away and leave the bare floor; may be
                      changed at any time */
    int ticks_alive; /* for animation; it stands while the AI is off */
    float blend;     /* how much of the last tick has been shown; it never shrinks */
} Scene;

/* Returns NULL if there is not enough memory. */
Scene *scene_create(const World *world, const Sheet *sheets, Look look);
void scene_destroy(Scene *scene);

/* Call after every tick. */
void scene_tick(Scene *scene, const World *world);

/* After a rewind: sparks and trails belong to a future that is gone. */
void scene_clear(Scene *scene, const World *world);

/* Paints the whole screen. It returns a Ui for text over the arena, in which letters give way to
 * the bodies. */
Ui scene_draw(Scene *scene, const Ui *frame, Camera camera, const World *world);

#endif
