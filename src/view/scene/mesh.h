/* The floor as a sheet of rubber: a grid of points, each pulled toward its neighbours and its home,
 * so that a push spreads as a ripple. Each point also holds a stain of light, which fades. Whatever
 * is drawn through mesh_sample bends with it.
 *
 * Places are the arena's. Sizes and forces are in cells, of which about 40 span the screen's
 * height. */
#ifndef VIEW_SCENE_MESH_H
#define VIEW_SCENE_MESH_H

#include "arena/arena.h"
#include "render/canvas.h"
#include "sim/collide/geometry.h"

enum {
    MESH_COLUMNS = 73,
    MESH_ROWS = 42,
    MESH_POINTS = MESH_COLUMNS * MESH_ROWS
};

/* Starts as all zeros. */
typedef struct {
    int columns, rows;                                      /* of the points that cover the arena */
    float cell;                                             /* in the arena's pixels */
    float offset[2][MESH_POINTS], velocity[2][MESH_POINTS]; /* across, and down */
    float tint[3][MESH_POINTS];                             /* red, green and blue, from 0 to 255 */
} Mesh;

typedef struct {
    sa_vec2 at;
    float radius;
    float outward; /* below 0, it pulls in */
    float twist;   /* clockwise */
} MeshPush;

/* Lays it flat and dark over an arena. */
void mesh_reset(Mesh *mesh, const Arena *arena);
void mesh_tick(Mesh *mesh);

void mesh_push(Mesh *mesh, MeshPush push);
void mesh_tint(Mesh *mesh, sa_vec2 at, float radius, Rgb color);

/* Pulls all that is inside a loop toward its middle, by this share of the way in a tick, and stains
 * it. */
void mesh_pull_into_loop(Mesh *mesh, const Polyline *loop, float pull, Rgb color);

typedef struct {
    sa_vec2 at;   /* where the place has been moved to */
    float motion; /* how fast it is moving */
    Rgb tint;
} MeshSample;

MeshSample mesh_sample(const Mesh *mesh, sa_vec2 place, float blend);

#endif
