/* Draws thousands of bodies quickly.
 *
 * A kind's circle and direction line is drawn once for each of 32 headings. Each of these small
 * pictures is a stamp, and is copied to the canvas for every body. Stamps shrink as the crowd
 * grows, until they are dashes.
 *
 * A still larger crowd is drawn as a density map, in which the brightness shows how many bodies are
 * in each place. Enough bodies keep their stamps to show which way the crowd flows. */
#ifndef VIEW_SCENE_CROWD_H
#define VIEW_SCENE_CROWD_H

#include "render/bloom.h"
#include "render/camera.h"
#include "sim/kernels.h"
#include "sim/world.h"
#include "ui/ui.h"

enum {
    /* With more bodies of one Role than this, they are drawn as stamps and not in full detail. */
    MAX_FULL_FIGURES = 600,
    /* With more chasers than this, sharing a frame among threads saves time. */
    MAX_CHASERS_FOR_ONE_THREAD = 16000
};

enum {
    /* On a density map, only some bodies get a stamp. To choose them, each body's id is hashed to a
     * number below this, which is compared with DensityMap.shares. */
    STAMP_LOTS = 256
};

/* The memory of the density map. Start with all zeros, and release it with density_map_free. */
typedef struct {
    Lattice lattice; /* The grid of cells that covers the arena. */
    /* For each cell: the share of its bodies that get a stamp, out of STAMP_LOTS. */
    uint8_t *shares;
    void *memory;
    size_t size;
} DensityMap;

/* One kind of body in a crowd, with all that is needed to draw it. */
typedef struct {
    Pool *pool;
    const Kernels *kernels;
    Workers *workers;
    Rgb color;
    Camera camera;
    float blend;
    bool flat; /* True in the classic look, which has plain shapes and no glow. */
    /* How far the density map has replaced the stamps, from 0 to 1. crowd_draw sets it. */
    float density_share;
} CrowdLayer;

void density_map_free(DensityMap *density_map);

enum {
    STAMP_HEADINGS = 32,
    MAX_STAMP_SIDE = 28,
    TILE = 4, /* Stamps are copied in square tiles that are this many pixels wide. */
    MAX_TILES = MAX_STAMP_SIDE * MAX_STAMP_SIDE / (TILE * TILE),
    MAX_SPOTS = 1 << 16
};

typedef struct {
    int left, top; /* The offset of the stamp's corner from the body, in pixels. */
    Rgb light[MAX_STAMP_SIDE * MAX_STAMP_SIDE + SPARE_PIXELS];
    /* The picture in `light` is cut into squares of TILE by TILE pixels. `tiles` lists the squares
     * that are not all black, and only those are copied to the canvas. */
    int tile_count;
    struct {
        uint8_t x, y;
    } tiles[MAX_TILES];
} Stamp;

/* Where one stamp goes on the screen, and the index of its heading. */
typedef struct {
    int16_t left, top, heading;
} Spot;

/* The working memory of crowd_draw. Start with all zeros. */
typedef struct {
    Stamp stamps[STAMP_HEADINGS];
    Spot spots[MAX_SPOTS];
    DensityMap density_map;
} CrowdBuffers;

/* Returns whether `total` bodies of one role are too many to draw as full figures. */
static inline bool is_drawn_as_crowd(int total)
{
    return total > MAX_FULL_FIGURES;
}

/* Returns the threads that should paint a World's picture, or NULL if it has too few chasers for
 * threads to help. */
static inline Workers *crowd_workers(const World *world)
{
    return world_count(world, ROLE_CHASER) > MAX_CHASERS_FOR_ONE_THREAD ? world->workers : NULL;
}

/* Draws one kind of a crowd. `total` is the number of bodies of all kinds in its role, which sets
 * the size of the stamps and the strength of the density map. */
void crowd_draw(CrowdBuffers *crowds, const Ui *ui, Bloom *bloom, CrowdLayer layer, int total);

#endif
