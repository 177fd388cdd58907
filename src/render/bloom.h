/* Bloom: the glow round bright things.
 *
 * Draw the bright things, add any lights to a Bloom, and then call canvas_bloom. A renderer shrinks
 * the bright parts of the picture to a quarter of the size, and halves that several times. These
 * copies are the levels of a pyramid. They are blurred, added together and added to the picture,
 * which gives a tight glow inside a wide one. Lights are painted on the small levels, where a wide
 * pool of light costs very little. */
#ifndef RENDER_BLOOM_H
#define RENDER_BLOOM_H

#include "render/box.h"
#include "render/color.h"

enum {
    BLOOM_CELL = 4, /* The width and height in pixels of a cell of level 0, which is the largest. */
    BLOOM_THRESHOLD = 0x38, /* Only the part of a colour channel above this value makes a glow. */
    MAX_BLOOM_LEVELS = 8,
    LIGHT_BUFFER_LEVEL = 1,
    LIGHT_BUFFER_CELL = BLOOM_CELL << LIGHT_BUFFER_LEVEL,
    POINT_LIGHT_LEVEL = 2,
    MAX_POINT_LIGHTS = 96
};

/* A round pool of soft light on the screen. */
typedef struct {
    sa_vec2 at;
    float radius; /* The distance in pixels at which the light has faded to nothing. */
    Rgb color;    /* The colour at the centre. */
} PointLight;

/* A small picture of light, stored row by row, with a cell for each square of LIGHT_BUFFER_CELL
 * pixels. It is enlarged smoothly and added to the canvas. Very large crowds are painted in it. */
typedef struct {
    Rgb *cells;
    int width, height;
} LightBuffer;

/* The lights for the next canvas_bloom. Start with all zeros, and release it with bloom_free. */
typedef struct {
    int light_count;
    PointLight lights[MAX_POINT_LIGHTS];
    LightBuffer light_buffer;
    bool has_light; /* The light buffer has been asked for since the last canvas_bloom. */
} Bloom;

/* Adds a light to the next canvas_bloom. Any beyond MAX_POINT_LIGHTS are ignored. */
void bloom_add_light(Bloom *bloom, PointLight point_light);

/* Returns this frame's light buffer, for a canvas of this size. Add light to its cells, and the
 * next canvas_bloom draws it. The cells are NULL if there is not enough memory. */
LightBuffer bloom_light_buffer(Bloom *bloom, int width, int height);
void bloom_free(Bloom *bloom);

/* The rest of this header is for the renderers, which must build the same pyramid. */

typedef struct {
    int count;
    struct {
        int width, height;
        float weight; /* The share of this level that goes into the glow, at full strength. */
    } levels[MAX_BLOOM_LEVELS];
} BloomPlan;

/* Returns the levels for a canvas of this size. There is always one for the point lights. */
BloomPlan bloom_plan(int width, int height);

/* Returns the cells of level 0 that lie wholly inside an area. Only those make a glow. */
static inline Clip bloom_cells_in(Clip area)
{
    return (Clip){(area.left + BLOOM_CELL - 1) / BLOOM_CELL,
                  (area.top + BLOOM_CELL - 1) / BLOOM_CELL, area.right / BLOOM_CELL,
                  area.bottom / BLOOM_CELL};
}

/* Returns a light whose place and radius are in cells of the level that it is painted on. */
PointLight point_light_in_cells(PointLight point_light);

#endif
