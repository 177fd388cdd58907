/* A sprite sheet: equal frames in rows, from a PNG or SVG file. */
#ifndef RENDER_SHEET_H
#define RENDER_SHEET_H

#include "render/canvas.h"
#include "render/image.h"

enum {
    MAX_SHEET_LEVELS = 10
};

/* How the frames lie in the file. */
typedef struct {
    int frames, rows;  /* the last row need not be full */
    int gap, margin;   /* between frames, and round them all, in the file's pixels */
    float wanted_side; /* of a frame, for a drawing, which can be made at any size */
} SheetLayout;

/* The frames at one size, one under another. Pixels are 0xAARRGGBB, with the colour already
 * multiplied by the alpha. */
typedef struct {
    uint32_t *pixels;
    int frame_width, frame_height;
} SheetLevel;

/* Starts as all zeros. Each level is half the size of the one before. */
typedef struct {
    int frames;
    bool is_drawing;
    bool pixel_art; /* enlarged, its pixels stay squares */
    int level_count;
    SheetLevel levels[MAX_SHEET_LEVELS];
} Sheet;

/* What the user should know of a sheet that loads is left in `warning`, or else that is empty. */
bool sheet_load(Sheet *sheet, const char *path, SheetLayout layout, Problem *warning,
                Problem *problem);
void sheet_free(Sheet *sheet);

/* Draws a frame turned about its centre. `size` is its longer side, in pixels. */
void sheet_draw(const Sheet *sheet, Canvas *canvas, int frame, sa_vec2 centre, float size,
                float degrees);

#endif
