/* A World as a small plan: its walls, its course and its bodies. */
#ifndef VIEW_MENU_ART_H
#define VIEW_MENU_ART_H

#include "sim/world.h"
#include "ui/ui.h"

/* The name, beside the game in one picture: a heading, a bearing, and the shorter arc between them,
 * which a ship flies again and again. */
void logo_draw(const Ui *ui, Box box, float time);

/* For behind the words: part of a great dial that slowly turns. */
void logo_draw_backdrop(const Ui *ui, float time);

void minimap_draw(const Ui *ui, Box space, const World *world);

#endif
