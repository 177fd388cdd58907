/* The plotting table under the bodies: its lines, the degree ticks round its border, a compass
 * rose, and the haze of an act. */
#ifndef VIEW_SCENE_GROUND_H
#define VIEW_SCENE_GROUND_H

#include "platform/workers.h"
#include "render/bloom.h"
#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/look.h"
#include "view/scene/mesh.h"

/* Starts as all zeros. */
typedef struct {
    sa_vec2 eye, last_eye; /* from the arena's centre, in shares of its size */
} Parallax;

/* The place on the screen toward which all that is deep shrinks. */
sa_vec2 parallax_vanishing_point(const Parallax *parallax, const Ui *ui, Camera camera);

enum {
    MAX_GRID_SEGMENTS = 12000
};

/* The straight pieces of the lines, on the screen. */
typedef struct {
    int count;
    struct {
        sa_vec2 from, to;
        Rgb color;
        float width;
    } list[MAX_GRID_SEGMENTS];
} FloorGrid;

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

/* The colour of its lines, for what is to match them. */
Rgb ground_color(const Theme *theme, const Act *act);

#endif
