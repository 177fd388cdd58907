/* What is written round an arena that has the whole screen: its figures in a strip above it, and
 * over it only what passes, such as the name of a wave. */
#ifndef VIEW_HUD_OVERLAY_H
#define VIEW_HUD_OVERLAY_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/hud/side_panel.h"

/* The arena as large as the strip leaves it. */
Layout overlay_layout(const Ui *ui, const Arena *arena);
void overlay_draw(const Ui *ui, Layout layout, const World *world, const Hints *hints);

/* The figures alone, above an arena that has a panel beside it, if there is room. */
void overlay_draw_figures(const Ui *ui, Layout layout, const World *world);

void offers_draw(const Ui *ui, Camera camera, const World *world);

#endif
