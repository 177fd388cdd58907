/* The panel beside the arena, in a lesson or the inspector. Any other game has overlay.h. */
#ifndef VIEW_HUD_SIDE_PANEL_H
#define VIEW_HUD_SIDE_PANEL_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/hints.h"

typedef struct {
    Camera camera;
    Box panel;  /* of no width if there is none */
    Box footer; /* likewise; under the arena, for the hints, when large text fills the panel */
} Layout;

Layout side_panel_layout(const Ui *ui, const Arena *arena, bool with_panel);

/* Paints the panel and the hints, and returns the space that is left inside it. */
Box side_panel_draw(const Ui *ui, Layout layout, const Hints *hints);

void side_panel_draw_lesson(const Ui *ui, Layout layout, const World *world, const Hints *hints);

#endif
