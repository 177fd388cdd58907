/* Orders to the allies. With `control = orders` the player has no ship, and clicks instead. A click
 * on an enemy orders all the allies to attack it, and a click elsewhere orders them to move there.
 * The latest order is in WorldState.order. */
#ifndef SIM_ORDERS_H
#define SIM_ORDERS_H

#include "sim/world.h"

/* Turns a player's click into an order, and ends an attack whose enemy has died. Call it before
 * units_steer. It does nothing in an arena that has a ship. */
void orders_give(World *world, const Player *player, Actions actions);

/* Whether the bodies of a kind obey orders. An ally with a `route` or with `friction` does not. */
bool orders_apply_to(const World *world, const Kind *kind);

/* Makes a batch of allies obey the current order, by replacing the target, heading and stop
 * distance that their behaviour chose. An ally that has no order, or has arrived, stays where it
 * is. */
void orders_follow(const World *world, Batch *batch);

#endif
