/* Bodies by the thousand.
 *
 * A kind's circle and direction line is drawn once for each of a few headings, and then stamped for
 * every body. The stamp shrinks as the crowd thickens, to a dash. A greater crowd melts into a
 * fluid, in which every body counts, and enough keep their dashes to show the flow. */
#ifndef VIEW_SCENE_CROWD_H
#define VIEW_SCENE_CROWD_H

#include "render/bloom.h"
#include "render/camera.h"
#include "sim/kernels.h"
#include "sim/world.h"
#include "ui/ui.h"

enum {
    STAMP_LOTS = 256
};

/* Starts as all zeros. */
typedef struct {
    Lattice lattice; /* over the arena */
    uint8_t *shares; /* for each cell: the last of STAMP_LOTS lots that keeps its stamps */
    void *memory;
    size_t size;
} DensityMap;

/* One kind of a crowd, and how it is drawn. */
typedef struct {
    Pool *pool;
    const Kernels *kernels;
    Workers *workers;
    Rgb color;
    Camera camera;
    float blend;
    bool flat;           /* for the classic look */
    float density_share; /* from 0 to 1 */
} CrowdLayer;

void density_map_free(DensityMap *density_map);

enum {
    MAX_FULL_FIGURES = 600, /* With more bodies of one role than this, they are drawn as a crowd. */
    MAX_CHASERS_FOR_ONE_THREAD = 16000 /* With more, sharing a frame among threads saves time. */
};

enum {
    STAMP_HEADINGS = 32,
    MAX_STAMP_SIDE = 28,
    TILE = 4, /* pixels a side */
    MAX_TILES = MAX_STAMP_SIDE * MAX_STAMP_SIDE / (TILE * TILE),
    MAX_SPOTS = 1 << 16
};

typedef struct {
    int left, top; /* from the body */
    Rgb light[MAX_STAMP_SIDE * MAX_STAMP_SIDE + SPARE_PIXELS];
    int tile_count; /* of those that have any light */
    struct {
        uint8_t x, y;
    } tiles[MAX_TILES];
} Stamp;

typedef struct {
    int16_t left, top, heading;
} Spot;

/* Room to work in. Starts as all zeros. */
typedef struct {
    Stamp stamps[STAMP_HEADINGS];
    Spot spots[MAX_SPOTS];
    DensityMap density_map;
} CrowdBuffers;

static inline bool is_drawn_as_crowd(int total)
{
    return total > MAX_FULL_FIGURES;
}

/* The threads for a World's whole picture: none, unless it has so many chasers that they pay. */
static inline Workers *crowd_workers(const World *world)
{
    return world_count(world, ROLE_CHASER) > MAX_CHASERS_FOR_ONE_THREAD ? world->workers : NULL;
}

/* `total` counts the whole crowd that the pool is part of, and decides how far it has melted. */
void crowd_draw(CrowdBuffers *crowds, const Ui *ui, Bloom *bloom, CrowdLayer layer, int total);

#endif
