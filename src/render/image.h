/* A picture from a PNG or SVG file. */
#ifndef RENDER_IMAGE_H
#define RENDER_IMAGE_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/problem.h"
#include "render/canvas.h"

enum {
    MAX_IMAGE_SIDE = 4096,
    MAX_IMAGE_MEGABYTES = 16
};

typedef struct {
    uint32_t *pixels; /* 0xAARRGGBB, for the caller to free */
    int width, height;
    bool is_drawing;    /* it came from an SVG */
    float scale;        /* its pixels for each of the file's own */
    char left_out[200]; /* what the file has that could not be drawn; or empty */
} Image;

bool image_is_png(const void *bytes, size_t size);
bool image_from_png(Image *image, const void *bytes, size_t size, Problem *problem);

/* It is drawn as large as fits the wanted size, and the limit. */
bool image_from_svg(Image *image, const char *text, float wanted_width, float wanted_height,
                    Problem *problem);

bool screenshot_make(const Canvas *canvas, Buffer *out, Problem *problem);

#endif
