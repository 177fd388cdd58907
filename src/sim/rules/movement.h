/* The last steps that steered bodies and shots share. */
#ifndef SIM_RULES_MOVEMENT_H
#define SIM_RULES_MOVEMENT_H

#include "sim/world.h"

/* Makes the step that each body has been given, and applies its edge rule. */
void batch_move(const World *world, Batch *batch);

/* If the World's probe is on a body of this batch, notes its target and the heading that it wants.
 * Call it before the turn. */
void probe_record(const World *world, const Batch *batch);

#endif
