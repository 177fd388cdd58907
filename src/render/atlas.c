#include "render/atlas.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"

enum {
    /* With more pixels or bitmaps than these, the atlas is emptied before the next frame. */
    MOST_PIXELS_KEPT = 2000 * ATLAS_WIDTH,
    MOST_BITMAPS_KEPT = ATLAS_SLOTS / 2,
    /* These limits hold even within one frame. */
    MAX_PIXELS = 16384 * ATLAS_WIDTH,
    MAX_BITMAPS = ATLAS_SLOTS * 7 / 8,
    FIRST_ROOM = 128 * ATLAS_WIDTH,
    SPARE_PIXELS = 3
};

uint64_t bitmap_digest(const uint32_t *pixels, int width, int height)
{
    uint64_t digest = random_scramble((uint64_t)width << 32 | (uint64_t)height);
    for (size_t i = 0; i < (size_t)width * (size_t)height; i++)
        digest = random_scramble(digest + pixels[i]);
    return digest;
}

void atlas_begin_frame(Atlas *atlas)
{
    if (atlas->now.count > MOST_PIXELS_KEPT || atlas->bitmap_count > MOST_BITMAPS_KEPT) {
        memset(atlas->slots, 0, sizeof atlas->slots);
        atlas->bitmap_count = 0;
        atlas->now = (AtlasVersion){0};
    }
    atlas->before_this_frame = atlas->now;
}

static bool make_room(Atlas *atlas, int count)
{
    if (count > MAX_PIXELS - SPARE_PIXELS - atlas->now.count)
        return false;
    int room = atlas->room > 0 ? atlas->room : FIRST_ROOM;
    while (room < atlas->now.count + count + SPARE_PIXELS)
        room *= 2;
    if (room == atlas->room)
        return true;
    uint32_t *pixels = realloc(atlas->pixels, (size_t)room * sizeof *pixels);
    if (!pixels)
        return false;
    memset(pixels + atlas->room, 0, (size_t)(room - atlas->room) * sizeof *pixels);
    atlas->pixels = pixels;
    atlas->room = room;
    return true;
}

int atlas_place(Atlas *atlas, Bitmap bitmap)
{
    const int count = bitmap.width * bitmap.height;
    int slot = (int)(bitmap.id % ATLAS_SLOTS);
    for (; atlas->slots[slot].end > 0; slot = (slot + 1) % ATLAS_SLOTS)
        if (atlas->slots[slot].id == bitmap.id)
            return atlas->slots[slot].end - count;
    if (count == 0 || !make_room(atlas, count))
        return -1;

    const int first = atlas->now.count;
    memcpy(atlas->pixels + first, bitmap.pixels, (size_t)count * sizeof *atlas->pixels);
    atlas->now = (AtlasVersion){first + count, random_scramble(atlas->now.digest + bitmap.id)};
    if (atlas->bitmap_count < MAX_BITMAPS) {
        atlas->slots[slot].id = bitmap.id;
        atlas->slots[slot].end = atlas->now.count;
        atlas->bitmap_count++;
    }
    return first;
}

void atlas_free(Atlas *atlas)
{
    free(atlas->pixels);
    memset(atlas, 0, sizeof *atlas);
}
