/* A great crowd as a sheet of liquid light.
 *
 * Every body is counted in a cell of the bloom's wash. The counts are blurred, and each level of
 * density has its colour. The cost for a body is one small addition, and the rest does not depend
 * on how many there are. */
#ifndef VIEW_SCENE_FLUID_H
#define VIEW_SCENE_FLUID_H

#include "render/bloom.h"
#include "render/camera.h"
#include "sim/kernels.h"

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

/* Adds its light to the wash, and fills `shares` so that the stamps lie evenly over it, and every
 * stray has one. Returns false if there is not enough memory. */
bool density_map_paint(DensityMap *density_map, LightBuffer light_buffer, const CrowdLayer *layer);
void density_map_free(DensityMap *density_map);

#endif
