/* A Canvas is a picture in memory, and these functions draw smooth shapes on it with the processor.
 *
 * Start with a Canvas of all zeros, and call canvas_resize. Coordinates are pixels from the top
 * left. Angles are compass degrees: 0 is up and 90 is right. Nothing is drawn outside the canvas's
 * clip.
 *
 * Each pixel is shaded by its distance from the shape. That gives smooth edges and a glow in one
 * pass, and the same picture in a window as in a headless screenshot. */
#ifndef RENDER_CANVAS_H
#define RENDER_CANVAS_H

#include <stddef.h>
#include <stdint.h>

#include "shortarc/angle.h"

enum {
    MAX_CANVAS_WIDTH = 16384,
    MAX_POLYGON_CORNERS = 64,
    /* Pixels are blended four at a time, so a buffer needs this many extra after its last row. */
    SPARE_PIXELS = 3
};

typedef uint32_t Rgb; /* A colour, as 0xRRGGBB. */

typedef struct {
    float x, y, width, height;
} Box;

/* A rectangle of whole pixels. */
typedef struct {
    int left, top, right, bottom; /* The column `right` and the row `bottom` are not included. */
} Clip;

typedef struct {
    Rgb *pixels;
    int width, height;
    Clip clip;
} Canvas;

/* How a pen's colour is combined with the pixel under it. */
typedef enum {
    BLEND_OVER, /* Covers the pixel, as paint does. */
    BLEND_ADD,  /* Adds to the pixel, as light does. */
    /* Keeps the brighter of the two in each channel, so that strokes do not get brighter where they
     * overlap. */
    BLEND_LIGHTEN,

} Blend;

typedef struct {
    Rgb color;
    float alpha;
    float width; /* The width of a line, in pixels. */
    float glow;  /* How far a faint glow reaches beyond the shape's edge, in pixels. */
    Blend blend;
} Pen;

/* Gives the canvas a new size. Its pixels are kept only if it had that size already. Returns false
 * if there is not enough memory. */
bool canvas_resize(Canvas *canvas, int width, int height);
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

/* Fills a polygon. Its edges are not smoothed, so draw lines over them. */
void canvas_polygon(Canvas *canvas, const sa_vec2 *corners, int count, Rgb color, float alpha);

/* Draws part of a circle, from the heading `from`, clockwise by `sweep` degrees. A negative sweep
 * goes anticlockwise. */
void canvas_arc(Canvas *canvas, sa_vec2 centre, float radius, float from, float sweep, Pen pen);

/* Adds a round patch of light that fades from the centre to nothing at `radius`. */
void canvas_glow(Canvas *canvas, sa_vec2 centre, float radius, Rgb color, float alpha);

/* Paints `count` pixels of a row, each as strongly as its byte in `cover` says, from 0 to 255. It
 * is for glyphs. `cover` must have SPARE_PIXELS more bytes than `count`. */
void canvas_cover(Canvas *canvas, int x, int y, const uint8_t *cover, int count, Pen pen);

/* Applies rgb_inverted_lightness to every pixel in the clip. */
void canvas_invert_lightness(Canvas *canvas);

/* Blends two colours. `share` runs from 0 (all `from`) to 1 (all `to`). */
Rgb rgb_mix(Rgb from, Rgb to, float share);

/* Adds two colours, stopping each channel at 255. */
static inline Rgb rgb_add(Rgb a, Rgb b)
{
    uint32_t full = ((a & b) + (((a ^ b) & 0xfefefe) >> 1)) & 0x808080;
    full = (full << 1) - (full >> 7);
    return ((a & ~full) + (b & ~full)) | full;
}

/* Turns a dark colour into a light one and a light colour into a dark one, keeping its hue. */
static inline Rgb rgb_inverted_lightness(Rgb color)
{
    int red = (int)(color >> 16 & 0xff);
    int green = (int)(color >> 8 & 0xff);
    int blue = (int)(color & 0xff);
    int most = red > green ? red : green;
    int least = red > green ? green : red;
    int shift = 255 - (most > blue ? most : blue) - (least < blue ? least : blue);
    return (Rgb)((red + shift) << 16 | (green + shift) << 8 | (blue + shift));
}

static inline bool box_holds(Box box, sa_vec2 point)
{
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

static inline bool box_overlaps(Box a, Box b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static inline sa_vec2 box_centre(Box box)
{
    return sa_vec(box.x + box.width / 2, box.y + box.height / 2);
}

/* Moves each side of a box inward. A negative distance makes the box larger. */
static inline Box box_inset(Box box, float by)
{
    return (Box){box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}

/* Returns the point at `distance` from `centre`, along a compass heading. */
static inline sa_vec2 polar(sa_vec2 centre, float heading, float distance)
{
    return sa_add(centre, sa_scale(sa_direction(heading), distance));
}

#endif
