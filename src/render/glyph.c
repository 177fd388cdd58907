#include "render/glyph.h"

#include <stdlib.h>

void glyph_take(Glyph *glyph, SDL_Surface *surface)
{
    free(glyph->cover);
    *glyph = (Glyph){0};
    if (!surface)
        return;
    glyph->cover = calloc((size_t)surface->w * (size_t)surface->h + SPARE_PIXELS, 1);
    glyph->width = surface->w;
    glyph->height = glyph->cover ? surface->h : 0;
    for (int y = 0; y < glyph->height; y++) {
        const uint32_t *row = (const uint32_t *)surface->pixels + y * (surface->pitch / 4);
        for (int x = 0; x < glyph->width; x++)
            glyph->cover[y * glyph->width + x] = (uint8_t)(row[x] >> 24);
    }
    SDL_FreeSurface(surface);
}

void glyph_draw(const Glyph *glyph, Canvas *canvas, sa_vec2 at, Pen pen)
{
    int x = (int)roundf(at.x) + glyph->left;
    int y = (int)roundf(at.y) + glyph->top;
    for (int row = 0; row < glyph->height; row++)
        canvas_cover(canvas, x, y + row, glyph->cover + row * glyph->width, glyph->width, pen);
}
