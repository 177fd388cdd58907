/* The draw list: one frame, described as data. canvas.h writes it, and a renderer draws it. There
 * are two renderers, cpu/renderer.h and gl/renderer.h, and this header defines the picture that
 * both must make.
 *
 * A list is a few Steps, which are drawn in order. Nearly everything is a shape, held in a
 * Primitive. All shapes have the same size, and each carries its own clip, so the CPU can sort them
 * into bands of the picture and the GPU can take them just as they are.
 *
 * A shape gives each pixel a cover from 0 to 1, which is worked out at the pixel's centre. The
 * cover times the shape's strength is how strongly its colour is blended in. */
#ifndef RENDER_LIST_H
#define RENDER_LIST_H

#include "render/atlas.h"
#include "render/bloom.h"

/* A stroke covers the pixels within half its width of its middle, with an edge that fades over one
 * pixel. Its glow starts at this cover, and falls to nothing as the cube of the distance left. */
#define GLOW_AT_EDGE 0.42f

/* Only this share of a glow's reach is drawn. The rest is too faint to change a pixel. */
#define GLOW_SEEN 0.8f

typedef enum {
    PRIMITIVE_BOX,       /* Covers its whole area. */
    PRIMITIVE_TRAPEZOID, /* Covers the pixels between two straight sides. A polygon is several. */
    PRIMITIVE_LINE,      /* A stroke along `line`, with round ends. */
    PRIMITIVE_THIN_LINE, /* A stroke along `line` with no glow, which only its area cuts short. */
    PRIMITIVE_RING,      /* A stroke along `ring`. A disc is a wide stroke on a ring of radius 0. */
    PRIMITIVE_GLOW,      /* Covers (1 - d²)⁴ at d times the radius of `ring` from its centre. */
    PRIMITIVE_GLYPH,     /* The alpha of `bitmap` is the cover. */
    PRIMITIVE_SPRITE,    /* `bitmap` in its own colours, blended from the four nearest pixels. */
    PRIMITIVE_PIXEL_ART  /* A sprite whose pixels stay sharp squares when it is enlarged. */
} PrimitiveType;

typedef struct {
    /* The x of each side in the first row of the area, and its change with each row. */
    float left, right, left_slope, right_slope;
} Trapezoid;

typedef struct {
    sa_vec2 from, to;
    float width, glow;
} LineStroke;

typedef struct {
    sa_vec2 centre;
    float radius;
    float sector; /* 0 in a list. The GPU renderer numbers the parts of a large ring here. */
    float width, glow;
} RingStroke;

typedef struct {
    sa_vec2 at;     /* A glyph's top left corner, or a sprite's centre. */
    sa_vec2 across; /* How far one pixel to the right on the screen moves in the bitmap. */
    uint32_t first; /* The index of the bitmap's first pixel in the atlas. */
    uint16_t width, height;
} PlacedBitmap;

/* One shape. */
typedef struct {
    union {
        Trapezoid trapezoid;
        LineStroke line;
        RingStroke ring;
        PlacedBitmap bitmap;
    };
    Rgb color;
    uint16_t strength; /* The opacity, from 0 to 256. */
    uint8_t type;      /* A PrimitiveType. */
    uint8_t blend;     /* A Blend. */
    /* The pixels that the shape may change: its bounds, within its clip. It is never empty. */
    struct {
        int16_t left, top, right, bottom;
    } area;
} Primitive;

/* Returns how far from its middle a stroke can change a pixel. */
static inline float stroke_reach(float width, float glow)
{
    return width / 2 + 0.5f + GLOW_SEEN * glow;
}

enum {
    STAMP_HEADINGS = 32,
    MAX_STAMP_REACH = 24 /* No part of a stamp is further from its spot than this many pixels. */
};

/* The small figure that is drawn for each body of a crowd: a line from its centre along its
 * heading, and a ring if `radius` is above 0. Its light is added to the picture. */
typedef struct {
    float radius, line, width; /* In pixels. */
    Rgb color;
} Stamp;

/* Returns how far from its spot a stamp can change a pixel. */
static inline float stamp_reach(Stamp stamp)
{
    return fmaxf(stamp.radius, stamp.line) + stroke_reach(stamp.width, 0);
}

/* One use of a stamp. */
typedef struct {
    int16_t x, y;       /* The pixel on whose centre the stamp is centred. */
    int16_t heading;    /* In steps of a whole turn divided by STAMP_HEADINGS. */
    int16_t brightness; /* From 0 to 256. */
} Spot;

typedef enum {
    STEP_SHAPES, /* Draws a range of `shapes`. */
    STEP_STAMPS, /* Draws `stamp` at a range of `spots`. */
    STEP_BLOOM,  /* Adds the bloom, with a range of `lights`. bloom.h describes it. */
    STEP_INVERT  /* Applies rgb_inverted_lightness to the whole picture. */
} StepType;

typedef struct {
    StepType type;
    int first, count; /* The range, in the array that the type names. */
    Clip area;        /* The clip, for stamps and for a bloom. */
    Stamp stamp;
    float bloom_strength;
    int light_buffer; /* For a bloom: where its light buffer starts in `light_cells`, or -1. */
} Step;

/* How many items of an array are in use, and how many are allocated. */
typedef struct {
    int count, room;
} Extent;

typedef struct {
    Step *steps;
    Primitive *shapes;
    Spot *spots;
    PointLight *lights;
    Rgb *light_cells;
    Extent step_extent, shape_extent, spot_extent, light_extent, light_cell_extent;
    Atlas atlas;
} DrawList;

#endif
