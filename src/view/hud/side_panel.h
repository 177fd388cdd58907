/* The panel of text beside the arena, which lessons and the inspector use. Other games use
 * overlay.h.
 *
 * Call side_panel_layout, draw the scene with the layout's camera, and then draw the panel. */
#ifndef VIEW_HUD_SIDE_PANEL_H
#define VIEW_HUD_SIDE_PANEL_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/hints.h"

/* How the screen is divided between the arena and the text round it. */
typedef struct {
    Camera camera;
    Box panel; /* The side panel. Its width is 0 if there is none. */
    /* A space under the arena for the hints, when large text fills the panel. Its width is 0 if
     * there is none. */
    Box footer;
    Box thumbs; /* The part of a touch screen that has the controls for flying. */
} Layout;

/* `is_flown` says that an upright touch screen should keep a strip for the thumbs. */
Layout side_panel_layout(const Ui *ui, const Arena *arena, bool is_flown);

/* Returns the part of the screen in which a message hides neither the panel's heading nor the
 * readouts above the arena. It starts below the arena if there is room, and else at its top. */
Box side_panel_clear_space(const Ui *ui, Layout layout);

/* Draws the panel's background and the hints, and returns the space that is left inside it. On a
 * compact screen, that space scrolls. */
Box side_panel_draw(const Ui *ui, Layout layout, const Hints *hints);

/* Draws the whole panel of a lesson: its title, its text, its formula, its readouts and its
 * exercise. */
void side_panel_draw_lesson(const Ui *ui, Layout layout, const World *world, const Hints *hints);

#endif
