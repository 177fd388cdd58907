/* Writes the words of the upgrades that are on offer, on the cards behind their gates.
 *
 * With one ship, a card has its upgrade's name, description and notes. With several, it lists what
 * its gate gives to each ship that is still choosing. Across the arena from the cards, each ship
 * then has a line. That says that the ship has chosen, or else whatever the card of its nearest
 * gate had no room for. */
#ifndef VIEW_HUD_OFFERS_H
#define VIEW_HUD_OFFERS_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/scene/gates.h"

/* Draws nothing while no upgrades are on offer. */
void offers_draw(const Ui *ui, Camera camera, const World *world);

#endif
