/* The game's own capitals and figures, drawn with a ruler and a compass. They are for a few large
 * words. A text with any character that they lack is written in the font instead. */
#ifndef UI_LETTERING_H
#define UI_LETTERING_H

#include "ui/ui.h"

bool lettering_can_draw(const char *text);
float lettering_width(const Ui *ui, float size, const char *text);

/* As ui_text, but a text that is too long for its room is made smaller. */
float lettering_draw(const Ui *ui, sa_vec2 at, Style style, const char *text);

/* The same in a heavier stroke on a dark rim, to be read over sparks; and in a halo. */
void lettering_draw_rimmed(const Ui *ui, sa_vec2 at, Style style, const char *text);

void lettering_draw_glowing(const Ui *ui, sa_vec2 at, Style style, const char *text);

#endif
