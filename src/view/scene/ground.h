/* The plotting table under the bodies: its lines, the degree ticks round its border, a compass
 * rose, and the haze of an act. */
#ifndef VIEW_SCENE_GROUND_H
#define VIEW_SCENE_GROUND_H

#include "render/bloom.h"
#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/look.h"
#include "view/scene/depths.h"
#include "view/scene/weave.h"

/* Starts as all zeros. */
typedef struct {
    Mesh mesh;
    FloorGrid grid;
    Parallax parallax;
    const Act *act, *last_act;
    int ticks_of_change; /* that are left, from the last act's look to this one's */
} Ground;

/* Lays it flat, in the act that the World is in. */
void ground_reset(Ground *ground, const World *world);
void ground_tick(Ground *ground, Look look, const World *world);

/* Lights all its lines, for a win. Call it in each tick. */
void ground_light_up(Ground *ground, Look look, const Arena *arena);

/* Paints every pixel of the screen. */
void ground_draw(Ground *ground, Look look, const Ui *ui, Camera camera, const Arena *arena);
void ground_add_haze(const Ground *ground, Look look, Bloom *bloom, Box box);

/* The look of the ground that the World is on: its act's, or else its arena's. */
const Act *ground_act(const World *world);

/* The colour of its lines, for what is to match them. */
Rgb ground_color(const Theme *theme, const Act *act);

#endif
