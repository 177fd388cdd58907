/* Putting one body into its pool. */
#ifndef SIM_RULES_BIRTHS_H
#define SIM_RULES_BIRTHS_H

#include "sim/world.h"

/* An id is never given twice, so after four billion of them every pool counts as full. */
bool spawn_has_room(const World *world, const Pool *pool);

/* Adds a body, draws its speed, turn and size, and grows its `tail`. Returns its index. */
int spawn_at(World *world, Pool *pool, sa_vec2 at, float heading);

/* Asks for more bodies, which spawns_arrive brings as soon as there is room. */
void spawns_queue(Pool *pool, int count);

#endif
