/* An Atlas holds the pixels of the glyphs and sprites that a draw list uses.
 *
 * Each bitmap is copied in when it is first drawn, and stays for later frames. So a draw list never
 * points at a font or a sprite sheet that may have been freed, and the GPU is sent each bitmap only
 * once. The bitmaps lie end to end in one long array, which needs no packing and takes any shape.
 */
#ifndef RENDER_ATLAS_H
#define RENDER_ATLAS_H

#include <stdint.h>

enum {
    /* The array grows by whole rows of this many pixels, so that it can be sent as a texture. */
    ATLAS_WIDTH = 2048,
    ATLAS_SLOTS = 4096
};

/* A small picture that someone else owns. Pixels are 0xAARRGGBB, with premultiplied alpha. */
typedef struct {
    const uint32_t *pixels;
    int width, height;
    uint64_t id; /* Bitmaps that differ must have different ids. bitmap_digest makes one. */
} Bitmap;

/* Identifies the contents of an Atlas, so that a renderer can tell whether its copy is current. */
typedef struct {
    int count;       /* The number of pixels in use. */
    uint64_t digest; /* A hash of the ids of the bitmaps, in order. */
} AtlasVersion;

/* Start with all zeros, and release it with atlas_free. */
typedef struct {
    uint32_t *pixels; /* At least three pixels after the last one in use can be read. */
    int room;
    AtlasVersion now, before_this_frame;
    int bitmap_count;
    struct {
        uint64_t id;
        int end; /* The index after the bitmap's last pixel, or 0 in an empty slot. */
    } slots[ATLAS_SLOTS];
} Atlas;

/* Returns a hash of a bitmap's size and pixels. */
uint64_t bitmap_digest(const uint32_t *pixels, int width, int height);

/* Call it between frames. It empties an atlas that has grown large. */
void atlas_begin_frame(Atlas *atlas);

/* Returns the index of the bitmap's first pixel in the atlas, or -1 if there is no room for it. */
int atlas_place(Atlas *atlas, Bitmap bitmap);
void atlas_free(Atlas *atlas);

#endif
