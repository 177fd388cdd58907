/* Firing: how a shot is born, and when chasers and allies pull the trigger. */
#ifndef SIM_RULES_WEAPONS_H
#define SIM_RULES_WEAPONS_H

#include "sim/world.h"

/* Fires one volley along `aim`. `weapon` is a kind, and `charge` is from 0 to 1. Returns whether a
 * shot was born: a full pool holds fire. */
bool weapon_fire(World *world, int weapon, Body shooter, float aim, float charge);

/* Each chaser and ally that has reloaded fires, if its target is in range. */
void units_fire(World *world);

#endif
