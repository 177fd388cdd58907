/* What happens when a chaser touches an ally. */
#ifndef SIM_ALLIES_H
#define SIM_ALLIES_H

#include "sim/world.h"

/* Each harmful chaser that has touched a `vulnerable` ally in this tick deals its `damage` to it,
 * and is removed without any score. A boss is not removed. Instead, the ally is safe from bosses
 * for one second after a boss has touched it. */
void ally_touches_resolve(World *world);

#endif
