/* Draws everything under the bodies: the floor's grid, the parallax scenery below it, the border
 * with its degree marks, and the compass rose.
 *
 * The grid bends with a spring mesh (mesh.h). Each act of a campaign has its own colours and
 * pattern, and the ground fades from one to the next. In the classic look the floor is one flat
 * colour. */
#ifndef VIEW_SCENE_GROUND_H
#define VIEW_SCENE_GROUND_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/look.h"
#include "view/scene/mesh.h"

/* The viewpoint for the scenery below the floor. Start with all zeros. */
typedef struct {
    /* The viewpoint's offset from the arena's centre, as shares of the arena's size, after this
     * tick and the one before. */
    sa_vec2 eye, last_eye;
} Parallax;

/* Returns the point on the screen toward which things shrink as they get deeper. */
sa_vec2 parallax_vanishing_point(const Parallax *parallax, const Ui *ui, Camera camera);

/* Start with all zeros, and then call ground_reset. */
typedef struct {
    Mesh mesh;
    Parallax parallax;
    const Act *act, *last_act;
    int ticks_of_change; /* The ticks that are left of the fade from `last_act` to `act`. */
    /* How much of the faint lines and the scenery shows, from 0 to 1. They fade out under a vast
     * crowd. */
    float fine_share;
} Ground;

/* Flattens the mesh, and switches at once to the World's current act. */
void ground_reset(Ground *ground, const World *world);
void ground_tick(Ground *ground, Look look, const World *world);

/* Lights the whole grid, to celebrate a win. The light fades, so call this in every tick. */
void ground_light_up(Ground *ground, Look look, const Arena *arena);

/* Draws the ground and the area round the arena. It covers every pixel, so the screen need not be
 * cleared first. */
void ground_draw(const Ground *ground, Look look, const Ui *ui, Camera camera, const Arena *arena);

/* Adds two wide, dim lights in the act's colours, at opposite corners of `box`. */
void ground_add_haze(const Ground *ground, Look look, Bloom *bloom, Box box);

/* Returns the colour of an act's grid lines. */
Rgb ground_color(const Theme *theme, const Act *act);

#endif
