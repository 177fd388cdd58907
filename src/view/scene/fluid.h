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
    FLUID_SHARES = 256
};

/* Starts as all zeros. */
typedef struct {
    Lattice lattice; /* over the arena */
    uint8_t *shares; /* for each cell: the last of FLUID_SHARES lots that keeps its stamps */
    void *memory;
    size_t size;
} Fluid;

/* One kind of a crowd, and how it is drawn. */
typedef struct {
    Pool *pool;
    const Kernels *kernels;
    Workers *workers;
    Rgb color;
    Camera camera;
    float blend;
    bool flat;    /* for the classic look */
    float melted; /* from 0 to 1 */
} Pouring;

/* Adds its light to the wash, and fills `shares` so that the stamps lie evenly over it, and every
 * stray has one. Returns false if there is not enough memory. */
bool fluid_pour(Fluid *fluid, Wash wash, const Pouring *pouring);
void fluid_free(Fluid *fluid);

#endif
