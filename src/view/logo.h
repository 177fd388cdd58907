/* The game's name and its emblem, for the title. `time` is in ticks. */
#ifndef VIEW_LOGO_H
#define VIEW_LOGO_H

#include "ui/ui.h"

/* The name, beside the game in one picture: a heading, a bearing, and the shorter arc between them,
 * which a ship flies again and again. */
void logo_draw(const Ui *ui, Box box, float time);

/* For behind the words: part of a great dial that slowly turns. */
void logo_draw_backdrop(const Ui *ui, float time);

#endif
