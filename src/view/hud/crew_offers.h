/* The words of the upgrades that are on offer to several ships.
 *
 * The card of a gate lists what it gives to each ship that is still choosing. Across the arena
 * from the cards, each ship has a line. It says that the ship has chosen, or else whatever the card
 * of its nearest gate had no room for. */
#ifndef VIEW_HUD_CREW_OFFERS_H
#define VIEW_HUD_CREW_OFFERS_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"

/* Call this only while some ship is choosing. */
void crew_offers_draw(const Ui *frame, Camera camera, const World *world, float fade);

#endif
