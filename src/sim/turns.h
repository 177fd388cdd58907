/* The order in which the players act within a tick.
 *
 * Some steps must take the players one at a time, and the order can then matter: of two shots that
 * reach one chaser, only the first gets the kill. So that the first player has no advantage, the
 * order is drawn by lot in every tick. A player's lot depends on the seed, the tick and what the
 * ship is doing, and never on the player's number. If two players exchange their ships and their
 * actions, they therefore exchange their results exactly.
 *
 * FOR_EACH_PLAYER_IN_TURN, in world.h, goes through the players in this order. */
#ifndef SIM_TURNS_H
#define SIM_TURNS_H

#include "sim/world.h"

/* Draws the order for a tick in which these actions will be played. */
void turns_draw(World *world, const TickActions *actions);

#endif
