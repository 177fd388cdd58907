/* A canvas copied out, larger by a whole factor, for where there is no GPU to do it. */
#ifndef RENDER_STRETCH_H
#define RENDER_STRETCH_H

#include "platform/workers.h"
#include "render/canvas.h"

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
