/* What is written above and over an arena that has the whole screen. */
#ifndef VIEW_HUD_OVERLAY_H
#define VIEW_HUD_OVERLAY_H

#include "view/hud/hud.h"

/* The readouts, above an arena that has a panel beside it, if there is room. */
void hud_draw_figures(const Ui *ui, Layout layout, const World *world);
void hud_draw_overlay(const Ui *ui, const World *world, const Hints *hints);

#endif
