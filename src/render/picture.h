/* A Picture is pixels in memory: what the CPU renderer draws, and what a screenshot is made from.
 *
 * To own one, start with all zeros, call picture_resize, and release it with picture_free. A
 * Picture may also describe pixels that belong to something else, such as a window. */
#ifndef RENDER_PICTURE_H
#define RENDER_PICTURE_H

#include <stdbool.h>
#include <stddef.h>

#include "platform/workers.h"
#include "render/color.h"

typedef struct {
    Rgb *pixels;
    int width, height;
    int stride; /* The number of pixels from the start of one row to the start of the next. */
} Picture;

/* Gives the picture a new size, with no gaps between its rows. Its pixels are kept only if it had
 * that size already. Returns false if there is not enough memory. */
bool picture_resize(Picture *picture, int width, int height);
void picture_free(Picture *picture);

static inline Rgb *picture_row(const Picture *picture, int y)
{
    return picture->pixels + (size_t)y * (size_t)picture->stride;
}

/* Returns the smallest width or height of a picture that covers `side` pixels once it is enlarged
 * by `factor`. */
static inline int shrunk_side(int side, int factor)
{
    return (side + factor - 1) / factor;
}

/* Copies the picture to the target, turning each pixel into a square of `factor` by `factor`
 * pixels. Whatever does not fit is left out, and any part of the target that is not covered stays
 * as it was. */
void picture_stretch(const Picture *picture, int factor, Picture target, Workers *workers);

#endif
