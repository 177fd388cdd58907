/* What is seen through the floor: towers that fall away into the dark, and dust between them. The
 * eye follows the ship, so the deeper a thing is, the more it slides under the floor. */
#ifndef VIEW_SCENE_DEPTHS_H
#define VIEW_SCENE_DEPTHS_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/look.h"

/* Starts as all zeros. */
typedef struct {
    sa_vec2 eye, last_eye; /* from the arena's centre, in shares of its size */
} Parallax;

typedef struct {
    Pattern pattern; /* the towers have its shape */
    Rgb color;
    float strength; /* from 0 to 1 */
} ParallaxStyle;

void parallax_tick(Parallax *parallax, Look look, const World *world);
void parallax_draw(const Parallax *parallax, ParallaxStyle style, const Ui *ui, Camera camera);

/* The place on the screen toward which all that is deep shrinks. */
sa_vec2 parallax_vanishing_point(const Parallax *parallax, const Ui *ui, Camera camera);

#endif
