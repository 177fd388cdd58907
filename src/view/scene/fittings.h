/* Draws what a ship carries: a pair of parts for each of its upgrades, a pair of wings for each set
 * bonus (see builds.h), and a gauge of its ammunition.
 *
 * The parts lie under the hull and are translucent, so that the hull is still the only solid shape.
 * They have the colour of their upgrade, and that colour's number chooses their shape. */
#ifndef VIEW_SCENE_FITTINGS_H
#define VIEW_SCENE_FITTINGS_H

#include "view/scene/figure.h"

/* Call this before the ship itself is drawn. The classic look has no parts. */
void fittings_draw(const Ui *ui, Figure ship, const World *world, const Player *player);

/* Draws the first counter that is shown, has a `most`, and is spent by a rule that fires, as an arc
 * of marks under the ship. */
void ammunition_draw(const Ui *ui, Figure ship, const World *world, const Player *player);

#endif
