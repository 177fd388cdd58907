/* A sprite sheet: equal frames in rows, loaded with SDL2_image from PNG or SVG. */
#ifndef GFX_SHEET_H
#define GFX_SHEET_H

#include "base/problem.h"
#include "gfx/canvas.h"

enum {
    MAX_SHEET_SIDE = 4096,
    MAX_SHEET_LEVELS = 8
};

/* The sheet at one size. Pixels are 0xAARRGGBB, with the colour already multiplied by the alpha. */
typedef struct {
    uint32_t *pixels;
    int frame_width, frame_height;
} SheetLevel;

/* Starts as all zeros. Each level is half the size of the one before. */
typedef struct {
    int columns, rows;
    int level_count;
    SheetLevel levels[MAX_SHEET_LEVELS];
} Sheet;

bool sheet_load(Sheet *sheet, const char *path, int columns, int rows, Problem *problem);
void sheet_free(Sheet *sheet);

/* Draws a frame turned about its centre. `size` is its longer side, in pixels. */
void sheet_draw(const Sheet *sheet, Canvas *canvas, int frame, sa_vec2 centre, float size,
                float degrees);

#endif
