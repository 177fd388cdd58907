/* The plotting table under the bodies: a faint grid, degree ticks round the border, a compass rose.
 */
#ifndef VIEW_SCENE_GROUND_H
#define VIEW_SCENE_GROUND_H

#include "arena/arena.h"
#include "gfx/camera.h"
#include "ui/ui.h"

/* Paints every pixel of the screen. */
/* `act` may be NULL. */
void ground_draw(const Ui *ui, Camera camera, const Arena *arena, const Act *act);

#endif
