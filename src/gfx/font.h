/* The one typeface, from the system, at any size in pixels. It is monospaced, so figures do not
 * jitter as they change. SDL2_ttf draws each glyph once, and it is kept. */
#ifndef GFX_FONT_H
#define GFX_FONT_H

#include "base/problem.h"
#include "gfx/canvas.h"

typedef struct Font Font;

/* Returns NULL with a problem if no usable font is installed. */
Font *font_open(Problem *problem);
void font_close(Font *font);

/* The width of one character. */
float font_advance(Font *font, int size);
bool font_has_glyph(Font *font, uint32_t code);

/* `at` is the left of the character, and the middle of a capital letter's height. */
void font_draw(Font *font, Canvas *canvas, sa_vec2 at, int size, uint32_t code, Pen pen);

#endif
