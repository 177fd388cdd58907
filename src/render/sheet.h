/* Sprite sheets. A sheet is a PNG or SVG file that holds the frames of an animation, all of one
 * size, in rows.
 *
 * Load it once with sheet_load, and draw any frame at any size and angle with sheet_draw. */
#ifndef RENDER_SHEET_H
#define RENDER_SHEET_H

#include "render/canvas.h"
#include "render/image.h"

enum {
    MAX_SHEET_LEVELS = 10
};

/* How the frames are arranged in a sheet's file. */
typedef struct {
    int frames, rows; /* The number of frames, and of rows. The last row need not be full. */
    /* The space between two frames, and the space round all of them, in the file's pixels. */
    int gap, margin;
    float wanted_side; /* The size in pixels at which to draw each frame of an SVG file. */
} SheetLayout;

/* All the frames at one size, stored one under another. Pixels are 0xAARRGGBB, with premultiplied
 * alpha. */
typedef struct {
    uint32_t *pixels;
    int frame_width, frame_height;
} SheetLevel;

/* A loaded sheet. Each of its levels is half the size of the one before. A Sheet of all zeros is
 * empty. */
typedef struct {
    int frames;
    bool is_drawing;
    bool pixel_art;  /* When the sheet is enlarged, its pixels stay sharp squares. */
    uint64_t digest; /* A hash of the frames, from which each frame's Bitmap gets its id. */
    int level_count;
    SheetLevel levels[MAX_SHEET_LEVELS];
} Sheet;

/* Loads a sheet, or returns false and sets `problem`. If it loads but is blank, or has parts that
 * cannot be drawn, `warning` says so. Otherwise the warning's message is empty. */
bool sheet_load(Sheet *sheet, const char *path, SheetLayout layout, Problem *warning,
                Problem *problem);
void sheet_free(Sheet *sheet);

/* Draws a frame, turned clockwise by `degrees` about its centre. `size` is the length of its longer
 * side, in pixels. */
void sheet_draw(const Sheet *sheet, Canvas *canvas, int frame, sa_vec2 centre, float size,
                float degrees);

#endif
