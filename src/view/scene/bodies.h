/* Draws all the bodies of a World, each at its place between the last two ticks.
 *
 * scene_draw calls bodies_draw once for each pass, with other layers in between. A small group is
 * drawn body by body with figure.h, a large one with crowd.h, and a flock of any size with
 * flocks.h. */
#ifndef VIEW_SCENE_BODIES_H
#define VIEW_SCENE_BODIES_H

#include "view/scene/scene.h"

typedef enum {
    PASS_CROWDS,  /* Crowds, and the decorations and lights that lie under figures. */
    PASS_LIGHTS,  /* A patch of colour for each figure, which the bloom turns into its glow. */
    PASS_FLOCKS,  /* Flocks, whose bodies the bloom would melt together. */
    PASS_FIGURES, /* The figures themselves, and the warnings of new ones. */
    /* Only the figures that have sprites, to restore their colours after a light theme has inverted
     * the picture. */
    PASS_SPRITES
} BodyPass;

/* Draws the part of the bodies that belongs to one pass. */
void bodies_draw(Scene *scene, const Ui *ui, Camera camera, const World *world, BodyPass pass);

/* Fills `clear_zones`, the places where text and sparks must fade, with a circle for the ship and
 * for each harmful body outside a flock. A kind with too many bodies to fit is left out. */
void bodies_find_clear_zones(ClearZones *clear_zones, const Ui *ui, Camera camera,
                             const World *world);

#endif
