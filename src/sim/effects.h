/* Carries out the effects that rules have put on the Agenda: those that harm, move or remove
 * bodies, and those that had a delay. world_tick calls it between the steps of a tick.
 *
 * The work is done in rounds, which have nothing to do with those of a match. A round takes the
 * oldest effects that are due, and they count as simultaneous: their damage is added up, and dealt
 * when the round ends. The deaths may fire more rules, whose effects wait for a later round. The
 * rounds and the work are both limited, and what is left over stays on the Agenda, so a chain
 * reaction can go on over several ticks. */
#ifndef SIM_EFFECTS_H
#define SIM_EFFECTS_H

#include "sim/world.h"

/* How far the tick has come. Each stage allows the effects of those before it too. */
typedef enum {
    STAGE_PROMPT,  /* Effects with no delay may happen. */
    STAGE_DELAYED, /* Effects whose delay ends in this tick may happen. */
    STAGE_LAST     /* Pushes may happen, because no more collisions will be looked for. */
} Stage;

/* Carries out the effects on the Agenda that are due at this stage. It removes dead bodies, which
 * changes the indexes of living ones. */
void effects_resolve(World *world, Stage stage);

#endif
