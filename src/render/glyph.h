/* A character, or a word, as SDL2_ttf has drawn it. */
#ifndef RENDER_GLYPH_H
#define RENDER_GLYPH_H

#include "render/canvas.h"

#include <SDL_ttf.h>

/* Starts as all zeros. */
typedef struct {
    int left, top; /* from the left of its cell, and the middle of a capital letter's height */
    int width, height;
    uint8_t *cover;
} Glyph;

/* Takes the place of what it held, and frees the surface, which may be NULL. */
void glyph_take(Glyph *glyph, SDL_Surface *surface);
void glyph_draw(const Glyph *glyph, Canvas *canvas, sa_vec2 at, Pen pen);

#endif
