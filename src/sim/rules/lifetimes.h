/* The ends that a body comes to by itself. */
#ifndef SIM_RULES_LIFETIMES_H
#define SIM_RULES_LIFETIMES_H

#include "sim/world.h"

/* `crash`: kills those that met a wall or a closed border in this tick. */
void crashes_settle(World *world);

/* `stay`: takes away those whose time is up. Time stands while the AI is off. */
void lifetimes_expire(World *world);

#endif
