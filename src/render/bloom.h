/* Light that spills from whatever is bright.
 *
 * The bright part of the picture is shrunk to a quarter, and then halved again and again. Each size
 * is blurred and added to the one above it, which gives a tight glow inside a wide one. Lamps are
 * laid on one of the small sizes, where a wide pool of light costs almost nothing. */
#ifndef RENDER_BLOOM_H
#define RENDER_BLOOM_H

#include "platform/workers.h"
#include "render/canvas.h"

enum {
    MAX_POINT_LIGHTS = 96,
    LIGHT_BUFFER_CELL = 4 /* pixels along its side */
};

typedef struct {
    sa_vec2 at;
    float radius; /* where it has faded to nothing */
    Rgb color;    /* at its centre */
} PointLight;

/* Soft light that is painted at a quarter of the size, row by row. */
typedef struct {
    Rgb *cells;
    int width, height;
} LightBuffer;

/* Starts as all zeros. */
typedef struct {
    int light_count;
    PointLight lights[MAX_POINT_LIGHTS];
    LightBuffer light_buffer;
    bool has_light;
    void *memory;
    size_t size;
} Bloom;

/* It shines in the next bloom_apply, unless there are too many. */
void bloom_add_light(Bloom *bloom, PointLight point_light);

/* A wash over the canvas's clip, to add to. It is laid on by the next bloom_apply. Its cells are
 * NULL if there is not enough memory. */
LightBuffer bloom_light_buffer(Bloom *bloom, const Canvas *canvas);

/* Works within the canvas's clip. `strength` is from 0 to 1, and does not change the wash or,
 * unless it is 0, the lamps. If there is not enough memory, the picture stays as it is. */
void bloom_apply(Bloom *bloom, Canvas *canvas, Workers *workers, float strength);
void bloom_free(Bloom *bloom);

#endif
