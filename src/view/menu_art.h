/* The larger pictures in the menus: the title screen's logo, and the small maps of the trials. */
#ifndef VIEW_MENU_ART_H
#define VIEW_MENU_ART_H

#include "sim/world.h"
#include "ui/ui.h"

/* Draws the game's name beside its emblem, in which a ship flies the shorter arc from a heading to
 * a bearing. `time` is in ticks, and drives the animation. */
void logo_draw(const Ui *ui, Box box, float time);

/* Draws part of a large, slowly turning dial behind the title screen's text. `time` is in ticks. */
void logo_draw_backdrop(const Ui *ui, float time);

/* Draws a World's walls, checkpoints and bodies as a small map that fits in `space`. */
void minimap_draw(const Ui *ui, Box space, const World *world);

#endif
