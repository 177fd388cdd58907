/* The game's own display font: capitals and digits that are drawn from lines and arcs.
 *
 * It is for headings and other short, large text. If a text has a character that this font lacks,
 * the whole text is drawn with ui_text instead. */
#ifndef UI_LETTERING_H
#define UI_LETTERING_H

#include "ui/ui.h"

bool lettering_can_draw(const char *text);
float lettering_width(const Ui *ui, float size, const char *text);

/* Draws one line as ui_text does, and returns the x at which it ends. A text that is wider than
 * `style.room` is made smaller, and not cut. */
float lettering_draw(const Ui *ui, sa_vec2 at, Style style, const char *text);

/* Draws one line in a heavier stroke with a dark edge, so that it can be read over sparks. */
void lettering_draw_rimmed(const Ui *ui, sa_vec2 at, Style style, const char *text);

/* Draws one line with a glow round it, except in a light theme. */
void lettering_draw_glowing(const Ui *ui, sa_vec2 at, Style style, const char *text);

#endif
