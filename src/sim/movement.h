/* The last steps that steered bodies and shots share. */
#ifndef SIM_RULES_MOVEMENT_H
#define SIM_RULES_MOVEMENT_H

#include "sim/world.h"

/* Makes the step that each body has been given, as far as walls let it, and applies its edge rule.
 */
void batch_move(const World *world, Batch *batch);

/* The second half of that, for one body that has just made a free step. It returns what edges_apply
 * does. */
float body_meet_bounds(const World *world, Pool *pool, int index);

/* Whether a wall or a closed border was in its way in this tick. */
bool body_met_bounds(const Pool *pool, int index);

/* Picks the bodies of which that is true. */
void batch_pick_met_bounds(const World *world, Batch *batch);

/* If the World's probe is on a body of this batch, notes its target and the heading that it wants.
 * Call it before the turn. */
void probe_record(const World *world, const Batch *batch);

#endif
