/* A picture from a PNG or SVG file. */
#ifndef GFX_PICTURE_H
#define GFX_PICTURE_H

#include "base/problem.h"

#include <stddef.h>
#include <stdint.h>

enum {
    MAX_PICTURE_SIDE = 4096,
    MAX_PICTURE_MEGABYTES = 16
};

typedef struct {
    uint32_t *pixels; /* 0xAARRGGBB, for the caller to free */
    int width, height;
    bool is_drawing;    /* it came from an SVG */
    float scale;        /* its pixels for each of the file's own */
    char left_out[200]; /* what the file has that could not be drawn; or empty */
} Picture;

bool picture_is_png(const void *bytes, size_t size);
bool picture_from_png(Picture *picture, const void *bytes, size_t size, Problem *problem);

/* It is drawn as large as fits the wanted size, and the limit. */
bool picture_from_svg(Picture *picture, const char *text, float wanted_width, float wanted_height,
                      Problem *problem);

#endif
