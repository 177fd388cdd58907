/* A Scene draws a World: the ground, the bodies, and the effects of its events.
 *
 * Make one with scene_create. Call scene_tick after every tick of the World, and scene_draw for
 * every frame. The Scene holds all that exists only to be seen, such as sparks and trails, and it
 * never changes the World. */
#ifndef VIEW_SCENE_SCENE_H
#define VIEW_SCENE_SCENE_H

#include "render/sheet.h"
#include "view/scene/banner.h"
#include "view/scene/bosses.h"
#include "view/scene/captions.h"
#include "view/scene/crowd.h"
#include "view/scene/flocks.h"
#include "view/scene/ground.h"
#include "view/scene/loops.h"
#include "view/scene/particles.h"
#include "view/scene/ship_marks.h"

typedef struct {
    Ground ground;
    Effects effects;
    Trails trails;
    Loops loops;
    OpenLoop open_loops[MAX_PLAYERS];
    Glints glints;
    BossTail tail;
    Captions captions;
    Banner banner;
    Tags tags;
    CrowdBuffers crowds;

    Bloom bloom;
    ClearZones clear_zones;
    Look look;           /* The caller may change this at any time. */
    const Sheet *sheets; /* A sprite sheet for each kind. It is empty if the kind has no sprite. */
    /* The caller raises this from 0 to 1 to shrink the walls and bodies away, leaving only the
     * floor. */
    float fade_out;
    Box tip; /* Where the caller will write a tip over the scene. Floating words keep out of it. */
    int round; /* The round of versus or the case of a challenge. A new one clears the effects. */
    int ticks_alive; /* The clock for animations, in ticks. It stops while the AI is off. */
    /* How much of the last tick has been drawn. It only grows within a tick, so that bodies never
     * move backward. */
    float blend;
} Scene;

/* Returns a new Scene, or NULL if there is not enough memory. `sheets` must last as long as the
 * Scene. */
Scene *scene_create(const World *world, const Sheet *sheets, Look look);
void scene_destroy(Scene *scene);

/* Advances the effects. Call it after every tick of the World. */
void scene_tick(Scene *scene, const World *world);

/* Removes all sparks, trails and captions. Call it after a rewind or a restart, when they no longer
 * match the World. */
void scene_clear(Scene *scene, const World *world);

/* Draws the whole screen. Returns a Ui for drawing text over the arena, in which text fades near
 * the ship and its enemies. */
Ui scene_draw(Scene *scene, const Ui *frame, Camera camera, const World *world);

#endif
