/* The spring mesh that makes the floor ripple.
 *
 * It is a grid of points. Each is pulled toward its neighbours and toward its resting place, so a
 * push spreads outward as a wave. Each point also has a tint, a coloured light that fades. To make
 * something bend with the floor, pass its points through mesh_sample.
 *
 * Places are in the arena's pixels. Radii and forces are in cells of the mesh, and the arena is at
 * most 41 cells high. */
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

/* Call mesh_reset before using it. */
typedef struct {
    int columns, rows; /* How many columns and rows of points are in use. */
    float cell;        /* The distance between two points, in the arena's pixels. */
    /* Each point's displacement and velocity, in cells. Index 0 is x, and 1 is y. */
    float offset[2][MESH_POINTS], velocity[2][MESH_POINTS];
    float tint[3][MESH_POINTS]; /* Each point's red, green and blue light, from 0 to 255. */
} Mesh;

typedef struct {
    sa_vec2 at;
    float radius;
    float outward; /* The force away from `at`. A negative force pulls inward. */
    float twist;   /* The force clockwise round `at`. */
} MeshPush;

/* Fits the mesh to an arena, with every point at rest and no tint. */
void mesh_reset(Mesh *mesh, const Arena *arena);
void mesh_tick(Mesh *mesh);

void mesh_push(Mesh *mesh, MeshPush push);

/* Lights the points within `radius` cells of a place, most strongly at the centre. */
void mesh_tint(Mesh *mesh, sa_vec2 at, float radius, Rgb color);

/* Tints the points inside a loop, and sends them toward its middle at a speed of `pull` times their
 * distance from it. */
void mesh_pull_into_loop(Mesh *mesh, const Polyline *loop, float pull, Rgb color);

typedef struct {
    sa_vec2 at;   /* Where the mesh has moved the place to. */
    float motion; /* The mesh's speed there, in cells a tick. */
    Rgb tint;
} MeshSample;

/* Returns the state of the mesh at a place in the arena, `blend` of the way through the last
 * tick. */
MeshSample mesh_sample(const Mesh *mesh, sa_vec2 place, float blend);

#endif
