/* `control = orders`: a click on an enemy sends the allies against it, and a click on the ground
 * sends them there. */
#ifndef SIM_RULES_ORDERS_H
#define SIM_RULES_ORDERS_H

#include "sim/world.h"

/* Takes this tick's click, and drops an attack whose enemy has died. Call it before steering. */
void orders_give(World *world, const Player *player, Actions actions);

/* For a batch of allies: replaces the target, heading and stopping distance that their behaviour
 * chose. With no order, or on arriving, an ally stays put and faces the nearest enemy. */
void orders_follow(const World *world, Batch *batch);

#endif
