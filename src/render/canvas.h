/* A picture in memory, and smooth shapes to put on it. Coordinates are pixels.
 *
 * Each pixel is shaded by its distance from the shape, which gives smooth edges and glow in one
 * pass, and the same picture in a window and in a headless screenshot. */
#ifndef RENDER_CANVAS_H
#define RENDER_CANVAS_H

#include <stddef.h>
#include <stdint.h>

#include "shortarc/angle.h"

enum {
    MAX_CANVAS_WIDTH = 16384,
    MAX_POLYGON_CORNERS = 64,
    SPARE_PIXELS = 3 /* after the last row; see blend_four */
};

typedef uint32_t Rgb; /* 0xRRGGBB */

typedef struct {
    float x, y, width, height;
} Box;

typedef struct {
    int left, top, right, bottom; /* right and bottom are just outside */
} Clip;

typedef struct {
    Rgb *pixels;
    int width, height;
    Clip clip;
} Canvas;

typedef enum {
    BLEND_OVER,
    BLEND_ADD,     /* light on light */
    BLEND_LIGHTEN, /* the brighter of the two, so that joints do not show */

} Blend;

typedef struct {
    Rgb color;
    float alpha;
    float width; /* of a stroke */
    float glow;  /* how far a faint halo reaches beyond the edge */
    Blend blend;
} Pen;

/* Keeps the canvas if it has the size already. Returns false if there is not enough memory. */
bool canvas_resize(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

void canvas_clip(Canvas *canvas, Box box);
void canvas_unclip(Canvas *canvas);

/* The pixels of a box that may be drawn on. */
Clip canvas_area(const Canvas *canvas, Box box);

void canvas_fill(Canvas *canvas, Box box, Rgb color, float alpha);
void canvas_frame(Canvas *canvas, Box box, Pen pen);
void canvas_line(Canvas *canvas, sa_vec2 from, sa_vec2 to, Pen pen);

/* A line of up to three pixels with square ends and no glow, for floors and sparks by the thousand.
 * Those that are joined end to end do not overlap. */
void canvas_thin_line(Canvas *canvas, sa_vec2 from, sa_vec2 to, Pen pen);

void canvas_ring(Canvas *canvas, sa_vec2 centre, float radius, Pen pen);
void canvas_disc(Canvas *canvas, sa_vec2 centre, float radius, Pen pen);

/* Fills a polygon. Its edges are not smoothed: draw lines over them. */
void canvas_polygon(Canvas *canvas, const sa_vec2 *corners, int count, Rgb color, float alpha);

/* From a compass heading, clockwise by `sweep` degrees, or anticlockwise if that is negative. */
void canvas_arc(Canvas *canvas, sa_vec2 centre, float radius, float from, float sweep, Pen pen);

/* Light that fades from the centre to nothing at the radius. */
void canvas_glow(Canvas *canvas, sa_vec2 centre, float radius, Rgb color, float alpha);

/* Lays a colour on part of a row, as strongly as `cover` says for each pixel, from 0 to 255.
 * It must have SPARE_PIXELS more after `count`. */
void canvas_cover(Canvas *canvas, int x, int y, const uint8_t *cover, int count, Pen pen);

/* Does rgb_inverted_lightness to all within the clip. */
void canvas_invert_lightness(Canvas *canvas);

Rgb rgb_mix(Rgb from, Rgb to, float share);

/* Adds each channel, stopping at 255. */
static inline Rgb rgb_add(Rgb a, Rgb b)
{
    uint32_t full = ((a & b) + (((a ^ b) & 0xfefefe) >> 1)) & 0x808080;
    full = (full << 1) - (full >> 7);
    return ((a & ~full) + (b & ~full)) | full;
}

/* Makes dark light and light dark, and keeps the hue. */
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

static inline Box box_inset(Box box, float by)
{
    return (Box){box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}

/* The point at a distance along a heading. */
static inline sa_vec2 polar(sa_vec2 centre, float heading, float distance)
{
    return sa_add(centre, sa_scale(sa_direction(heading), distance));
}

#endif
