/* Reads PNG and SVG files into pixels, and writes a picture as a PNG file.
 *
 * The functions work on bytes in memory. Those that can fail return false and set `problem`. */
#ifndef RENDER_IMAGE_H
#define RENDER_IMAGE_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/problem.h"
#include "render/picture.h"

enum {
    MAX_IMAGE_SIDE = 4096,
    MAX_IMAGE_MEGABYTES = 16
};

typedef struct {
    uint32_t *pixels; /* The pixels, as 0xAARRGGBB. The caller frees them. */
    int width, height;
    bool is_drawing; /* True if the image came from an SVG file. */
    float scale;     /* Pixels of this image for each of the file's. It is 1 for a PNG. */
    /* A list of the SVG features that could not be drawn, or an empty string. */
    char left_out[200];
} Image;

bool image_is_png(const void *bytes, size_t size);
bool image_from_png(Image *image, const void *bytes, size_t size, Problem *problem);

/* Draws an SVG file's text as large as fits in the wanted size, up to MAX_IMAGE_SIDE. */
bool image_from_svg(Image *image, const char *text, float wanted_width, float wanted_height,
                    Problem *problem);

/* Adds the picture to `out`, as the bytes of a PNG file. */
bool screenshot_make(const Picture *picture, Buffer *out, Problem *problem);

#endif
