/* Copies of a World. Both sides must have been created from the same arena. */
#ifndef SIM_SNAPSHOT_H
#define SIM_SNAPSHOT_H

#include "sim/world.h"

void world_copy(World *to, const World *from);

/* A digest of all that a copy would hold. */
uint64_t world_hash(const World *world);

/* A snapshot is a World packed into bytes, for this process only. It holds the living bodies and no
 * more. */
size_t snapshot_size(const World *world);
void snapshot_take(const World *world, void *bytes);
void snapshot_restore(World *world, const void *bytes);

#endif
