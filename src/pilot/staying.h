/* Some offers have an upgrade that ends the game for every ship, such as Sortie's Go home. A pilot
 * whose partner is a person leaves that choice to the person. */
#ifndef PILOT_STAYING_H
#define PILOT_STAYING_H

#include "pilot/skill.h"
#include "sim/world.h"

/* Returns the gate that a pilot must take so that the game goes on, or -1 if it is free to choose.
 */
int gate_for_staying(const PilotSetup *setup, const World *world, const Player *player);

/* Whether a pilot must keep out of its gates for now. If it chose first, a person who let the time
 * run out would have to follow it. */
bool waits_for_person(const PilotSetup *setup, const World *world, const Player *player);

/* Returns a place that is well clear of the row of gates. */
sa_vec2 place_to_wait(const World *world, const Player *player);

#endif
