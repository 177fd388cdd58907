/* The one typeface, from the system, at any size in pixels. It is monospaced, so figures do not
 * jitter as they change. SDL2_ttf draws each glyph once, and it is kept. */
#ifndef RENDER_FONT_H
#define RENDER_FONT_H

#include "base/problem.h"
#include "render/canvas.h"

typedef struct Font Font;

/* Returns NULL with a problem if no usable font is installed. */
Font *font_open(Problem *problem);
void font_close(Font *font);

/* The width of one character. */
float font_advance(Font *font, int size);
bool font_has_glyph(Font *font, uint32_t code);

/* The cells that so many bytes of a text take. */
int font_columns(const char *text, size_t length);

/* Text is drawn a piece at a time: one character or, in some scripts, a phrase. This is the length
 * of the first, in bytes. */
size_t font_piece_length(Font *font, int size, const char *text);

/* `at` is the left of the piece, and the middle of a capital letter's height. */
void font_draw(Font *font, Canvas *canvas, sa_vec2 at, int size, const char *piece, size_t length,
               Pen pen);

/* True once, when a character has been asked for that no font has. */
bool font_tell_of_missing(Font *font, Problem *warning);

#endif
