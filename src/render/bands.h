/* Work on a whole canvas that is shared among threads.
 *
 * bands_paint cuts the canvas into bands, which are strips of whole rows small enough to fit in the
 * processor's cache, and calls a function for each. canvas_stretch copies a canvas into a larger
 * picture, for a window that has no GPU to do that. */
#ifndef RENDER_BANDS_H
#define RENDER_BANDS_H

#include "platform/workers.h"
#include "render/canvas.h"

enum {
    BAND_SPILL = 32
};

/* Paints one band. `band` is the canvas, clipped to the band's rows. Neighbouring bands are never
 * painted at the same time, so a painter may also write to fewer than BAND_SPILL rows below its
 * own. */
typedef void BandPainter(void *context, Canvas *band, int worker);

/* Calls `painter` for each band of the canvas's clip. The bands do not depend on the number of
 * workers, so neither does the picture. */
void bands_paint(const Canvas *canvas, Workers *workers, BandPainter *painter, void *context);

/* The pixels that canvas_stretch writes to, such as a window's. They are not owned here. */
typedef struct {
    Rgb *pixels;
    int width, height;
    size_t stride; /* The number of pixels from the start of one row to the start of the next. */
} Target;

/* Returns the smallest width or height of a canvas that covers `side` pixels once it is enlarged by
 * `factor`. */
static inline int shrunk_side(int side, int factor)
{
    return (side + factor - 1) / factor;
}

/* Copies the canvas to the target, turning each pixel into a square of `factor` by `factor` pixels.
 * Whatever does not fit is left out, and any part of the target that is not covered stays as it
 * was. */
void canvas_stretch(const Canvas *canvas, int factor, Target target, Workers *workers);

#endif
