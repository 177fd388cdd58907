/* Draws text in a monospaced font from the system, at any size in pixels.
 *
 * A monospaced font keeps numbers from shifting as they change. SDL2_ttf draws each glyph once, and
 * it is cached. Most code should use ui_text in ui/ui.h, which adds alignment and scaling. */
#ifndef RENDER_FONT_H
#define RENDER_FONT_H

#include "base/problem.h"
#include "render/canvas.h"

typedef struct Font Font;

/* Opens the font that SHORTARC_FONT names, or else finds one. Returns NULL and sets `problem` if no
 * usable font is installed. */
Font *font_open(Problem *problem);
void font_close(Font *font);

/* Returns the width in pixels of one character at this size. */
float font_advance(Font *font, int size);
bool font_has_glyph(Font *font, uint32_t code);

/* Returns the width of the first `length` bytes of a text, in character cells. A wide character,
 * such as a Chinese one, takes two. */
int font_columns(const char *text, size_t length);

/* Text is drawn one piece at a time. A piece is one character or, in some scripts, a whole phrase.
 * This returns the length in bytes of the first piece of `text`. */
size_t font_piece_length(Font *font, int size, const char *text);

/* Draws one piece of text. `at.x` is its left edge, and `at.y` is halfway up a capital letter. */
void font_draw(Font *font, Canvas *canvas, sa_vec2 at, int size, const char *piece, size_t length,
               Pen pen);

/* Sets `warning` and returns true if a character was drawn that no installed font has. It does so
 * only once. */
bool font_tell_of_missing(Font *font, Problem *warning);

#endif
