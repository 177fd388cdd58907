/* Groups the shapes of a draw list into few draw calls.
 *
 * One draw call can hold any shapes, except that BLEND_LIGHTEN needs a call of its own. A list
 * changes between that blend and the others thousands of times in a busy frame. But two shapes may
 * change places if they do not overlap, so each shape joins the earliest batch that has its blend
 * and comes no earlier than anything under it. The picture stays exactly the same. */
#ifndef RENDER_GL_BATCHES_H
#define RENDER_GL_BATCHES_H

#include "render/canvas.h"

enum {
    /* A large ring is drawn as this many quads, which leave out its empty middle. They are
     * numbered from 1 in `ring.sector`. */
    RING_SECTORS = 12
};

/* One draw call. */
typedef struct {
    int step;         /* The index of the step that its shapes belong to. */
    int first, count; /* Its range of `quads`. */
    bool lightens;
} ShapeBatch;

/* Start with all zeros, and release it with batches_free. */
typedef struct {
    ShapeBatch *list; /* In the order of drawing. A batch may be empty. */
    Primitive *quads;
    int *batch_of; /* For each shape of the draw list. */
    Extent extent, quad_extent;
    int shape_room;
} Batches;

/* Returns false if there is not enough memory. */
bool batches_make(Batches *batches, const Canvas *canvas);

/* Returns about how many pixels the quads cover, counting each as often as it is covered. */
double batches_pixels(const Batches *batches);
void batches_free(Batches *batches);

#endif
