/* Bringing the bodies that are queued: at once, or after their `warning`. */
#ifndef SIM_RULES_SPAWNS_H
#define SIM_RULES_SPAWNS_H

#include "sim/world.h"

/* Queues and brings each kind's `count`, at the start. */
void spawns_begin(World *world);

/* Brings all that there is room for. Nothing comes while the AI is off. */
void spawns_arrive(World *world);

/* `launch`: each body whose time has come sends its own out, fanned round its heading. */
void spawns_launch(World *world);

/* Brings what a body leaves where it dies. Those that find no room are queued. */
void spawns_split(World *world, const Squads *squads, sa_vec2 at);

#endif
