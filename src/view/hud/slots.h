/* The slots of the ship, beside or under the arena. Each shows an upgrade's icon and its level, or
 * is empty. The upgrades that take no slot come after them. Several ships each have a lane of
 * slots, on both sides of the arena or in two halves under it. */
#ifndef VIEW_HUD_SLOTS_H
#define VIEW_HUD_SLOTS_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"

/* Whether to turn the arena, which is done on a compact screen if it is much larger that way. */
bool slots_suit_turning(const Ui *ui, const Arena *arena, Box space);

/* Returns a camera that shows the arena as large as fits in `space`, with room for its slots. */
Camera slots_fit_arena(const Ui *ui, const Arena *arena, Box space, bool is_turned);

/* `arena` is the box of the camera that slots_fit_arena returned. */
void slots_draw(const Ui *ui, Box arena, const World *world);

#endif
