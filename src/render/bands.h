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

#endif
