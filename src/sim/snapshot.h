/* Copying, saving and hashing a World. Rewinding, seeking in a replay and looking ahead all work by
 * making a copy and ticking it. A copy can only be put into a World of the same arena. */
#ifndef SIM_SNAPSHOT_H
#define SIM_SNAPSHOT_H

#include "sim/world.h"

/* Makes `to` continue exactly as `from` would. It copies the state, the bodies and the events. */
void world_copy(World *to, const World *from);

/* Returns a hash of the state and the bodies, for checking that two games are identical. The value
 * depends on the layout of the structs, so it can differ between releases. */
uint64_t world_hash(const World *world);

/* A snapshot is a World packed into bytes. It holds only the living bodies, so it is usually much
 * smaller than a World. It is valid only within this process, and must not be saved to a file.
 * Allocate snapshot_size bytes, and pass them to snapshot_take. */
size_t snapshot_size(const World *world);
void snapshot_take(const World *world, void *bytes);

/* Returns a World to the moment of a snapshot, and clears its events. */
void snapshot_restore(World *world, const void *bytes);

#endif
