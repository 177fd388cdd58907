/* Draws the gates that offer upgrades, each with a card behind it, and says where the cards are.
 * hud/offers.h writes the words on the cards. */
#ifndef VIEW_SCENE_GATES_H
#define VIEW_SCENE_GATES_H

#include "render/camera.h"
#include "sim/world.h"
#include "ui/ui.h"
#include "view/look.h"
#include "view/scene/mesh.h"

/* Lights the floor round each gate, and pulls it inward. Call it in every tick. */
void gates_light_floor(Mesh *mesh, Look look, const World *world);

/* Draws a gate for each upgrade on offer, and behind it a card. With one ship, that has the
 * upgrade's icon. */
void gates_draw(const Ui *ui, Camera camera, const World *world);

/* Returns how far the gates have appeared, from 0 to 1. */
float gates_opening(const World *world, float blend);

/* Whether the gates on offer stand in the lower half of the arena. */
bool gates_are_low(const World *world);

/* Whether the cards are small, as on a phone. A small card has only words. Its upgrade's icon and
 * notes are then in front of its gate. */
bool gates_have_small_cards(const Ui *ui, Camera camera);

/* Returns a gate's card, in screen pixels. */
Box gates_card(const Ui *ui, Camera camera, const World *world, int gate);

/* Returns the part of a gate's card that is free for text, in screen pixels. */
Box gates_words(const Ui *ui, Camera camera, const World *world, int gate);

/* Returns the room beside an upgrade's icon, for notes on how the upgrade fits the build.
 * Its width is 0 if the card has no notes. */
Box gates_notes(const Ui *ui, Camera camera, const World *world, int gate);

#endif
