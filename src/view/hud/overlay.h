/* The heads-up display of a game that fills the screen.
 *
 * The readouts, such as the score and the lives, are in a strip above the arena, with the wave's
 * goal under them. Only temporary things, such as a wave's name, are drawn over the arena. Lessons
 * and the inspector use side_panel.h instead. */
#ifndef VIEW_HUD_OVERLAY_H
#define VIEW_HUD_OVERLAY_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/hud/side_panel.h"

/* Returns a layout in which the arena is as large as fits under the strip of readouts. `is_flown`
 * says that an upright touch screen should keep a strip for the thumbs. */
Layout overlay_layout(const Ui *ui, const Arena *arena, bool is_flown);

/* Returns that layout for a game that is flown. On a short screen, the words of upgrades need more
 * room than the thumbs leave. So as `growth` goes from 0 to 1, the arena grows into their strip. */
Layout overlay_layout_grown(const Ui *ui, const Arena *arena, float growth);

/* Draws the readouts, the goal, the slots, the announcements, the time bar and the bosses' health.
 * The hints are shown for the first few seconds. */
void overlay_draw(const Ui *ui, Layout layout, const World *world, const Hints *hints);

/* Draws only the readouts, above an arena that has a side panel. It draws nothing if there is no
 * room. */
void overlay_draw_figures(const Ui *ui, Layout layout, const World *world);

#endif
