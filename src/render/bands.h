/* A canvas painted a band at a time: each band fits the cache, and threads can share them. */
#ifndef RENDER_BANDS_H
#define RENDER_BANDS_H

#include "platform/workers.h"
#include "render/canvas.h"

enum {
    BAND_SPILL = 32
};

/* `band` is the canvas, clipped to some of its rows. Two neighbours are never painted at once, so a
 * painter may touch fewer than BAND_SPILL rows below its own, as blend_four does. */
typedef void BandPainter(void *context, Canvas *band, int worker);

/* Covers the canvas's clip. The bands are the same whatever the number of workers. */
void bands_paint(const Canvas *canvas, Workers *workers, BandPainter *painter, void *context);

/* Pixels that belong to someone else, such as a window's. */
typedef struct {
    Rgb *pixels;
    int width, height;
    size_t stride; /* the pixels from one row to the next */
} Target;

/* The side of the smallest canvas that covers so many pixels once it is stretched. */
static inline int shrunk_side(int side, int factor)
{
    return (side + factor - 1) / factor;
}

/* Each pixel becomes a square of `factor` a side. What would fall outside the target is left out,
 * and what the picture does not reach stays as it was. */
void canvas_stretch(const Canvas *canvas, int factor, Target target, Workers *workers);

#endif
