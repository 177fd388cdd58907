/* Bloom: the glow round bright things.
 *
 * Draw the bright things, add any point lights, and then call bloom_apply. It shrinks the bright
 * parts of the picture to a quarter of the size, and halves that several times. The copies are
 * blurred, added together and added to the picture, which gives a tight glow inside a wide one.
 * Point lights are painted on one of the small copies, where a wide pool of light costs very
 * little. */
#ifndef RENDER_BLOOM_H
#define RENDER_BLOOM_H

#include "platform/workers.h"
#include "render/canvas.h"

enum {
    MAX_POINT_LIGHTS = 96,
    LIGHT_BUFFER_CELL = 4 /* The width and height of a cell of the light buffer, in pixels. */
};

/* A round pool of soft light on the screen. */
typedef struct {
    sa_vec2 at;
    float radius; /* The distance in pixels at which the light has faded to nothing. */
    Rgb color;    /* The colour at the centre. */
} PointLight;

/* A picture at a quarter of the canvas's width and height, stored row by row. It is enlarged
 * smoothly and added to the canvas. Very large crowds are painted in it. */
typedef struct {
    Rgb *cells;
    int width, height;
} LightBuffer;

/* The lights for the next bloom_apply, and the memory that it works in. Start with all zeros, and
 * release it with bloom_free. */
typedef struct {
    int light_count;
    PointLight lights[MAX_POINT_LIGHTS];
    LightBuffer light_buffer;
    bool has_light;
    void *memory;
    size_t size;
} Bloom;

/* Adds a light to the next bloom_apply. Any beyond MAX_POINT_LIGHTS are ignored. */
void bloom_add_light(Bloom *bloom, PointLight point_light);

/* Returns this frame's light buffer, which covers the canvas's clip. Add light to its cells, and
 * the next bloom_apply draws it. The cells are NULL if there is not enough memory. */
LightBuffer bloom_light_buffer(Bloom *bloom, const Canvas *canvas);

/* Adds the glow, the point lights and the light buffer to the canvas's clip, and then forgets the
 * lights. `strength`, from 0 to 1, scales only the glow, but at 0 the point lights are skipped too.
 * If there is not enough memory, the picture stays as it is. */
void bloom_apply(Bloom *bloom, Canvas *canvas, Workers *workers, float strength);
void bloom_free(Bloom *bloom);

#endif
