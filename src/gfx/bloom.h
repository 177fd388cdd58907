/* Light that spills from whatever is bright.
 *
 * The bright part of the picture is shrunk to a quarter, and then halved again and again. Each size
 * is blurred and added to the one above it, which gives a tight glow inside a wide one. Lamps are
 * laid on one of the small sizes, where a wide pool of light costs almost nothing. */
#ifndef GFX_BLOOM_H
#define GFX_BLOOM_H

#include "gfx/canvas.h"

enum {
    MAX_LAMPS = 96
};

typedef struct {
    sa_vec2 at;
    float radius; /* where it has faded to nothing */
    Rgb color;    /* at its centre */
} Lamp;

/* Starts as all zeros. */
typedef struct {
    int lamp_count;
    Lamp lamps[MAX_LAMPS];
    void *memory;
    size_t size;
} Bloom;

/* It shines in the next bloom_apply, unless there are too many. */
void bloom_add_lamp(Bloom *bloom, Lamp lamp);

/* Works within the canvas's clip. `strength` is from 0 to 1, and does not change the lamps. If
 * there is not enough memory, the picture stays as it is. */
void bloom_apply(Bloom *bloom, Canvas *canvas, float strength);
void bloom_free(Bloom *bloom);

#endif
