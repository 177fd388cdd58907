/* A Canvas is what the game draws on. It has no pixels: each function here adds to a draw list
 * (list.h), and a renderer later turns the whole list into a picture.
 *
 * Start with a Canvas of all zeros, and call canvas_begin for each frame. Coordinates are pixels
 * from the top left. Angles are compass degrees: 0 is up and 90 is right. Nothing is drawn outside
 * the canvas's clip. If memory runs out, whatever does not fit in the list is left out.
 *
 * A frame must cover every pixel, because a renderer does not clear the picture first. */
#ifndef RENDER_CANVAS_H
#define RENDER_CANVAS_H

#include <stddef.h>

#include "render/list.h"

enum {
    MAX_CANVAS_SIDE = 16384,
    MAX_POLYGON_CORNERS = 64
};

typedef struct {
    int width, height;
    Clip clip;
    DrawList list;
} Canvas;

typedef struct {
    Rgb color;
    float alpha;
    float width; /* The width of a line, in pixels. */
    float glow;  /* How far a faint glow reaches beyond the shape's edge, in pixels. */
    Blend blend;
} Pen;

/* Starts a frame of this size, with an empty list and no clip. */
void canvas_begin(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

/* Limits drawing to a box, replacing any earlier clip, until canvas_unclip. */
void canvas_clip(Canvas *canvas, Box box);
void canvas_unclip(Canvas *canvas);

/* Returns the pixels of a box that are inside the canvas's clip. */
Clip canvas_area(const Canvas *canvas, Box box);

void canvas_fill(Canvas *canvas, Box box, Rgb color, float alpha);
void canvas_frame(Canvas *canvas, Box box, Pen pen);
void canvas_line(Canvas *canvas, sa_vec2 from, sa_vec2 to, Pen pen);

/* Draws a line up to three pixels wide, with square ends and no glow. It is much faster than
 * canvas_line, for grids and sparks. Thin lines that are joined end to end do not overlap. */
void canvas_thin_line(Canvas *canvas, sa_vec2 from, sa_vec2 to, Pen pen);

void canvas_ring(Canvas *canvas, sa_vec2 centre, float radius, Pen pen);
void canvas_disc(Canvas *canvas, sa_vec2 centre, float radius, Pen pen);

/* Fills a polygon. Its edges are not smoothed, so draw its outline over them. */
void canvas_polygon(Canvas *canvas, const sa_vec2 *corners, int count, Rgb color, float alpha);

/* These draw the sides of a polygon, with canvas_line and with canvas_thin_line. */
void canvas_outline(Canvas *canvas, const sa_vec2 *corners, int count, Pen pen);
void canvas_thin_outline(Canvas *canvas, const sa_vec2 *corners, int count, Pen pen);

/* Draws part of a circle, from the heading `from`, clockwise by `sweep` degrees. A negative sweep
 * goes anticlockwise. */
void canvas_arc(Canvas *canvas, sa_vec2 centre, float radius, float from, float sweep, Pen pen);

/* Adds a round patch of light that fades from the centre to nothing at `radius`. */
void canvas_glow(Canvas *canvas, sa_vec2 centre, float radius, Rgb color, float alpha);

/* Paints through a bitmap's alpha, with its top left corner on the pixel at `x`, `y`. */
void canvas_glyph(Canvas *canvas, Bitmap bitmap, int x, int y, Pen pen);

/* Draws a bitmap in its own colours, `scale` times its size, and turned clockwise by `degrees`
 * about its centre. With `pixel_art`, its pixels stay sharp squares when it is enlarged. */
void canvas_sprite(Canvas *canvas, Bitmap bitmap, sa_vec2 centre, float scale, float degrees,
                   bool pixel_art);

/* Draws one stamp at many spots. A stamp costs far less than its line and ring would as shapes. */
void canvas_stamps(Canvas *canvas, Stamp stamp, const Spot *spots, int count);

/* Adds a glow to what has been drawn in the clip, together with the Bloom's point lights and light
 * buffer, which the Bloom then forgets. `strength`, from 0 to 1, scales only the glow, but at 0 the
 * point lights are skipped too. */
void canvas_bloom(Canvas *canvas, Bloom *bloom, float strength);

/* Applies rgb_inverted_lightness to all that has been drawn, whatever the clip. */
void canvas_invert_lightness(Canvas *canvas);

#endif
