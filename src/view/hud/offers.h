/* The words of the choice between two waves, under each of its gates. */
#ifndef VIEW_HUD_OFFERS_H
#define VIEW_HUD_OFFERS_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"

void offers_draw(const Ui *ui, Camera camera, const World *world);

#endif
