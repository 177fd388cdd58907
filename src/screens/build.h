/* Shows the player's build on the pause menu and on the result. The build is the upgrades that the
 * player holds, apart from those of a wave's own `offer`, which are choices of where to go next.
 *
 * A bonus is an `owned` upgrade with `requires`, which comes by itself once the player holds enough
 * of the others. Sortie's colour rules are bonuses. */
#ifndef SCREENS_BUILD_H
#define SCREENS_BUILD_H

#include "sim/world.h"
#include "ui/ui.h"

bool build_is_empty(const World *world);

/* Returns the height in pixels that build_draw_list needs to show every description. */
float build_list_height(const Ui *ui, float width, const World *world);

/* Lists the upgrades with their levels, and then how near the player is to the next bonus of each
 * colour. The descriptions are left out if they do not fit. */
void build_draw_list(const Ui *ui, Box box, const World *world);

/* Draws any player's build in one row: an icon and marks for the level of each upgrade, and then
 * the bonuses, which are named if there is room. */
void build_draw_row(const Ui *ui, Box row, const World *world, const Player *player, Align align);

#endif
