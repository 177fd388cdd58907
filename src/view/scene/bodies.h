/* The bodies of a World, where they are between two ticks. */
#ifndef VIEW_SCENE_BODIES_H
#define VIEW_SCENE_BODIES_H

#include "view/scene/scene.h"

typedef enum {
    PASS_CROWDS, /* and what lies under the figures */
    PASS_LIGHTS, /* the figures, as figure_draw_light has them */
    PASS_FIGURES,
    PASS_SPRITES /* those of the figures that have one */
} BodyPass;

/* Draws the kinds that are drawn in this manner. */
void bodies_draw(Scene *scene, const Ui *ui, Camera camera, const World *world, BodyPass pass);

/* Round the ship, and round what can hurt it where that is not a crowd. */
void bodies_find_clear_zones(ClearZones *clear_zones, const Ui *ui, Camera camera,
                             const World *world);

#endif
